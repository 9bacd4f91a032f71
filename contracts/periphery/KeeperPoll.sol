// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title All that an idle keeper needs to know, in one request
/// @notice Give its creation code to `eth_call`. It always reverts, with the answer as its error, because data that a
/// constructor returns costs as much gas as deployed code.
contract KeeperPoll {
    struct Read {
        address to;
        bytes data;
    }

    /// @dev Gas that is withheld from each read, so that enough is left to return the answer.
    uint256 private constant RESERVE = 200_000;

    /// @notice The block, the account's balance, and the hash of what each read returned.
    /// @param hashes Zero for a read that failed, or for which no gas was left.
    error Polled(uint256 number, uint256 timestamp, uint256 balance, bytes32[] hashes);

    constructor(Read[] memory reads, address account) {
        bytes32[] memory hashes = new bytes32[](reads.length);
        for (uint256 i = 0; i < reads.length; ++i) {
            uint256 gas = gasleft();
            if (gas < RESERVE) break;
            (bool succeeded, bytes memory answer) = reads[i].to.staticcall{gas: gas - RESERVE}(reads[i].data);
            if (succeeded) hashes[i] = keccak256(answer);
        }
        revert Polled(block.number, block.timestamp, account.balance, hashes);
    }
}

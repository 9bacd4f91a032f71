// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Limits} from "../common/Limits.sol";
import {IBlockHashEntropy} from "./IBlockHashEntropy.sol";
import {IEntropy} from "./IEntropy.sol";

/// @title Chance from the hash of a future block
contract BlockHashEntropy is IBlockHashEntropy {
    /// @dev EIP-2935 serves the last 8,191 hashes; `blockhash` serves only 256.
    address private constant HISTORY = 0x0000F90827F1C53a10cb7A02335B175320002935;
    /// @dev Every Arbitrum chain has code at the address of its ArbSys precompile.
    address private constant ARB_SYS = address(100);

    /// @inheritdoc IBlockHashEntropy
    uint32 public immutable DELAY_BLOCKS;
    /// @inheritdoc IBlockHashEntropy
    uint64 public immutable BLOCK_MILLISECONDS;

    /// @inheritdoc IEntropy
    mapping(uint48 ticket => bytes32 seed) public keptSeed;

    constructor(uint32 delayBlocks, uint64 blockMilliseconds) {
        require(delayBlocks > 0, DelayIsZero());
        require(!_isArbitrum(), BlockHashIsNotRandomOnArbitrum(block.chainid));
        Limits.checkRange("the blocks of the delay", delayBlocks, 1, 100_000);
        Limits.checkRange("the milliseconds of a block", blockMilliseconds, 1, 600_000);
        DELAY_BLOCKS = delayBlocks;
        BLOCK_MILLISECONDS = blockMilliseconds;
    }

    /// @inheritdoc IEntropy
    function keep(uint48 ticket) external returns (bytes32 seed) {
        seed = keptSeed[ticket];
        if (seed != 0) return seed;

        require(ticket < block.number, SeedPending(ticket));
        seed = _pastHash(ticket);
        require(seed != 0, SeedExpired(ticket));
        keptSeed[ticket] = seed;
        emit SeedKept(ticket, seed);
    }

    /// @inheritdoc IEntropy
    function nextTicket() external view returns (uint48) {
        return uint48(block.number + DELAY_BLOCKS);
    }

    /// @inheritdoc IEntropy
    function status(uint48 ticket) external view returns (Status) {
        if (ticket >= block.number) return Status.Pending;
        return keptSeed[ticket] != 0 || _pastHash(ticket) != 0 ? Status.Ready : Status.Expired;
    }

    /// @inheritdoc IEntropy
    function expectedTime(uint48 ticket) external view returns (uint256) {
        uint256 blocksLeft = ticket > block.number ? ticket - block.number : 0;
        return block.timestamp + Math.ceilDiv(blocksLeft * BLOCK_MILLISECONDS, 1000);
    }

    /// @inheritdoc IEntropy
    function refundsOnExpiry() external pure returns (bool) {
        return false;
    }

    /// @dev Zero when the chain no longer serves the hash.
    function _pastHash(uint256 number) private view returns (bytes32 hash) {
        hash = blockhash(number);
        if (hash != 0) return hash;
        // OpenZeppelin's Blockhash is not used: it takes a reverting history contract's error data for a hash.
        (bool served, bytes memory answer) = HISTORY.staticcall(abi.encode(number));
        if (served && answer.length == 32) hash = bytes32(answer);
    }

    function _isArbitrum() private view returns (bool) {
        uint256 id = block.chainid;
        return id == 42_161 || id == 42_170 || id == 421_614 || ARB_SYS.code.length != 0;
    }
}

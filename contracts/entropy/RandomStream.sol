// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Hashes} from "@openzeppelin/contracts/utils/cryptography/Hashes.sol";

/// @title Version 1 of the random stream
/// @notice Turns one seed into as many words as a game needs. docs/randomness.md specifies it to the byte.
library RandomStream {
    bytes32 internal constant GUILDS = keccak256("fairdeck/1/guilds");
    bytes32 internal constant TRAITS = keccak256("fairdeck/1/traits");
    bytes32 internal constant DRAW = keccak256("fairdeck/1/draw");
    bytes32 internal constant BATTLE = keccak256("fairdeck/1/battle");
    bytes32 internal constant PACK = keccak256("fairdeck/1/pack");

    /// @notice Binds a seed to one use, so that games which share a block share no randomness.
    function key(
        bytes32 domain,
        uint256 chainId,
        address game,
        uint256 id,
        bytes32 seed
    ) internal pure returns (bytes32) {
        return keccak256(abi.encode(domain, chainId, game, id, seed));
    }

    /// @notice keccak256(streamKey ++ index), as a number.
    function word(bytes32 streamKey, uint256 index) internal pure returns (uint256) {
        return uint256(Hashes.efficientKeccak256(streamKey, bytes32(index)));
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {RandomStream} from "../entropy/RandomStream.sol";
import {Rarity} from "../pepemon/PepemonTypes.sol";

/// @dev How many of a pack's cards are left to chance.
uint256 constant DRAWN_CARDS = 5;

/// @title What a pack draws
/// @notice docs/randomness.md specifies it to the byte.
library PackRules {
    /// @notice What the odds of the four rarities add up to.
    uint256 internal constant BASIS_POINTS = 10_000;

    /// @notice Draws the card at `position` of a pack: its rarity, and its index among that rarity's designs.
    /// @dev `odds` must add up to `BASIS_POINTS`, and a rarity with odds must have designs.
    function drawCard(
        bytes32 streamKey,
        uint256 position,
        uint16[4] memory odds,
        uint16[4] memory rarityCounts
    ) internal pure returns (Rarity, uint256 index) {
        uint256 word = RandomStream.word(streamKey, position);
        uint256 roll = word % BASIS_POINTS;
        uint256 rarity = 0;
        while (roll >= odds[rarity]) {
            roll -= odds[rarity];
            rarity++;
        }
        return (Rarity(rarity), (word / BASIS_POINTS) % rarityCounts[rarity]);
    }
}

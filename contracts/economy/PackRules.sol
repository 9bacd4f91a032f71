// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {RandomStream} from "../entropy/RandomStream.sol";
import {Rarity} from "../pepemon/PepemonTypes.sol";

/// @dev How many of a pack's cards are left to chance.
uint256 constant DRAWN_CARDS = 5;
/// @dev The most cards that a pack gives besides those.
uint256 constant MAX_FIXED_COMMONS = 8;

/// @title What a pack draws
/// @notice docs/randomness.md specifies it to the byte.
library PackRules {
    /// @notice What the odds of the four rarities add up to.
    uint256 internal constant BASIS_POINTS = 10_000;

    /// @notice Draws the card at `position` of a pack: its rarity, and its index among that rarity's designs.
    /// The last card skips the rolls that give a common, so every pack holds a rare or better.
    /// @dev `odds` must add up to `BASIS_POINTS` and not be all for commons, and a rarity with odds must have designs.
    function drawCard(
        bytes32 streamKey,
        uint256 position,
        uint16[4] memory odds,
        uint16[4] memory rarityCounts
    ) internal pure returns (Rarity, uint256 index) {
        uint256 word = RandomStream.word(streamKey, position);
        uint256 skipped = position == DRAWN_CARDS - 1 ? odds[0] : 0;
        uint256 rolls = BASIS_POINTS - skipped;
        uint256 roll = skipped + (word % rolls);
        uint256 rarity = 0;
        while (roll >= odds[rarity]) {
            roll -= odds[rarity];
            rarity++;
        }
        return (Rarity(rarity), (word / rolls) % rarityCounts[rarity]);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Guild} from "../DemmortalTypes.sol";

/// @notice All that a draw needs to know about a card.
/// @dev From the lowest bit: 16 id | 8 guild | 10 traits.
/// The traits are the digits of one number, in the order of their picks: ability (2), power (4), C# (9), M# (9).
type Card is uint256;

using CardLibrary for Card global;

library CardLibrary {
    /// @dev 2 x 4 x 9 x 9
    uint256 private constant TRAIT_COMBINATIONS = 648;

    /// @param cardId From 1 to 65,535.
    /// @param cardGuild The number of its `Guild`.
    /// @param traitsWord The card's word of the traits stream.
    function pack(uint256 cardId, uint256 cardGuild, uint256 traitsWord) internal pure returns (Card) {
        return Card.wrap(cardId | (cardGuild << 16) | ((traitsWord % TRAIT_COMBINATIONS) << 24));
    }

    function id(Card card) internal pure returns (uint256) {
        return Card.unwrap(card) & 0xffff;
    }

    function isOf(Card card, Guild guild) internal pure returns (bool) {
        return (Card.unwrap(card) >> 16) & 0xff == uint256(guild);
    }

    function hasTalent(Card card) internal pure returns (bool) {
        return Card.unwrap(card) & (1 << 24) == 0;
    }

    function power(Card card) internal pure returns (uint256) {
        // A digit plus one cannot overflow, here or below.
        unchecked {
            return ((Card.unwrap(card) >> 25) & 3) + 1;
        }
    }

    function c(Card card) internal pure returns (uint256) {
        unchecked {
            return ((Card.unwrap(card) >> 27) % 9) + 1;
        }
    }

    function m(Card card) internal pure returns (uint256) {
        unchecked {
            return (Card.unwrap(card) >> 27) / 9 + 1;
        }
    }
}

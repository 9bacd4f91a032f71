// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Counts, ONES} from "./Counts.sol";

/// @notice The changing state of 16 consecutive cards, at offsets 0 to 15.
/// @dev Each has 16 bits, from the lowest: 12 POTL | 3 guild | 1 live. A live card keeps its page non-zero, so a POTL
/// never pays for a new storage slot.
type CardPage is uint256;

using CardPageLibrary for CardPage global;

uint256 constant PAGE_SIZE = 16;

/// @dev A guild is the number of its `Guild` here and in a draw, since each use of an enum pays for a range check.
library CardPageLibrary {
    uint256 private constant MAX_POTL = 0xfff;
    uint256 private constant GUILD_SHIFT = 12;
    uint256 private constant LIVE_SHIFT = 15;

    /// @notice Puts a live card with no POTL at an empty offset.
    function dealt(CardPage page, uint256 offset, uint256 cardGuild) internal pure returns (CardPage) {
        return _add(page, offset, (1 << LIVE_SHIFT) | (cardGuild << GUILD_SHIFT));
    }

    /// @notice One more POTL, unless the card's count is at its highest.
    function awarded(CardPage page, uint256 offset) internal pure returns (CardPage) {
        return _add(page, offset, SafeCast.toUint(potl(page, offset) < MAX_POTL));
    }

    /// @notice Moves the card up to guild `to` for `cost` POTL. The card must have that many, and be below Beast Rider.
    function upgraded(CardPage page, uint256 offset, uint256 to, uint256 cost) internal pure returns (CardPage) {
        // The guild's bits lie above the POTL's and the guild rises, so the net change is positive.
        unchecked {
            return _add(page, offset, ((to - guild(page, offset)) << GUILD_SHIFT) - cost);
        }
    }

    /// @notice A burned card keeps its last guild and POTL, so that verifiers can account for all POTL.
    function burned(CardPage page, uint256 offset) internal pure returns (CardPage) {
        return CardPage.wrap(CardPage.unwrap(page) & ~((1 << LIVE_SHIFT) << (offset << 4)));
    }

    function guild(CardPage page, uint256 offset) internal pure returns (uint256) {
        return (CardPage.unwrap(page) >> ((offset << 4) | GUILD_SHIFT)) & 7;
    }

    function potl(CardPage page, uint256 offset) internal pure returns (uint256) {
        return (CardPage.unwrap(page) >> (offset << 4)) & MAX_POTL;
    }

    /// @notice 1 for each live card, and 0 for the others.
    function live(CardPage page) internal pure returns (Counts) {
        return Counts.wrap((CardPage.unwrap(page) >> LIVE_SHIFT) & ONES);
    }

    /// @notice 1 for each live Beast Rider, and 0 for the others.
    function riders(CardPage page) internal pure returns (Counts) {
        // Beast Rider is guild 0b100. The only other guild with that high bit is God, 0b101.
        uint256 guilds = CardPage.unwrap(page) >> GUILD_SHIFT;
        return Counts.wrap(Counts.unwrap(live(page)) & (guilds >> 2) & ~guilds);
    }

    /// @dev Every caller leaves room in the card's 16 bits.
    function _add(CardPage page, uint256 offset, uint256 amount) private pure returns (CardPage) {
        unchecked {
            return CardPage.wrap(CardPage.unwrap(page) + (amount << (offset << 4)));
        }
    }
}

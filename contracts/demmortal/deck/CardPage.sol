// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Guild} from "../DemmortalTypes.sol";
import {Lanes} from "./Lanes.sol";

/// @notice The changing state of 16 consecutive cards, one in each 16-bit lane.
/// @dev From a lane's lowest bit: 12 POTL | 3 guild | 1 live. A live card keeps its page non-zero, so a POTL never
/// pays for a new storage slot.
type CardPage is uint256;

using CardPageLibrary for CardPage global;

uint256 constant PAGE_SIZE = 16;
uint256 constant MAX_POTL = 0xfff;

library CardPageLibrary {
    uint256 private constant GUILD_SHIFT = 12;
    uint256 private constant LIVE_SHIFT = 15;

    /// @notice Puts a live card with no POTL in an empty lane.
    function dealt(CardPage page, uint256 lane, uint256 cardGuild) internal pure returns (CardPage) {
        uint256 state = (1 << LIVE_SHIFT) | (cardGuild << GUILD_SHIFT);
        return CardPage.wrap(CardPage.unwrap(page) | (state << (lane << 4)));
    }

    /// @notice One guild up for `cost` POTL. The card must have them, and be below Beast Rider.
    function upgraded(CardPage page, uint256 lane, uint256 cost) internal pure returns (CardPage) {
        return CardPage.wrap(CardPage.unwrap(page) + (((1 << GUILD_SHIFT) - cost) << (lane << 4)));
    }

    /// @notice A burned card keeps its last guild and POTL, for those who check the books.
    function burned(CardPage page, uint256 lane) internal pure returns (CardPage) {
        return CardPage.wrap(CardPage.unwrap(page) & ~((1 << LIVE_SHIFT) << (lane << 4)));
    }

    function guild(CardPage page, uint256 lane) internal pure returns (Guild) {
        return Guild(guildNumber(page, lane));
    }

    /// @dev The loops of a draw and of the reveal use numbers, since each use of an enum pays for a check of its range.
    function guildNumber(CardPage page, uint256 lane) internal pure returns (uint256) {
        return (CardPage.unwrap(page) >> ((lane << 4) | GUILD_SHIFT)) & 7;
    }

    function potl(CardPage page, uint256 lane) internal pure returns (uint256) {
        return (CardPage.unwrap(page) >> (lane << 4)) & MAX_POTL;
    }

    /// @notice 1 in the lane of each live card, and 0 in the others.
    function liveLanes(CardPage page) internal pure returns (uint256) {
        return (CardPage.unwrap(page) >> LIVE_SHIFT) & Lanes.ONES;
    }

    /// @notice 1 in the lane of each live Beast Rider, and 0 in the others.
    function riderLanes(CardPage page) internal pure returns (uint256) {
        // Beast Rider is guild 0b100. The only other guild with that high bit is God, 0b101.
        uint256 guilds = CardPage.unwrap(page) >> GUILD_SHIFT;
        return liveLanes(page) & (guilds >> 2) & ~guilds;
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Guild} from "../DemmortalTypes.sol";
import {IdSet} from "../rules/IdSet.sol";
// The linter does not see that assembly uses MAX_POTL.
// solhint-disable-next-line no-unused-import
import {CardPage, MAX_POTL, PAGE_SIZE} from "./CardPage.sol";
import {Lanes} from "./Lanes.sol";
import {PageIndex, PageIndexLibrary} from "./PageIndex.sol";

/// @notice Every card's guild and POTL, and the order that they give: the live cards by ascending id, and then an
/// illusion for each live Beast Rider by ascending id.
/// @dev Card `id` is in lane `(id - 1) % 16` of page `(id - 1) / 16`.
struct BaseDeck {
    PageIndex live;
    PageIndex illusions;
    CardPage[487] pages;
}

/// @notice What finding a place needs to know of the live cards, read once for many places.
struct Outline {
    /// The `totals` of their index.
    uint256 liveTotals;
    uint256 liveCount;
    /// The cards up to this id lie before any gap.
    uint256 gapless;
}

using BaseDeckLibrary for BaseDeck global;

/// @dev The caller checks that an id is a live card's, and that a change is allowed.
library BaseDeckLibrary {
    function addPage(BaseDeck storage deck, uint256 page, CardPage cards) internal {
        _setPage(deck, page, cards);
        deck.live.add(page, Lanes.sum(cards.liveLanes()));
        if (cards.riderLanes() != 0) deck.illusions.add(page, Lanes.sum(cards.riderLanes()));
    }

    /// @notice One more POTL for each of these cards, unless its count is at its highest.
    function awardPotl(BaseDeck storage deck, IdSet memory earners) internal {
        CardPage[487] storage pages = deck.pages;
        (uint256[95] memory ids, uint256 count) = (earners.ids, earners.size);
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            for {
                let end := add(ids, shl(5, count))
            } lt(ids, end) {
                ids := add(ids, 32)
            } {
                let index := sub(mload(ids), 1)
                let slot := add(pages.slot, shr(4, index))
                let shift := shl(4, and(index, 15))
                let cards := sload(slot)
                let hasRoom := lt(and(shr(shift, cards), MAX_POTL), MAX_POTL)
                sstore(slot, add(cards, shl(shift, hasRoom)))
            }
        }
    }

    function upgrade(BaseDeck storage deck, uint256 id, uint256 cost) internal returns (Guild guild) {
        (uint256 page, uint256 lane) = _locate(id);
        CardPage cards = deck.pages[page].upgraded(lane, cost);
        deck.pages[page] = cards;
        guild = cards.guild(lane);
        if (guild == Guild.BeastRider) deck.illusions.add(page, 1);
    }

    function burn(BaseDeck storage deck, uint256 id) internal {
        (uint256 page, uint256 lane) = _locate(id);
        CardPage cards = deck.pages[page];
        deck.pages[page] = cards.burned(lane);
        deck.live.removeOne(page);
        if (cards.guild(lane) == Guild.BeastRider) deck.illusions.removeOne(page);
    }

    function size(BaseDeck storage deck) internal view returns (uint256) {
        return deck.live.size() + deck.illusions.size();
    }

    function stateOf(BaseDeck storage deck, uint256 id) internal view returns (Guild guild, uint256 potl) {
        (uint256 page, uint256 lane) = _locate(id);
        CardPage cards = deck.pages[page];
        return (cards.guild(lane), cards.potl(lane));
    }

    function outline(BaseDeck storage deck) internal view returns (Outline memory known) {
        uint256 totals = deck.live.totals;
        known.liveTotals = totals;
        known.liveCount = Lanes.sum(totals);
        known.gapless = PageIndexLibrary.countBeforeGap(totals);
    }

    /// @notice The card at `place`, from 1 to `size`.
    /// @param known The deck's `outline`.
    /// @return id The card, which for an illusion is its Beast Rider.
    /// @return guild The number of its `Guild`.
    function cardAt(
        BaseDeck storage deck,
        Outline memory known,
        uint256 place
    ) internal view returns (uint256 id, uint256 guild) {
        // Places count from 1, and an id is at most 7,777.
        unchecked {
            (PageIndex storage index, uint256 totals, uint256 rank) = (deck.live, known.liveTotals, place - 1);
            bool illusion = rank >= known.liveCount;
            if (illusion) (index, totals, rank) = (deck.illusions, deck.illusions.totals, rank - known.liveCount);
            (uint256 page, uint256 lane) = index.find(totals, rank);
            CardPage cards = _page(deck, page);
            uint256 members = cards.liveLanes();
            if (illusion) members = cards.riderLanes();
            // In a page of members alone, a rank is a lane.
            if (members != Lanes.ONES) lane = Lanes.seek(members, lane).laneFound();
            (id, guild) = (page * PAGE_SIZE + lane + 1, cards.guildNumber(lane));
        }
    }

    /// @notice The number of a card's `Guild`.
    function guildNumberOf(BaseDeck storage deck, uint256 id) internal view returns (uint256) {
        (uint256 page, uint256 lane) = _locate(id);
        return _page(deck, page).guildNumber(lane);
    }

    /// @notice A live card's place, from 1, and its illusion's, or zero if it has none.
    function placesOf(BaseDeck storage deck, uint256 id) internal view returns (uint256 place, uint256 illusionPlace) {
        (uint256 page, uint256 lane) = _locate(id);
        CardPage cards = deck.pages[page];
        place = deck.live.countBefore(page) + Lanes.sumBelow(cards.liveLanes(), lane) + 1;
        if (cards.guild(lane) != Guild.BeastRider) return (place, 0);
        uint256 earlierIllusions = deck.illusions.countBefore(page) + Lanes.sumBelow(cards.riderLanes(), lane);
        illusionPlace = deck.live.size() + earlierIllusions + 1;
    }

    /// @dev `deck.pages[page] = cards` without the check of its bounds, or the read that Solidity makes first.
    function _setPage(BaseDeck storage deck, uint256 page, CardPage cards) private {
        CardPage[487] storage pages = deck.pages;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            sstore(add(pages.slot, page), cards)
        }
    }

    /// @dev `deck.pages[page]` without the check of its bounds.
    function _page(BaseDeck storage deck, uint256 page) private view returns (CardPage cards) {
        CardPage[487] storage pages = deck.pages;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            cards := sload(add(pages.slot, page))
        }
    }

    function _locate(uint256 id) private pure returns (uint256 page, uint256 lane) {
        // Ids count from 1.
        unchecked {
            return ((id - 1) / PAGE_SIZE, (id - 1) % PAGE_SIZE);
        }
    }
}

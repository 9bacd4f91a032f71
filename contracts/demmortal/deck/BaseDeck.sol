// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Guild} from "../DemmortalTypes.sol";
import {CardPage, PAGE_SIZE} from "./CardPage.sol";
import {Lanes} from "./Lanes.sol";
import {PageIndex} from "./PageIndex.sol";

/// @notice Every card's guild and POTL, and the order that they give: the live cards by ascending id, and then an
/// illusion for each live Beast Rider by ascending id.
/// @dev Card `id` is in lane `(id - 1) % 16` of page `(id - 1) / 16`.
struct BaseDeck {
    PageIndex live;
    PageIndex illusions;
    CardPage[487] pages;
}

using BaseDeckLibrary for BaseDeck global;

/// @dev The caller checks that an id is a live card's, and that a change is allowed.
library BaseDeckLibrary {
    function addPage(BaseDeck storage deck, uint256 page, CardPage cards) internal {
        deck.pages[page] = cards;
        deck.live.add(page, Lanes.sum(cards.liveLanes()));
        deck.illusions.add(page, Lanes.sum(cards.riderLanes()));
    }

    function awardPotl(BaseDeck storage deck, uint256 id) internal {
        (uint256 page, uint256 lane) = _locate(id);
        deck.pages[page] = deck.pages[page].rewarded(lane);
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

    /// @notice The card at `index`, which counts from 0 and stays below `size`.
    function cardAt(BaseDeck storage deck, uint256 index) internal view returns (uint256 id, Guild guild) {
        uint256 liveCount = deck.live.size();
        bool illusion = index >= liveCount;
        // An illusion's index is at least `liveCount`, and an id is at most 7,777.
        unchecked {
            (uint256 page, uint256 rank) = illusion ? deck.illusions.find(index - liveCount) : deck.live.find(index);
            CardPage cards = deck.pages[page];
            (uint256 lane, ) = Lanes.find(illusion ? cards.riderLanes() : cards.liveLanes(), rank);
            return (page * PAGE_SIZE + lane + 1, cards.guild(lane));
        }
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

    function _locate(uint256 id) private pure returns (uint256 page, uint256 lane) {
        // Ids count from 1.
        unchecked {
            return ((id - 1) / PAGE_SIZE, (id - 1) % PAGE_SIZE);
        }
    }
}

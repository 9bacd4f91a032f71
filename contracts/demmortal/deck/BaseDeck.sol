// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Guild} from "../DemmortalTypes.sol";
import {CardPage, PAGE_SIZE} from "./CardPage.sol";
import {Counts, ONES} from "./Counts.sol";
import {PageIndex, SECTION_SIZE} from "./PageIndex.sol";

/// @notice Every card's guild and POTL, and the order that they give: the live cards by ascending id, and then an
/// illusion for each live Beast Rider by ascending id.
struct BaseDeck {
    PageIndex live;
    PageIndex illusions;
    StoredPage[625] pages;
}

/// @dev A struct, so that a function can return a reference to it.
struct StoredPage {
    CardPage cards;
}

using BaseDeckLibrary for BaseDeck global;

/// @dev The caller checks that an id is a live card's, and that a change is allowed.
library BaseDeckLibrary {
    function addPage(BaseDeck storage deck, uint256 page, CardPage cards) internal {
        _stored(deck, page).cards = cards;
        deck.live.add(page, int256(cards.live().sum()));
        uint256 riders = cards.riders().sum();
        if (riders != 0) deck.illusions.add(page, int256(riders));
    }

    function awardPotl(BaseDeck storage deck, uint256 id) internal {
        (uint256 page, uint256 offset) = _locate(id);
        StoredPage storage stored = _stored(deck, page);
        stored.cards = stored.cards.awarded(offset);
    }

    function upgrade(BaseDeck storage deck, uint256 id, Guild to, uint256 cost) internal {
        (uint256 page, uint256 offset) = _locate(id);
        _stored(deck, page).cards = _stored(deck, page).cards.upgraded(offset, uint256(to), cost);
        if (to == Guild.BeastRider) deck.illusions.add(page, 1);
    }

    function burn(BaseDeck storage deck, uint256 id) internal {
        (uint256 page, uint256 offset) = _locate(id);
        CardPage cards = _stored(deck, page).cards;
        _stored(deck, page).cards = cards.burned(offset);
        deck.live.add(page, -1);
        if (cards.riders().get(offset) != 0) deck.illusions.add(page, -1);
    }

    function liveCount(BaseDeck storage deck) internal view returns (uint256) {
        return deck.live.totals.sum();
    }

    function size(BaseDeck storage deck) internal view returns (uint256) {
        return liveCount(deck) + deck.illusions.totals.sum();
    }

    function guildOf(BaseDeck storage deck, uint256 id) internal view returns (uint256) {
        (uint256 page, uint256 offset) = _locate(id);
        return _stored(deck, page).cards.guild(offset);
    }

    function stateOf(BaseDeck storage deck, uint256 id) internal view returns (Guild guild, uint256 potl) {
        (uint256 page, uint256 offset) = _locate(id);
        CardPage cards = _stored(deck, page).cards;
        return (Guild(cards.guild(offset)), cards.potl(offset));
    }

    /// @notice Up to this place there is no gap, so a card's place is its id and `cardAt` need not be called.
    function gaplessPlaces(BaseDeck storage deck) internal view returns (uint256) {
        Counts totals = deck.live.totals;
        uint256 section = 0;
        // The last section is never full.
        unchecked {
            while (totals.get(section) == SECTION_SIZE) ++section;
            return section * SECTION_SIZE;
        }
    }

    /// @notice The card at `place`, from 1 to `size`. For an illusion it is the Beast Rider.
    /// @param totals `deck.live.totals`, which a draw reads once for many places.
    function cardAt(
        BaseDeck storage deck,
        Counts totals,
        uint256 place
    ) internal view returns (uint256 id, uint256 guild) {
        // Places count from 1, and an id is at most 10,000.
        unchecked {
            (PageIndex storage index, uint256 rank) = (deck.live, place - 1);
            bool illusion = rank >= totals.sum();
            if (illusion) (index, rank, totals) = (deck.illusions, rank - totals.sum(), deck.illusions.totals);
            (uint256 page, uint256 offset) = index.select(totals, rank);
            CardPage cards = _stored(deck, page).cards;
            Counts members = cards.live();
            if (illusion) members = cards.riders();
            // If all 16 cards of the page are members, the rank is already the offset.
            if (Counts.unwrap(members) != ONES) (offset, ) = members.select(offset);
            return (page * PAGE_SIZE + offset + 1, cards.guild(offset));
        }
    }

    /// @notice A live card's place, from 1, and its illusion's, or zero if it has none.
    function placesOf(BaseDeck storage deck, uint256 id) internal view returns (uint256 place, uint256 illusionPlace) {
        (uint256 page, uint256 offset) = _locate(id);
        CardPage cards = _stored(deck, page).cards;
        place = deck.live.countBefore(page) + cards.live().sumBefore(offset) + 1;
        if (cards.riders().get(offset) == 0) return (place, 0);
        illusionPlace = liveCount(deck) + deck.illusions.countBefore(page) + cards.riders().sumBefore(offset) + 1;
    }

    /// @dev `deck.pages[page]` with no check of its bounds, which would cost a draw twice in each round.
    function _stored(BaseDeck storage deck, uint256 page) private view returns (StoredPage storage stored) {
        StoredPage[625] storage pages = deck.pages;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            stored.slot := add(pages.slot, page)
        }
    }

    function _locate(uint256 id) private pure returns (uint256 page, uint256 offset) {
        // Ids count from 1.
        unchecked {
            return ((id - 1) / PAGE_SIZE, (id - 1) % PAGE_SIZE);
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {DynamicArrayLib} from "solady/src/utils/DynamicArrayLib.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {Ability, CardInfo, Guild, RuleSet} from "../DemmortalTypes.sol";
import {Walk} from "../rules/DeckWalk.sol";
import {Shuffle} from "../rules/LazyShuffle.sol";
import {Traits, TraitsLibrary} from "../rules/Traits.sol";
import {BaseDeck} from "./BaseDeck.sol";
import {CardPage, PAGE_SIZE} from "./CardPage.sol";
import {Counts} from "./Counts.sol";

/// @title The cards as a deck: played by draws, once the reveal has dealt them
/// @dev This layer does not deal with holders or callers. Traits are never stored: they are read from their stream when
/// needed.
abstract contract Collection {
    BaseDeck internal _deck;
    bytes32 private _traitsKey;
    /// @dev In the order of `Guild`.
    Counts private _undealtGuilds;
    /// @dev Ids 1 to `_dealt` have a guild.
    uint16 internal _dealt;

    /// @param guildSizes The collection's cards of each guild. They must add up to `MAX_SUPPLY` at most.
    constructor(uint16[6] memory guildSizes) {
        for (uint256 guild = 0; guild < guildSizes.length; ++guild) {
            _undealtGuilds = _undealtGuilds.add(guild, int256(uint256(guildSizes[guild])));
        }
    }

    /// @dev A whole draw. The walk names a place, the shuffle says which place of the base deck lies there, and the
    /// deck says which card that is.
    /// @param deckSize The base deck's size, which must not be zero.
    function _play(bytes32 key, RuleSet rules, uint256 deckSize) internal returns (Walk memory walk) {
        Shuffle memory shuffle;
        walk.begin(rules, deckSize, shuffle.begin(key, deckSize));
        (bytes32 traitsKey, Counts totals, uint256 gapless) = (_traitsKey, _deck.live.totals, _deck.gaplessPlaces());
        while (walk.place != 0) {
            uint256 place = shuffle.look(walk.place);
            (uint256 id, uint256 guild) = place <= gapless
                ? (place, _deck.guildOf(place))
                : _deck.cardAt(totals, place);
            walk.see(id, guild, TraitsLibrary.pick(RandomStream.word(traitsKey, id)));
        }
        (uint256[] memory earners, uint256 count) = (walk.earners, walk.earnerCount);
        for (uint256 i = 0; i < count; ++i) _deck.awardPotl(DynamicArrayLib.get(earners, i));
    }

    /// @dev Deals the ids after `_dealt` up to `lastId`. Every call but the last must end on a full page.
    function _deal(bytes32 seed, uint256 lastId) internal {
        uint256 id = _dealt;
        if (id == 0) _traitsKey = RandomStream.key(RandomStream.TRAITS, block.chainid, address(this), 0, seed);
        bytes32 key = RandomStream.key(RandomStream.GUILDS, block.chainid, address(this), 0, seed);
        Counts undealt = _undealtGuilds;
        // Ids stay within a page of the collection's end.
        unchecked {
            for (; id < lastId; id += PAGE_SIZE) {
                CardPage cards;
                (cards, undealt) = _dealPage(key, undealt, id, Math.min(PAGE_SIZE, lastId - id));
                _deck.addPage(id / PAGE_SIZE, cards);
            }
        }
        (_undealtGuilds, _dealt) = (undealt, uint16(lastId));
    }

    function _infoOf(uint256 id) internal view returns (CardInfo memory info) {
        (Guild guild, uint256 potl) = _deck.stateOf(id);
        (info.guild, info.potl) = (guild, uint16(potl));
        if (guild == Guild.God) return info;
        Traits traits = TraitsLibrary.pick(RandomStream.word(_traitsKey, id));
        info.ability = traits.hasTalent() ? Ability.Talent : Ability.Determination;
        (info.power, info.c, info.m) = (uint8(traits.power()), uint8(traits.c()), uint8(traits.m()));
    }

    /// @dev Each card takes the guild of a random one among the cards that are not dealt yet.
    function _dealPage(
        bytes32 key,
        Counts undealt,
        uint256 dealt,
        uint256 count
    ) private pure returns (CardPage cards, Counts) {
        // Ids stay within the collection, so a card is always left.
        unchecked {
            uint256 left = undealt.sum();
            for (uint256 offset = 0; offset < count; ++offset) {
                (uint256 guild, ) = undealt.select(RandomStream.word(key, ++dealt) % (left - offset));
                undealt = undealt.add(guild, -1);
                cards = cards.dealt(offset, guild);
            }
        }
        return (cards, undealt);
    }
}

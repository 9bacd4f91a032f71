// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {FixedPointMathLib} from "solady/src/utils/FixedPointMathLib.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {Ability, CardInfo, COLLECTION_SIZE, Guild, RuleSet} from "../DemmortalTypes.sol";
import {Walk} from "../rules/DeckWalk.sol";
import {GuildUrn, GuildUrnLibrary} from "../rules/GuildUrn.sol";
import {Shuffle} from "../rules/LazyShuffle.sol";
import {Traits, TraitsLibrary} from "../rules/Traits.sol";
import {BaseDeck, Outline} from "./BaseDeck.sol";
import {CardPage, PAGE_SIZE} from "./CardPage.sol";

/// @title The cards as a deck: dealt by the reveal, and played by draws
/// @dev It knows no holder and no caller. Traits are never stored: they are read from their stream when needed.
abstract contract Collection {
    BaseDeck internal _deck;
    bytes32 private _traitsKey;
    GuildUrn private _urn = GuildUrnLibrary.full();
    /// @dev Ids 1 to `_dealt` have a guild.
    uint16 internal _dealt;

    /// @dev Deals the ids after `_dealt` up to `lastId`. Every call but the last must end on a full page.
    function _deal(bytes32 seed, uint256 lastId) internal {
        uint256 id = _dealt;
        if (id == 0) _traitsKey = RandomStream.key(RandomStream.TRAITS, block.chainid, address(this), 0, seed);
        bytes32 key = RandomStream.key(RandomStream.GUILDS, block.chainid, address(this), 0, seed);
        GuildUrn urn = _urn;
        // Ids stay within a page of the collection's end.
        unchecked {
            for (; id < lastId; id += PAGE_SIZE) {
                CardPage cards;
                (cards, urn) = _dealPage(key, urn, id, Math.min(PAGE_SIZE, lastId - id));
                _deck.addPage(id / PAGE_SIZE, cards);
            }
        }
        (_urn, _dealt) = (urn, uint16(lastId));
    }

    /// @param deckSize The base deck's size, which must not be zero.
    function _play(bytes32 key, RuleSet rules, uint256 deckSize) internal returns (Walk memory walk) {
        Shuffle memory shuffle;
        walk.begin(rules, deckSize, shuffle.begin(key, deckSize));
        bytes32 traitsKey = _traitsKey;
        Outline memory outline = _deck.outline();
        while (walk.place != 0) {
            uint256 id = shuffle.look(walk.place);
            uint256 guild;
            // Before the first gap, a card's place in the base deck is its id.
            if (id > outline.gapless) (id, guild) = _deck.cardAt(outline, id);
            else guild = _deck.guildNumberOf(id);
            walk.see(id, guild, TraitsLibrary.pick(RandomStream.word(traitsKey, id)));
        }
        _deck.awardPotl(walk.potl);
    }

    function _infoOf(uint256 id) internal view returns (CardInfo memory info) {
        (Guild guild, uint256 potl) = _deck.stateOf(id);
        (info.guild, info.potl) = (guild, uint16(potl));
        if (guild == Guild.God) return info;
        Traits traits = TraitsLibrary.pick(RandomStream.word(_traitsKey, id));
        info.ability = traits.hasTalent() ? Ability.Talent : Ability.Determination;
        (info.power, info.c, info.m) = (uint8(traits.power()), uint8(traits.c()), uint8(traits.m()));
    }

    function _dealPage(
        bytes32 key,
        GuildUrn urn,
        uint256 dealt,
        uint256 count
    ) private pure returns (CardPage cards, GuildUrn) {
        // Ids stay within the collection, so a card is always left.
        unchecked {
            for (uint256 lane = 0; lane < count; ++lane) {
                uint256 left = COLLECTION_SIZE - dealt;
                uint256 guild;
                (guild, urn) = urn.take(FixedPointMathLib.rawMod(RandomStream.word(key, ++dealt), left));
                cards = cards.dealt(lane, guild);
            }
        }
        return (cards, urn);
    }
}

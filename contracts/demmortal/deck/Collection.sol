// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {RandomStream} from "../../entropy/RandomStream.sol";
import {CardInfo, COLLECTION_SIZE, DrawResult, Guild, RuleSet} from "../DemmortalTypes.sol";
import {Card, CardLibrary} from "../rules/Card.sol";
import {DeckWalk, Walk} from "../rules/DeckWalk.sol";
import {GuildUrn, GuildUrnLibrary} from "../rules/GuildUrn.sol";
import {Shuffle} from "../rules/LazyShuffle.sol";
import {SmallMap} from "../rules/SmallMap.sol";
import {BaseDeck} from "./BaseDeck.sol";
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
        // Ids stay within the collection.
        unchecked {
            while (id < lastId) {
                uint256 page = id / PAGE_SIZE;
                CardPage cards = CardPage.wrap(0);
                for (uint256 lane = 0; lane < PAGE_SIZE && id < lastId; ++lane) {
                    uint256 undealt = COLLECTION_SIZE - id;
                    Guild guild;
                    (guild, urn) = urn.take(RandomStream.word(key, ++id) % undealt);
                    cards = cards.dealt(lane, guild);
                }
                _deck.addPage(page, cards);
            }
        }
        (_urn, _dealt) = (urn, uint16(lastId));
    }

    /// @dev The deck must not be empty.
    function _play(bytes32 key, RuleSet rules) internal returns (DrawResult memory result) {
        Shuffle memory shuffle;
        Walk memory walk = DeckWalk.run(rules, shuffle.begin(key, _deck.size()), shuffle, _cardAt);
        SmallMap memory seen;
        for (uint256 i = 0; i < walk.rounds; ++i) {
            uint256 id = walk.played[i];
            if (id == walk.winner || id == walk.coWinner || seen.replace(id, 1, 0) == 1) continue;
            _deck.awardPotl(id);
            ++result.potlCount;
        }
        result.ending = walk.ending;
        result.rounds = uint8(walk.rounds);
        result.talent = uint8(walk.talent);
        result.determination = uint8(walk.determination);
        result.revealer = uint16(walk.revealer);
        result.winner = uint16(walk.winner);
        result.coWinner = uint16(walk.coWinner);
    }

    function _cardAt(Shuffle memory shuffle, uint256 place) internal view returns (Card) {
        (uint256 id, Guild guild) = _deck.cardAt(shuffle.look(place));
        return CardLibrary.pack(id, guild, RandomStream.word(_traitsKey, id));
    }

    function _infoOf(uint256 id) internal view returns (CardInfo memory info) {
        (Guild guild, uint256 potl) = _deck.stateOf(id);
        (info.guild, info.potl) = (guild, uint16(potl));
        if (guild == Guild.God) return info;
        Card card = CardLibrary.pack(id, guild, RandomStream.word(_traitsKey, id));
        (info.ability, info.power, info.c, info.m) = (
            card.ability(),
            uint8(card.power()),
            uint8(card.c()),
            uint8(card.m())
        );
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DynamicArrayLib} from "solady/src/utils/DynamicArrayLib.sol";
import {FixedPointMathLib} from "solady/src/utils/FixedPointMathLib.sol";
import {LibBit} from "solady/src/utils/LibBit.sol";
import {Ending, Guild, MAX_SUPPLY, RuleSet} from "../DemmortalTypes.sol";
import {Traits} from "./Traits.sol";

/// @notice A draw in progress. Call `see` with the card at `place`, until `place` is zero.
struct Walk {
    /// The place whose card the walk needs next, or zero once the winners are known.
    uint256 place;
    uint256 deckSize;
    bool advertised;
    uint256 rounds;
    uint256 talent;
    uint256 determination;
    /// The last round in which the magnets are on.
    uint256 magnetsUntil;
    /// The card that revealed the treasure, or zero while it is hidden.
    uint256 revealer;
    Ending ending;
    /// The place after the revealer's, until it has been asked for.
    uint256 placeAfter;
    uint256 winner;
    /// The higher id of two Bandits that share the prize, and otherwise zero.
    uint256 coWinner;
    /// A bit for each id of the collection, set once that card has been played.
    uint256[] played;
    /// The first `earnerCount` are the cards that earn a POTL: each one played, less the winners once they are known.
    uint256[] earners;
    uint256 earnerCount;
}

using DeckWalk for Walk global;

/// @title The rules of a draw, on a deck that is already shuffled
/// @dev Nothing here can overflow: scores stay below 60, and places run from 1 to below 2^16.
library DeckWalk {
    // Its `get` and `set` check no bounds.
    using DynamicArrayLib for uint256[];

    /// @dev Every round adds to a score. The two scores start at 5 and 0, and the walk goes on only while they differ
    /// and are at most 50.
    uint256 private constant MAX_ROUNDS = 95;
    uint256 private constant STARTING_TALENT = 5;
    uint256 private constant SCORE_LIMIT = 50;
    uint256 private constant RULEBOOK_MAGNET_ROUNDS = 3;
    uint256 private constant ADVERTISED_MAGNET_ROUNDS = 8;

    /// @notice Starts a walk that is still all zero. The deck must not be empty.
    function begin(Walk memory walk, RuleSet rules, uint256 deckSize, uint256 start) internal pure {
        walk.place = start;
        walk.deckSize = deckSize;
        walk.advertised = rules == RuleSet.Advertised;
        walk.talent = STARTING_TALENT;
        walk.played = DynamicArrayLib.malloc(MAX_SUPPLY / 256 + 1).zeroize();
        // No entry is read before it is written.
        walk.earners = DynamicArrayLib.malloc(MAX_ROUNDS);
    }

    /// @notice Takes the card at `walk.place`: the next to be played, or else a neighbour of the revealer.
    /// @param id One of the collection's.
    /// @param guild The number of its `Guild`.
    function see(Walk memory walk, uint256 id, uint256 guild, Traits traits) internal pure {
        if (walk.revealer == 0) _play(walk, id, guild, traits);
        else _meetNeighbour(walk, id, guild);
    }

    function _play(Walk memory walk, uint256 id, uint256 guild, Traits traits) private pure {
        unchecked {
            ++walk.rounds;
            _addEarner(walk, id);
            // Two branches cost less than an `||`.
            if (guild == uint256(Guild.God)) _reveal(walk, id, guild);
            else if (_score(walk, guild, traits)) _reveal(walk, id, guild);
            else walk.place = _onRing(walk.place * traits.c() + traits.m(), walk.deckSize);
        }
    }

    /// @return revealed Whether the mortal revealed the treasure.
    function _score(Walk memory walk, uint256 guild, Traits traits) private pure returns (bool revealed) {
        unchecked {
            uint256 points = traits.power();
            if (guild == uint256(Guild.Bandit)) walk.magnetsUntil = walk.rounds + _magnetRounds(walk);
            if (guild == uint256(Guild.Enchant)) points *= _enchantPlays(walk, traits.hasTalent(), points);
            if (traits.hasTalent()) revealed = _reveals(walk.talent += points, walk.determination);
            else revealed = _reveals(walk.determination += points, walk.talent);
        }
    }

    /// @dev How often an enchanted card is played: twice, unless the first play reveals the treasure. The `Advertised`
    /// rule set does not check for that between the two plays.
    function _enchantPlays(Walk memory walk, bool talent, uint256 power) private pure returns (uint256) {
        (uint256 own, uint256 other) = talent ? (walk.talent, walk.determination) : (walk.determination, walk.talent);
        unchecked {
            return walk.advertised || !_reveals(own + power, other) ? 2 : 1;
        }
    }

    function _reveal(Walk memory walk, uint256 id, uint256 guild) private pure {
        (walk.revealer, walk.winner) = (id, id);
        if (guild == uint256(Guild.God)) walk.ending = Ending.God;
        else walk.ending = walk.talent == walk.determination ? Ending.Balance : Ending.Limit;

        bool magnets = walk.rounds <= walk.magnetsUntil;
        if (!magnets || guild == uint256(Guild.God) || guild == uint256(Guild.Bandit)) return _finish(walk);
        walk.placeAfter = _onRing(walk.place + 1, walk.deckSize);
        walk.place = _onRing(walk.place - 1, walk.deckSize);
    }

    function _meetNeighbour(Walk memory walk, uint256 id, uint256 guild) private pure {
        if (guild == uint256(Guild.Bandit)) _rob(walk, id);
        if (walk.placeAfter == 0) return _finish(walk);
        (walk.place, walk.placeAfter) = (walk.placeAfter, 0);
    }

    /// @dev In a deck of two places, both neighbours are the same Bandit.
    function _rob(Walk memory walk, uint256 thief) private pure {
        if (walk.winner == walk.revealer) walk.winner = thief;
        else if (thief < walk.winner) (walk.winner, walk.coWinner) = (thief, walk.winner);
        else if (thief > walk.winner) walk.coWinner = thief;
    }

    function _finish(Walk memory walk) private pure {
        walk.place = 0;
        _removeEarner(walk, walk.winner);
        if (walk.coWinner != 0) _removeEarner(walk, walk.coWinner);
    }

    function _addEarner(Walk memory walk, uint256 id) private pure {
        (uint256[] memory played, uint256 bit) = (walk.played, 1 << (id % 256));
        uint256 word = played.get(id / 256);
        played.set(id / 256, word | bit);
        unchecked {
            if (word & bit == 0) walk.earners.set(walk.earnerCount++, id);
        }
    }

    /// @dev It searches from the end, since a winner is nearly always the last card played.
    function _removeEarner(Walk memory walk, uint256 id) private pure {
        unchecked {
            uint256 count = walk.earnerCount;
            uint256[] memory earners = walk.earners;
            while (count != 0 && earners.get(count - 1) != id) --count;
            if (count != 0) earners.set(count - 1, earners.get(--walk.earnerCount));
        }
    }

    function _magnetRounds(Walk memory walk) private pure returns (uint256) {
        return walk.advertised ? ADVERTISED_MAGNET_ROUNDS : RULEBOOK_MAGNET_ROUNDS;
    }

    function _reveals(uint256 own, uint256 other) private pure returns (bool) {
        return LibBit.rawOr(own == other, own > SCORE_LIMIT);
    }

    /// @dev A remainder of 0 means the last place.
    function _onRing(uint256 number, uint256 deckSize) private pure returns (uint256) {
        unchecked {
            return FixedPointMathLib.rawMod(number + deckSize - 1, deckSize) + 1;
        }
    }
}

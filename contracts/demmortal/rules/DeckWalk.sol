// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {FixedPointMathLib} from "solady/src/utils/FixedPointMathLib.sol";
import {Ending, Guild, RuleSet} from "../DemmortalTypes.sol";
import {Card} from "./Card.sol";
import {IdSet} from "./IdSet.sol";

/// @notice A draw in progress. Show it the card at `place` until `place` is zero.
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
    /// The cards played so far. The winners leave it at the end, and the rest earn a POTL.
    IdSet potl;
}

using DeckWalk for Walk global;

/// @title The rules of a draw, on a deck that is already shuffled
/// @dev Nothing here can overflow: scores stay below 60, rounds below 96, and places run from 1 to below 2^16.
library DeckWalk {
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
    }

    /// @notice Takes the card at `walk.place`: the next to be played, or else a neighbour of the revealer.
    function see(Walk memory walk, Card card) internal pure {
        if (walk.revealer == 0) _play(walk, card);
        else _meetNeighbour(walk, card);
    }

    function _play(Walk memory walk, Card card) private pure {
        unchecked {
            ++walk.rounds;
            walk.potl.add(card.id());
            if (card.isOf(Guild.God) || _score(walk, card)) {
                _reveal(walk, card);
            } else {
                if (card.isOf(Guild.Bandit)) walk.magnetsUntil = walk.rounds + _magnetRounds(walk);
                walk.place = _onRing(walk.place * card.c() + card.m(), walk.deckSize);
            }
        }
    }

    /// @return revealed Whether the mortal revealed the treasure.
    function _score(Walk memory walk, Card card) private pure returns (bool revealed) {
        unchecked {
            bool talent = card.hasTalent();
            (uint256 own, uint256 other) = talent
                ? (walk.talent, walk.determination)
                : (walk.determination, walk.talent);
            own += card.power();
            // Under the advertised rules there is no test between an Enchant's two plays.
            if (card.isOf(Guild.Enchant) && (walk.advertised || !_reveals(own, other))) own += card.power();
            if (talent) walk.talent = own;
            else walk.determination = own;
            return _reveals(own, other);
        }
    }

    function _reveal(Walk memory walk, Card card) private pure {
        walk.revealer = card.id();
        walk.winner = card.id();
        if (card.isOf(Guild.God)) walk.ending = Ending.God;
        else walk.ending = walk.talent == walk.determination ? Ending.Balance : Ending.Limit;

        bool magnets = walk.rounds <= walk.magnetsUntil;
        if (!magnets || card.isOf(Guild.God) || card.isOf(Guild.Bandit)) return _finish(walk);
        walk.placeAfter = _onRing(walk.place + 1, walk.deckSize);
        walk.place = _onRing(walk.place - 1, walk.deckSize);
    }

    function _meetNeighbour(Walk memory walk, Card card) private pure {
        if (card.isOf(Guild.Bandit)) _rob(walk, card.id());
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
        walk.potl.remove(walk.winner);
        if (walk.coWinner != 0) walk.potl.remove(walk.coWinner);
    }

    function _magnetRounds(Walk memory walk) private pure returns (uint256) {
        return walk.advertised ? ADVERTISED_MAGNET_ROUNDS : RULEBOOK_MAGNET_ROUNDS;
    }

    function _reveals(uint256 own, uint256 other) private pure returns (bool) {
        return own == other || own > SCORE_LIMIT;
    }

    /// @dev A remainder of 0 means the last place.
    function _onRing(uint256 number, uint256 deckSize) private pure returns (uint256) {
        unchecked {
            return FixedPointMathLib.rawMod(number + deckSize - 1, deckSize) + 1;
        }
    }
}

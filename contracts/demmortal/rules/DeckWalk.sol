// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ability, Ending, Guild, RuleSet} from "../DemmortalTypes.sol";
import {Card} from "./Card.sol";
import {Shuffle} from "./LazyShuffle.sol";

/// @dev Every round scores, and 94 points are the most that leave the treasure hidden.
uint256 constant MAX_ROUNDS = 95;

struct Walk {
    uint256 rounds;
    uint256 talent;
    uint256 determination;
    uint256 magnetsUntil;
    Ending ending;
    uint256 revealer;
    uint256 winner;
    uint256 coWinner;
    uint256[MAX_ROUNDS] played;
}

library DeckWalk {
    uint256 private constant STARTING_TALENT = 5;
    uint256 private constant SCORE_LIMIT = 50;

    function run(
        RuleSet rules,
        uint256 place,
        Shuffle memory deck,
        function(Shuffle memory, uint256) internal view returns (Card) cardAt
    ) internal view returns (Walk memory walk) {
        walk.talent = STARTING_TALENT;
        Card card = cardAt(deck, place);
        while (!play(walk, rules, card)) {
            place = ((place * card.c() + card.m() - 1) % deck.size) + 1;
            card = cardAt(deck, place);
        }
        walk.revealer = walk.winner = card.id();
        if (walk.rounds > walk.magnetsUntil || card.isOf(Guild.God) || card.isOf(Guild.Bandit)) return walk;
        Card before = cardAt(deck, place == 1 ? deck.size : place - 1);
        _rob(walk, before, cardAt(deck, place == deck.size ? 1 : place + 1));
    }

    function play(Walk memory walk, RuleSet rules, Card card) internal pure returns (bool revealed) {
        walk.played[walk.rounds++] = card.id();
        if (card.isOf(Guild.God)) return true;
        if (card.isOf(Guild.Bandit)) walk.magnetsUntil = walk.rounds + (rules == RuleSet.Rulebook ? 3 : 8);
        if (!card.isOf(Guild.Enchant)) return _score(walk, card, card.power());
        if (rules == RuleSet.Advertised) return _score(walk, card, 2 * card.power());
        return _score(walk, card, card.power()) || _score(walk, card, card.power());
    }

    function _score(Walk memory walk, Card card, uint256 points) private pure returns (bool) {
        uint256 score = card.ability() == Ability.Talent ? walk.talent += points : walk.determination += points;
        if (walk.talent == walk.determination) walk.ending = Ending.Balance;
        else if (score > SCORE_LIMIT) walk.ending = Ending.Limit;
        else return false;
        return true;
    }

    function _rob(Walk memory walk, Card left, Card right) private pure {
        uint256 a = left.isOf(Guild.Bandit) ? left.id() : 0;
        uint256 b = right.isOf(Guild.Bandit) ? right.id() : 0;
        if (a > b) (a, b) = (b, a);
        if (b == 0) return;
        if (a == 0 || a == b) walk.winner = b;
        else (walk.winner, walk.coWinner) = (a, b);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Condition, Effect, Kind} from "../PepemonTypes.sol";
import {ActionCode} from "./ActionCode.sol";
import {PepemonStats} from "./PepemonStats.sol";

/// @dev The cards that one player lays down in one strike. A card is a hand of one, and hands add up as numbers.
/// There are seven buckets of 32 bits. From the lowest, six hold the special cards that count
///     always | if wounded | if first | if the foe is bare | under the strong move | under the normal move
/// and each of those is, from its lowest bit:
///     12 sum of `add` | 12 sum of `perCard` | 4 count of `double` | 4 count of `strong`
/// A plain card counts as an `add` that always holds, and also in the seventh bucket: 12 sum | 4 count.
/// Eight cards of at most 63 overflow no field.
/// A player's `sustain`, `grow` and `pierce` cards make a second hand, with the same six buckets, each of them
///     12 sum of `sustain` | 12 sum of `grow` | 4 count of `pierce`
type Hand is uint256;

using Hands for Hand global;

/// @title What cards do
/// @dev The arithmetic is unchecked because no field exceeds 12 bits.
library Hands {
    using SafeCast for bool;

    uint256 private constant CLEVER = 7;

    // The lowest bit of each bucket. `NEVER` is for a card whose condition cannot hold in this battle.
    uint256 private constant NEVER = 0;
    uint256 private constant ALWAYS = 1;
    uint256 private constant WOUNDED = 1 << 32;
    uint256 private constant FIRST = 1 << 64;
    uint256 private constant FOE_BARE = 1 << 96;
    uint256 private constant STRONG_MOVE = 1 << 128;
    uint256 private constant NORMAL_MOVE = 1 << 160;
    uint256 private constant PLAIN_SHIFT = 192;
    uint256 private constant BUCKET_MASK = 0xffffffff;
    uint256 private constant CONDITIONAL_BUCKETS = (1 << 192) - (1 << 32);

    // Within a bucket.
    uint256 private constant SUM_BITS = 12;
    uint256 private constant ADDS = 0x00000fff;
    uint256 private constant PER_CARDS = 0x00fff000;
    uint256 private constant DOUBLES = 0x0f000000;
    uint256 private constant STRONGS = 0xf0000000;
    uint256 private constant ONE_DOUBLE = 0x01000000;
    uint256 private constant ONE_STRONG = 0x10000000;

    /// @notice A card as it acts for `own` against `foe`. Conditions that only depend on the Pepemon are decided here.
    function ofCard(
        ActionCode card,
        PepemonStats own,
        PepemonStats foe
    ) internal pure returns (Hand hand, bool defends) {
        Kind kind = card.kind();
        defends = kind == Kind.Defense || kind == Kind.SpecialDefense;
        hand = kind < Kind.SpecialOffense ? _plain(card) : _special(card, defends ? foe : own, foe);
    }

    function haveConditions(Hand offense, Hand defense) internal pure returns (bool) {
        return (Hand.unwrap(offense) | Hand.unwrap(defense)) & CONDITIONAL_BUCKETS != 0;
    }

    /// @notice Makes the cards whose condition holds in this strike count as if they had none.
    /// @param opening Whether this is the turn's first strike.
    function applyConditions(
        Hand offense,
        Hand defense,
        bool attackerWounded,
        bool defenderWounded,
        bool opening
    ) internal pure returns (Hand, Hand) {
        offense = offense.activate(_bucketsBeforeMove(attackerWounded, opening, defense));
        uint256 move = offense.callsForStrongMove() ? STRONG_MOVE : NORMAL_MOVE;
        defense = defense.activate(_bucketsBeforeMove(defenderWounded, !opening, offense) | move);
        return (offense.activate(move), defense);
    }

    /// @notice The buckets whose condition holds for a player once the move is known, as `activate` takes them.
    /// @param foeHand The other player's first hand in this strike.
    function holding(bool wounded, bool first, Hand foeHand, bool strong) internal pure returns (uint256) {
        return _bucketsBeforeMove(wounded, first, foeHand) | (strong ? STRONG_MOVE : NORMAL_MOVE);
    }

    /// @notice Adds some buckets, given by their lowest bits, to the bucket that always counts.
    /// @dev The remainder adds up the buckets, as the remainder by 9 adds up decimal digits.
    function activate(Hand hand, uint256 buckets) internal pure returns (Hand) {
        unchecked {
            return Hand.wrap(Hand.unwrap(hand) + ((Hand.unwrap(hand) & (buckets * BUCKET_MASK)) % BUCKET_MASK));
        }
    }

    function callsForStrongMove(Hand hand) internal pure returns (bool) {
        return Hand.unwrap(hand) & STRONGS != 0;
    }

    /// @notice What the hand adds to the move's power, or to the Pepemon's defense.
    function total(Hand hand) internal pure returns (uint256 sum) {
        sum = Hand.unwrap(hand) & ADDS;
        unchecked {
            if (Hand.unwrap(hand) & (PER_CARDS | DOUBLES) != 0) sum += _bonusOfPlainCards(Hand.unwrap(hand));
        }
    }

    /// @notice The active effects of a second hand, which is the one with the `sustain`, `grow` and `pierce` cards.
    function lastingEffects(Hand hand) internal pure returns (uint256 sustain, uint256 grow, bool pierce) {
        uint256 fields = Hand.unwrap(hand);
        return (fields & ADDS, (fields & PER_CARDS) >> SUM_BITS, fields & DOUBLES != 0);
    }

    function _bonusOfPlainCards(uint256 hand) private pure returns (uint256) {
        uint256 plain = hand >> PLAIN_SHIFT;
        unchecked {
            uint256 perCard = ((hand & PER_CARDS) >> SUM_BITS) * (plain >> SUM_BITS);
            return hand & DOUBLES == 0 ? perCard : perCard + (plain & ADDS);
        }
    }

    function _bucketsBeforeMove(bool wounded, bool first, Hand foeHand) private pure returns (uint256) {
        bool foeBare = Hand.unwrap(foeHand) >> PLAIN_SHIFT == 0;
        unchecked {
            return (wounded.toUint() * WOUNDED) | (first.toUint() * FIRST) | (foeBare.toUint() * FOE_BARE);
        }
    }

    function _plain(ActionCode card) private pure returns (Hand) {
        uint256 amount = card.amount();
        return Hand.wrap((((1 << SUM_BITS) | amount) << PLAIN_SHIFT) | amount);
    }

    /// @param attacker The Pepemon whose moves the card applies to: its owner's for an offense card, the foe's for a
    /// defense card.
    function _special(ActionCode card, PepemonStats attacker, PepemonStats foe) private pure returns (Hand) {
        unchecked {
            return Hand.wrap(_effect(card) * _bucket(card, attacker, foe));
        }
    }

    function _effect(ActionCode card) private pure returns (uint256) {
        Effect effect = card.effect();
        if (effect == Effect.Add || effect == Effect.Sustain) return card.amount();
        if (effect == Effect.PerCard || effect == Effect.Grow) return uint256(card.amount()) << SUM_BITS;
        return effect == Effect.Strong ? ONE_STRONG : ONE_DOUBLE;
    }

    function _bucket(ActionCode card, PepemonStats attacker, PepemonStats foe) private pure returns (uint256) {
        Condition when = card.when();
        if (when == Condition.Always) return ALWAYS;
        if (when == Condition.Wounded) return WOUNDED;
        if (when == Condition.First) return FIRST;
        if (when == Condition.FoeBare) return FOE_BARE;
        if (when == Condition.FoeClever) return foe.intelligence() >= CLEVER ? ALWAYS : NEVER;
        if (when == Condition.FoeType) return foe.element() == card.element() ? ALWAYS : NEVER;
        if (when == Condition.StrongMove) return STRONG_MOVE;
        return
            (attacker.strongElement() == card.element() ? STRONG_MOVE : NEVER) |
            (attacker.normalElement() == card.element() ? NORMAL_MOVE : NEVER);
    }
}

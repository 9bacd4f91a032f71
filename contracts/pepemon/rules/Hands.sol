// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Condition, Effect, Kind} from "../PepemonTypes.sol";
import {ActionCode} from "./ActionCode.sol";
import {PepemonStats} from "./PepemonStats.sol";

/// @dev The cards that one player lays down in one strike. A card is a hand of one, and hands add up as numbers.
/// There are seven lanes of 32 bits. From the lowest, six hold the special cards that count
///     always | if wounded | if first | if the foe is bare | under the strong move | under the normal move
/// and each of those is, from its lowest bit:
///     12 sum of `add` | 12 sum of `perCard` | 4 count of `double` | 4 count of `strong`
/// The seventh holds the plain cards: 12 sum | 4 count. Eight cards of at most 63 overflow no field.
type Hand is uint256;

/// @dev The conditions that hold for one player in one strike: all ones in the lanes that count, zero elsewhere.
type Lanes is uint256;

using Hands for Hand global;

/// @title What cards do
/// @dev The arithmetic is unchecked because no field exceeds 12 bits.
library Hands {
    using SafeCast for bool;

    uint256 private constant CLEVER = 7;

    // The lowest bit of each lane. `NEVER` is for a card whose condition cannot hold in this battle.
    uint256 private constant NEVER = 0;
    uint256 private constant ALWAYS = 1;
    uint256 private constant WOUNDED = 1 << 32;
    uint256 private constant FIRST = 1 << 64;
    uint256 private constant FOE_BARE = 1 << 96;
    uint256 private constant STRONG_MOVE = 1 << 128;
    uint256 private constant NORMAL_MOVE = 1 << 160;
    uint256 private constant PLAIN_SHIFT = 192;
    uint256 private constant WHOLE_LANE = 0xffffffff;

    uint256 private constant SUM_BITS = 12;
    uint256 private constant SUM_MASK = 0xfff;
    uint256 private constant ONE_DOUBLE = 1 << 24;
    uint256 private constant ONE_STRONG = 1 << 28;

    /// @notice A card as it acts for `own` against `foe`. Conditions that only depend on the Pepemon are decided here.
    function ofCard(
        ActionCode card,
        PepemonStats own,
        PepemonStats foe
    ) internal pure returns (Hand offense, Hand defense) {
        Kind kind = card.kind();
        if (kind == Kind.Offense) offense = _plain(card);
        else if (kind == Kind.Defense) defense = _plain(card);
        else if (kind == Kind.SpecialOffense) offense = _special(card, own, foe);
        else defense = _special(card, foe, foe);
    }

    /// @notice The lanes that count before the move is chosen.
    function lanesBeforeMove(bool wounded, bool first, Hand foeHand) internal pure returns (Lanes) {
        bool foeBare = Hand.unwrap(foeHand) >> PLAIN_SHIFT == 0;
        unchecked {
            uint256 lanes =
                ALWAYS | (wounded.toUint() * WOUNDED) | (first.toUint() * FIRST) | (foeBare.toUint() * FOE_BARE);
            return Lanes.wrap(lanes * WHOLE_LANE);
        }
    }

    function callsForStrongMove(Hand hand, Lanes lanes) internal pure returns (bool) {
        return _effects(hand, Lanes.unwrap(lanes)) >= ONE_STRONG;
    }

    /// @notice What the hand adds to the move's power, or to the Pepemon's defense.
    function total(Hand hand, Lanes lanes, bool strongMove) internal pure returns (uint256) {
        uint256 moveLane = strongMove ? STRONG_MOVE * WHOLE_LANE : NORMAL_MOVE * WHOLE_LANE;
        uint256 effects = _effects(hand, Lanes.unwrap(lanes) | moveLane);
        uint256 plainSum = (Hand.unwrap(hand) >> PLAIN_SHIFT) & SUM_MASK;
        uint256 plainCount = Hand.unwrap(hand) >> (PLAIN_SHIFT + SUM_BITS);
        bool doubled = effects & (ONE_STRONG - ONE_DOUBLE) != 0;
        unchecked {
            return
                (plainSum << doubled.toUint()) + (effects & SUM_MASK) + ((effects >> SUM_BITS) & SUM_MASK) * plainCount;
        }
    }

    /// @dev Adds up the chosen lanes, as the remainder by 9 adds up decimal digits.
    function _effects(Hand hand, uint256 lanes) private pure returns (uint256) {
        return (Hand.unwrap(hand) & lanes) % WHOLE_LANE;
    }

    function _plain(ActionCode card) private pure returns (Hand) {
        return Hand.wrap(((1 << SUM_BITS) | uint256(card.amount())) << PLAIN_SHIFT);
    }

    /// @param attacker Whose moves the card meets: its owner's for an offense card, the foe's for a defense card.
    function _special(ActionCode card, PepemonStats attacker, PepemonStats foe) private pure returns (Hand) {
        unchecked {
            return Hand.wrap(_effect(card) * _lane(card, attacker, foe));
        }
    }

    function _effect(ActionCode card) private pure returns (uint256) {
        Effect effect = card.effect();
        if (effect == Effect.Add) return card.amount();
        if (effect == Effect.PerCard) return uint256(card.amount()) << SUM_BITS;
        return effect == Effect.Double ? ONE_DOUBLE : ONE_STRONG;
    }

    function _lane(ActionCode card, PepemonStats attacker, PepemonStats foe) private pure returns (uint256) {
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

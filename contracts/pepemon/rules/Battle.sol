// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {ActionCode, ActionCodes} from "./ActionCode.sol";
import {Hand, Hands} from "./Hands.sol";
import {Lasting} from "./Lasting.sol";
import {PepemonStats} from "./PepemonStats.sol";
import {Piles} from "./Piles.sol";

/// @notice What a player brings to a battle.
/// @param faces The deck's different cards, as one `ActionCode` after another.
/// @param pile For each card of the deck, its index in `faces`.
struct Loadout {
    PepemonStats stats;
    bytes faces;
    bytes pile;
}

/// @title The rules of a battle
/// @dev Takes loadouts that `DesignRules` and `Decks` have passed. With those, no number here exceeds 19 bits, which is
/// why the arithmetic is unchecked.
library Battle {
    struct Fighter {
        uint256 hp;
        uint256 woundedAt;
        uint256 intelligence;
        uint256 defense;
        uint256 normalPower;
        uint256 strongPower;
        bytes pile;
        Hand[] faces;
        // This turn's cards.
        Hand offenseHand;
        Hand defenseHand;
        Lasting lasting;
        // This fighter's latest strike. The rules never read these; they let a test follow the battle.
        bool struckStrong;
        uint256 struckWith;
        uint256 struckAgainst;
    }

    /// @param faster The player who always strikes first, or `COIN`.
    /// @param hasLasting Whether either deck has a `sustain`, `grow` or `pierce` card.
    struct State {
        Fighter player0;
        Fighter player1;
        uint256 faster;
        uint256 turns;
        bool hasLasting;
    }

    uint256 private constant TURNS_PER_SHUFFLE = 5;
    uint256 private constant COIN = 2;

    /// @notice Plays to the end, which comes within 500 turns because every strike takes at least 1 HP.
    function play(State memory state, bytes32 streamKey) internal pure {
        bool over = false;
        while (!over) (, over) = playTurn(state, RandomStream.word(streamKey, state.turns));
    }

    /// @notice The battle shuffles copies of the piles, so a loadout can be used again.
    function start(Loadout memory player0, Loadout memory player1) internal pure returns (State memory state) {
        _prepare(state.player0, player0, player1.stats);
        _prepare(state.player1, player1, player0.stats);
        state.faster = _faster(player0.stats, player1.stats);
        state.hasLasting = state.player0.lasting.faces.length != 0 || state.player1.lasting.faces.length != 0;
    }

    /// @notice Plays one turn, with all its chance taken from `word`.
    /// @return first The player who struck first.
    /// @return over Whether a Pepemon has fallen.
    function playTurn(State memory state, uint256 word) internal pure returns (uint256 first, bool over) {
        (Fighter memory opener, Fighter memory answerer) = (state.player0, state.player1);
        bool hasLasting = state.hasLasting;
        unchecked {
            uint256 turnsSinceShuffle = state.turns++ % TURNS_PER_SHUFFLE;
            word = _draw(opener, turnsSinceShuffle, word);
            word = _draw(answerer, turnsSinceShuffle, word);
            if (hasLasting) {
                _drawLasting(opener, turnsSinceShuffle);
                _drawLasting(answerer, turnsSinceShuffle);
            }
        }
        first = state.faster == COIN ? word % 2 : state.faster;
        if (first == 1) (opener, answerer) = (answerer, opener);
        over = _strike(opener, answerer, true, hasLasting) || _strike(answerer, opener, false, hasLasting);
    }

    /// @notice The player left standing in a battle that is over.
    function winner(State memory state) internal pure returns (uint8) {
        return state.player0.hp == 0 ? 1 : 0;
    }

    function _draw(
        Fighter memory fighter,
        uint256 turnsSinceShuffle,
        uint256 word
    ) private pure returns (uint256 rest) {
        uint256 count = fighter.intelligence;
        unchecked {
            uint256 drawn = turnsSinceShuffle * count;
            (fighter.offenseHand, fighter.defenseHand, rest) = Piles.draw(
                fighter.pile,
                fighter.faces,
                drawn,
                count,
                word
            );
        }
    }

    function _drawLasting(Fighter memory fighter, uint256 turnsSinceShuffle) private pure {
        unchecked {
            fighter.lasting.beginTurn(fighter.pile, turnsSinceShuffle * fighter.intelligence, fighter.intelligence);
        }
    }

    function _strike(
        Fighter memory attacker,
        Fighter memory defender,
        bool opening,
        bool hasLasting
    ) private pure returns (bool fell) {
        (bool strong, uint256 attack, uint256 stopped) = _playHands(attacker, defender, opening);
        unchecked {
            if (hasLasting) {
                uint256 bonus;
                (bonus, stopped) = _playLasting(attacker, defender, opening, strong, stopped);
                attack += bonus;
            }
            attack += strong ? attacker.strongPower : attacker.normalPower;
            stopped += defender.defense;
            (attacker.struckStrong, attacker.struckWith, attacker.struckAgainst) = (strong, attack, stopped);

            uint256 damage = 1;
            if (attack > stopped) damage = attack - stopped;
            uint256 hp = defender.hp;
            if (damage >= hp) (damage, fell) = (hp, true);
            defender.hp = hp - damage;
        }
    }

    /// @dev The move, and what the first hands add to its power and to the defender's own defense.
    function _playHands(
        Fighter memory attacker,
        Fighter memory defender,
        bool opening
    ) private pure returns (bool strong, uint256 attack, uint256 stopped) {
        (Hand offense, Hand defense) = (attacker.offenseHand, defender.defenseHand);
        if (Hands.haveConditions(offense, defense)) {
            (offense, defense) = Hands.applyConditions(
                offense,
                defense,
                _isWounded(attacker),
                _isWounded(defender),
                opening
            );
        }
        return (offense.callsForStrongMove(), offense.total(), defense.total());
    }

    /// @param stopped The damage that the defender's first hand blocks.
    /// @return bonus What the attacker's lasting cards add.
    /// @return allStopped The damage that all the defender's cards block, after any `pierce`.
    function _playLasting(
        Fighter memory attacker,
        Fighter memory defender,
        bool opening,
        bool strong,
        uint256 stopped
    ) private pure returns (uint256 bonus, uint256 allStopped) {
        uint256 holding = Hands.holding(_isWounded(defender), !opening, attacker.offenseHand, strong);
        (allStopped, ) = defender.lasting.defense.play(holding);
        holding = Hands.holding(_isWounded(attacker), opening, defender.defenseHand, strong);
        bool pierces;
        (bonus, pierces) = attacker.lasting.offense.play(holding);
        unchecked {
            allStopped += stopped;
            if (pierces) allStopped /= 2;
        }
    }

    function _isWounded(Fighter memory fighter) private pure returns (bool) {
        return fighter.hp <= fighter.woundedAt;
    }

    function _prepare(Fighter memory fighter, Loadout memory loadout, PepemonStats foe) private pure {
        PepemonStats stats = loadout.stats;
        fighter.hp = stats.hp();
        fighter.woundedAt = fighter.hp / 2;
        fighter.intelligence = stats.intelligence();
        fighter.defense = stats.defense();
        fighter.normalPower = stats.normalPower();
        fighter.strongPower = stats.strongPower();
        fighter.pile = bytes.concat(loadout.pile);

        bytes memory cards = loadout.faces;
        unchecked {
            uint256 count = cards.length / ActionCodes.BYTES;
            Hand[] memory faces = new Hand[](2 * count);
            fighter.faces = faces;
            for (uint256 i = 0; i < count; ++i) {
                ActionCode card = ActionCodes.get(cards, i);
                (Hand hand, bool defends) = Hands.ofCard(card, stats, foe);
                (card.isOfSecondHand() ? _lastingFaces(fighter) : faces)[2 * i + SafeCast.toUint(defends)] = hand;
            }
        }
    }

    function _lastingFaces(Fighter memory fighter) private pure returns (Hand[] memory) {
        if (fighter.lasting.faces.length == 0) fighter.lasting.faces = new Hand[](fighter.faces.length);
        return fighter.lasting.faces;
    }

    function _faster(PepemonStats stats0, PepemonStats stats1) private pure returns (uint256) {
        if (stats0.speed() != stats1.speed()) return stats0.speed() > stats1.speed() ? 0 : 1;
        if (stats0.intelligence() == stats1.intelligence()) return COIN;
        return stats0.intelligence() > stats1.intelligence() ? 0 : 1;
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Hand} from "./Hands.sol";
import {Piles} from "./Piles.sol";

/// @dev A player's `sustain`, `grow` and `pierce` cards in one role: attacking or defending.
/// @param hand Those of this turn.
/// @param sustained What the cards played since the last shuffle add.
/// @param grown What the cards played in the whole battle add.
struct Role {
    Hand hand;
    uint256 sustained;
    uint256 grown;
}

/// @param faces As `Piles` takes them, with every other card blank. Empty if the deck has no such card.
struct Lasting {
    Hand[] faces;
    Role offense;
    Role defense;
}

using LastingLib for Lasting global;
using LastingLib for Role global;

/// @title The second hand, of `sustain`, `grow` and `pierce` cards
/// @dev One word has no room for all effects. In a hand of their own, these effects cost almost no gas in a battle that
/// has none. The arithmetic is unchecked because 500 turns of eight cards of 63 stay below 2^18.
library LastingLib {
    /// @notice Reads the `count` cards that were just drawn, from position `drawn` on. `drawn` is 0 after a shuffle.
    function beginTurn(Lasting memory lasting, bytes memory pile, uint256 drawn, uint256 count) internal pure {
        if (lasting.faces.length == 0) return;
        (Role memory offense, Role memory defense) = (lasting.offense, lasting.defense);
        if (drawn == 0) (offense.sustained, defense.sustained) = (0, 0);
        (offense.hand, defense.hand) = Piles.sum(pile, lasting.faces, drawn, count);
    }

    /// @notice Plays this turn's cards of a role.
    /// @param holding The conditions that hold, from `Hands.holding`.
    /// @return bonus What these cards and the earlier ones add to the strike.
    /// @return pierces Whether a `pierce` card acts.
    function play(Role memory role, uint256 holding) internal pure returns (uint256 bonus, bool pierces) {
        uint256 sustain;
        uint256 grow;
        (sustain, grow, pierces) = role.hand.activate(holding).lastingEffects();
        unchecked {
            bonus = (role.sustained += sustain) + (role.grown += grow);
        }
    }
}

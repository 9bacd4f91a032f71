// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IBattleEngine} from "./IBattleEngine.sol";
import {Battle, Loadout} from "./rules/Battle.sol";
import {DeckVersion} from "./state/DeckVersions.sol";

/// @title The one copy of the battle's code, which every mode calls
contract BattleEngine is IBattleEngine {
    /// @inheritdoc IBattleEngine
    function fight(address deck0, address deck1, bytes32 streamKey) external view returns (FightResult memory) {
        (, Loadout memory player0) = DeckVersion.wrap(deck0).loadout();
        (, Loadout memory player1) = DeckVersion.wrap(deck1).loadout();
        Battle.State memory state = Battle.start(player0, player1);
        Battle.play(state, streamKey);
        return
            FightResult(Battle.winner(state), uint16(state.turns), uint16(state.player0.hp), uint16(state.player1.hp));
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DynamicBufferLib} from "solady/src/utils/DynamicBufferLib.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {Battle, Loadout} from "../../pepemon/rules/Battle.sol";

/// @notice Follows the production battle turn by turn.
/// @dev A trace is bytes because a thousand of them decode slowly as structs. For each turn: the first striker (1 byte),
/// both hands (1 a card), and for each strike: strong (1), attack (3), defense (3), the defender's HP (2).
contract BattleHarness {
    using Battle for Battle.State;
    using DynamicBufferLib for DynamicBufferLib.DynamicBuffer;

    function traceWords(
        Loadout memory a,
        Loadout memory b,
        uint256[] calldata words
    ) external pure returns (uint8, bytes memory) {
        Battle.State memory state = Battle.start(a, b);
        DynamicBufferLib.DynamicBuffer memory trace;
        while (!_isOver(state)) trace.p(_turn(state, words[state.turns]));
        return (state.winner(), trace.data);
    }

    function traceStream(Loadout memory a, Loadout memory b, bytes32 key) external pure returns (uint8, bytes memory) {
        Battle.State memory state = Battle.start(a, b);
        DynamicBufferLib.DynamicBuffer memory trace;
        while (!_isOver(state)) trace.p(_turn(state, RandomStream.word(key, state.turns)));
        return (state.winner(), trace.data);
    }

    function play(Loadout memory a, Loadout memory b, bytes32 key) external pure returns (uint8 winner, uint256 turns) {
        Battle.State memory state = Battle.start(a, b);
        state.play(key);
        return (state.winner(), state.turns);
    }

    function _turn(Battle.State memory state, uint256 word) private pure returns (bytes memory log) {
        uint256 sinceShuffle = state.turns % 5;
        (uint256 first, bool over) = state.playTurn(word);
        require(over == _isOver(state), "over is wrong");
        (Battle.Fighter memory a, Battle.Fighter memory b) = (state.player0, state.player1);
        log = abi.encodePacked(uint8(first), _hand(a, sinceShuffle), _hand(b, sinceShuffle));
        if (first == 1) (a, b) = (b, a);
        log = bytes.concat(log, _strike(a, b));
        if (b.hp != 0) log = bytes.concat(log, _strike(b, a));
        else require(a.hp != 0, "the fallen answered");
    }

    function _hand(Battle.Fighter memory fighter, uint256 sinceShuffle) private pure returns (bytes memory hand) {
        hand = new bytes(fighter.intelligence);
        for (uint256 i = 0; i < hand.length; ++i) hand[i] = fighter.pile[sinceShuffle * hand.length + i];
    }

    function _strike(Battle.Fighter memory by, Battle.Fighter memory foe) private pure returns (bytes memory) {
        return abi.encodePacked(by.struckStrong, uint24(by.struckWith), uint24(by.struckAgainst), uint16(foe.hp));
    }

    function _isOver(Battle.State memory state) private pure returns (bool) {
        return state.player0.hp == 0 || state.player1.hp == 0;
    }
}

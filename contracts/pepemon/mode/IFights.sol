// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {IBattleEngine} from "../IBattleEngine.sol";

/// @title A game mode's battles
interface IFights {
    /// @notice The contract that fights this mode's battles. It never changes. Check its code as well as the mode's.
    function BATTLE_ENGINE() external view returns (IBattleEngine);
}

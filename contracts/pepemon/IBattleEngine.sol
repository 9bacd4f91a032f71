// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Fights one Pepemon battle
/// @notice The arena, the league and tournaments all call this contract. It has no storage and no owner, so the same
/// decks and key give the same result for ever.
interface IBattleEngine {
    /// @param winner 0 or 1.
    /// @param hp0 What player 0's Pepemon had left.
    struct FightResult {
        uint8 winner;
        uint16 turns;
        uint16 hp0;
        uint16 hp1;
    }

    /// @notice Plays a whole battle between two decks, with all its chance taken from `streamKey`.
    /// @dev Each deck is the address at which `Decks` or `HouseDecks` stored it: see `DeckVersions.find`. Decks are
    /// checked when they are stored, so the result means nothing for any other address.
    function fight(address deck0, address deck1, bytes32 streamKey) external view returns (FightResult memory);
}

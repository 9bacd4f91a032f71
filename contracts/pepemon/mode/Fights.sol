// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IEntropy} from "../../entropy/IEntropy.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {IDecks} from "../IDecks.sol";
import {Battle, Loadout} from "../rules/Battle.sol";
import {DeckVersion, DeckVersions} from "../state/DeckVersions.sol";

/// @title What every way of playing Pepemon shares: decks, chance and the fight
/// @notice A mode decides who meets whom, keeps its own records, and says who is paid. It fixes everything that can
/// move a result before it takes a ticket, and later either fights on that ticket's seed or, once the seed has expired,
/// releases what waited on it.
abstract contract Fights {
    /// @param winner 0 or 1.
    /// @param hp0 What player 0's Pepemon had left.
    struct FightResult {
        uint8 winner;
        uint16 turns;
        uint16 hp0;
        uint16 hp1;
    }

    IDecks internal immutable DECKS;
    IEntropy internal immutable ENTROPY;

    /// @notice A game was to be ended without a fight, but its seed is still to come or is ready.
    error SeedHasNotExpired(uint48 ticket);

    constructor(IDecks decks, IEntropy entropy) {
        DECKS = decks;
        ENTROPY = entropy;
    }

    /// @dev Keeps the ticket's seed for good, and binds it to one game of this contract. Reverts unless it is ready.
    /// @param domain The tag of this use of a seed, such as `RandomStream.BATTLE`.
    function _streamKey(bytes32 domain, uint256 gameId, uint48 ticket) internal returns (bytes32) {
        return RandomStream.key(domain, block.chainid, address(this), gameId, ENTROPY.keep(ticket));
    }

    function _requireExpired(uint48 ticket) internal view {
        require(ENTROPY.status(ticket) == IEntropy.Status.Expired, SeedHasNotExpired(ticket));
    }

    /// @dev Reverts, naming the card, unless the owner of a version that `DECKS.pin` gave still holds all of it.
    function _requireWhole(uint32 versionId, uint32 departures) internal view {
        uint256 cardId = DECKS.missingCardSince(versionId, departures);
        if (cardId != 0) revert IDecks.CardNotHeld(cardId, _playerOf(versionId));
    }

    function _playerOf(uint32 versionId) internal view returns (address) {
        return _version(versionId).owner();
    }

    function _loadoutOf(uint32 versionId) internal view returns (address account, Loadout memory loadout) {
        return _version(versionId).loadout();
    }

    /// @dev One whole battle. The loadouts stay as they are, so they can fight again under another key.
    function _fight(
        Loadout memory player0,
        Loadout memory player1,
        bytes32 streamKey
    ) internal pure returns (FightResult memory) {
        Battle.State memory state = Battle.start(player0, player1);
        Battle.play(state, streamKey);
        return
            FightResult(Battle.winner(state), uint16(state.turns), uint16(state.player0.hp), uint16(state.player1.hp));
    }

    function _version(uint32 versionId) private view returns (DeckVersion) {
        return DeckVersions.find(address(DECKS), versionId);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Limits} from "../../common/Limits.sol";
import {IEntropy} from "../../entropy/IEntropy.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {IBattleEngine} from "../IBattleEngine.sol";
import {IDecks} from "../IDecks.sol";
import {DeckVersion, DeckVersions} from "../state/DeckVersions.sol";
import {IFights} from "./IFights.sol";

/// @title Base contract of every Pepemon game mode: decks, randomness and the fight
/// @notice A mode decides who meets whom, keeps its own records, and says who is paid. It fixes everything that can
/// move a result before it takes a ticket, and later either fights on that ticket's seed or, once the seed has expired,
/// releases what waited on it.
abstract contract Fights is IFights {
    /// @inheritdoc IFights
    IBattleEngine public immutable BATTLE_ENGINE;
    IDecks internal immutable DECKS;
    IEntropy internal immutable ENTROPY;

    /// @notice A game was to be ended without a fight, but its seed is still to come or is ready.
    error SeedHasNotExpired(uint48 ticket);

    constructor(IDecks decks, IEntropy entropy, IBattleEngine engine) {
        Limits.checkContract(address(engine));
        BATTLE_ENGINE = engine;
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

    function _fight(
        DeckVersion deck0,
        DeckVersion deck1,
        bytes32 streamKey
    ) internal view returns (IBattleEngine.FightResult memory) {
        return BATTLE_ENGINE.fight(DeckVersion.unwrap(deck0), DeckVersion.unwrap(deck1), streamKey);
    }

    function _version(uint32 versionId) internal view returns (DeckVersion) {
        return DeckVersions.find(address(DECKS), versionId);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Paging} from "../../common/Paging.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {IArena} from "../IArena.sol";
import {IBattleEngine} from "../IBattleEngine.sol";
import {DeckVersion} from "../state/DeckVersions.sol";
import {IdList} from "../state/IdLists.sol";
import {Challenges} from "./Challenges.sol";

/// @title Battles, from an accepted challenge to its result
/// @notice Battle ids count from 1. Player 0 made the challenge, and player 1 accepted it.
abstract contract Battles is Challenges {
    /// @dev One slot. The challenge has both players, and player 0's deck.
    /// @param place Its position in the list of unsettled battles.
    struct BattleRecord {
        BattleStatus status;
        uint32 challengeId;
        uint32 versionId1;
        uint48 ticket;
        uint32 startedAt;
        uint32 place;
        uint8 winner;
        uint16 turns;
        uint16 hp0;
        uint16 hp1;
    }

    /// @inheritdoc IArena
    uint32 public battleCount;
    mapping(uint256 battleId => BattleRecord) private _battles;
    mapping(address player => IdList) private _battleIds;
    IdList private _unsettledIds;

    /// @inheritdoc IArena
    function acceptChallenge(
        uint256 challengeId,
        uint256 deckId,
        uint256 challengerVersionId
    ) external payable returns (uint256) {
        _requireFee(ENTRY_FEE);
        Challenge storage open = _open(challengeId);
        require(msg.sender == open.opponent, NotOpponent(challengeId, msg.sender));
        require(block.timestamp < open.expiresAt, ChallengeHasExpired(challengeId, open.expiresAt));
        require(challengerVersionId == open.versionId, ChallengeDeckDiffers(open.versionId));
        _requireWhole(open.versionId, open.departures);
        (uint32 versionId, ) = DECKS.pin(msg.sender, deckId);

        open.status = ChallengeStatus.Accepted;
        emit ChallengeClosed(challengeId, ChallengeStatus.Accepted);
        return open.battleId = _start(uint32(challengeId), _playerOf(open.versionId), versionId);
    }

    /// @inheritdoc IArena
    function settle(uint256 battleId) external {
        BattleRecord storage record = _unsettled(battleId);
        bytes32 key = _streamKey(RandomStream.BATTLE, battleId, record.ticket);
        DeckVersion deck0 = _version(_challenges[record.challengeId].versionId);

        IBattleEngine.FightResult memory result = _fight(deck0, _version(record.versionId1), key);
        (record.winner, record.turns, record.hp0, record.hp1) = (result.winner, result.turns, result.hp0, result.hp1);
        (address player0, address player1) = _close(record, BattleStatus.Fought);
        emit BattleSettled(battleId, result.winner == 0 ? player0 : player1, BattleStatus.Fought);
        _payFees(msg.sender, 2 * ENTRY_FEE);
    }

    /// @inheritdoc IArena
    function forfeit(uint256 battleId) external {
        BattleRecord storage record = _unsettled(battleId);
        _requireExpired(record.ticket);
        if (ENTROPY.refundsOnExpiry()) {
            (address player0, address player1) = _close(record, BattleStatus.Refunded);
            emit BattleSettled(battleId, address(0), BattleStatus.Refunded);
            _payFees(player0, ENTRY_FEE);
            _payFees(player1, ENTRY_FEE);
        } else {
            (address winner, ) = _close(record, BattleStatus.Forfeited);
            emit BattleSettled(battleId, winner, BattleStatus.Forfeited);
            _payFees(msg.sender, 2 * ENTRY_FEE);
        }
    }

    /// @inheritdoc IArena
    function battles(uint256 from, uint256 count) external view returns (BattleView[] memory page) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, battleCount);
        page = new BattleView[](length);
        for (uint256 i = 0; i < length; ++i) page[i] = battle(first + i);
    }

    /// @inheritdoc IArena
    function battleCountOf(address account) external view returns (uint256) {
        return _battleIds[account].size();
    }

    /// @inheritdoc IArena
    function battlesOf(
        address account,
        uint256 offset,
        uint256 count
    ) external view returns (BattleView[] memory page) {
        uint256[] memory ids = _battleIds[account].page(offset, count);
        page = new BattleView[](ids.length);
        for (uint256 i = 0; i < ids.length; ++i) page[i] = battle(ids[i]);
    }

    /// @inheritdoc IArena
    function unsettledBattles(
        uint256 from,
        uint256 count
    ) external view returns (UnsettledBattle[] memory found, uint256 next) {
        uint256[] memory ids = _unsettledIds.page(from, count);
        found = new UnsettledBattle[](ids.length);
        for (uint256 i = 0; i < ids.length; ++i) found[i] = UnsettledBattle(ids[i], _battles[ids[i]].ticket);
        next = from + ids.length < _unsettledIds.size() ? from + ids.length : 0;
    }

    /// @inheritdoc IArena
    function battle(uint256 battleId) public view returns (BattleView memory shown) {
        BattleRecord storage record = _battles[battleId];
        require(record.status != BattleStatus.None, UnknownBattle(battleId));
        Challenge storage accepted = _challenges[record.challengeId];
        shown.id = battleId;
        shown.status = record.status;
        shown.players = [_playerOf(accepted.versionId), accepted.opponent];
        shown.versionIds = [accepted.versionId, record.versionId1];
        shown.ticket = record.ticket;
        shown.startedAt = record.startedAt;
        shown.challengeId = record.challengeId;
        shown.winner = record.winner;
        shown.turns = record.turns;
        shown.hp = [record.hp0, record.hp1];
    }

    /// @dev The caller is player 1. Both players hold all their decks' cards, and both fees are paid.
    function _start(uint32 challengeId, address player0, uint32 versionId1) private returns (uint32 battleId) {
        uint48 ticket = ENTROPY.nextTicket();
        battleId = ++battleCount;
        uint32 place = _unsettledIds.push(battleId);
        BattleRecord storage record = _battles[battleId];
        record.status = BattleStatus.Committed;
        record.challengeId = challengeId;
        record.versionId1 = versionId1;
        record.ticket = ticket;
        record.startedAt = uint32(block.timestamp);
        record.place = place;
        _battleIds[player0].push(battleId);
        _battleIds[msg.sender].push(battleId);
        emit BattleStarted(battleId, player0, msg.sender, ticket);
    }

    function _close(
        BattleRecord storage record,
        BattleStatus status
    ) private returns (address player0, address player1) {
        record.status = status;
        _battles[_unsettledIds.swapOut(record.place)].place = record.place;
        Challenge storage accepted = _challenges[record.challengeId];
        (player0, player1) = (_playerOf(accepted.versionId), accepted.opponent);
        _finish(accepted, player0);
    }

    function _unsettled(uint256 battleId) private view returns (BattleRecord storage record) {
        record = _battles[battleId];
        require(record.status != BattleStatus.None, UnknownBattle(battleId));
        require(record.status == BattleStatus.Committed, BattleAlreadySettled(battleId));
    }
}

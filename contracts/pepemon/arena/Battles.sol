// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Paging} from "../../common/Paging.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {IArena} from "../IArena.sol";
import {IBattleEngine} from "../IBattleEngine.sol";
import {Fees} from "../mode/Fees.sol";
import {Fights} from "../mode/Fights.sol";
import {Stakes} from "../mode/Stakes.sol";
import {DeckVersion} from "../state/DeckVersions.sol";
import {IdList} from "../state/IdLists.sol";
import {Ladder} from "./Ladder.sol";

/// @title Battles, from commitment to result
/// @notice Battle ids count from 1. Player 0 entered first, and player 1 joined last.
abstract contract Battles is Ladder, Fees, Stakes, Fights {
    /// @dev One slot. The players are the owners of the versions.
    /// @param gain0 The points that player 0 plays for, fixed at the start so that no settler can move them. Once
    /// the battle is settled, both are the points that moved.
    struct BattleRecord {
        BattleStatus status;
        uint32 versionId0;
        uint32 versionId1;
        uint48 ticket;
        uint32 startedAt;
        uint32 challengeId;
        uint8 gain0;
        uint8 gain1;
        uint8 winner;
        uint16 turns;
        uint16 hp0;
        uint16 hp1;
    }

    uint256 internal immutable ENTRY_FEE;

    /// @inheritdoc IArena
    uint32 public battleCount;
    /// @dev All battles up to this id are settled.
    uint32 private _settledUpTo;
    mapping(uint256 battleId => BattleRecord) private _battles;
    mapping(address player => IdList) private _battleIds;

    constructor(uint256 entryFee) {
        ENTRY_FEE = entryFee;
    }

    /// @inheritdoc IArena
    function settle(uint256 battleId) external {
        BattleRecord storage record = _unsettled(battleId);
        bytes32 key = _streamKey(RandomStream.BATTLE, battleId, record.ticket);
        (DeckVersion deck0, DeckVersion deck1) = (_version(record.versionId0), _version(record.versionId1));

        IBattleEngine.FightResult memory result = _fight(deck0, deck1, key);
        (record.turns, record.hp0, record.hp1) = (result.turns, result.hp0, result.hp1);
        _close(battleId, BattleStatus.Fought, result.winner, deck0.owner(), deck1.owner());
    }

    /// @inheritdoc IArena
    function forfeit(uint256 battleId) external {
        BattleRecord storage record = _unsettled(battleId);
        _requireExpired(record.ticket);
        _close(battleId, BattleStatus.Forfeited, 0, _playerOf(record.versionId0), _playerOf(record.versionId1));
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
        (uint256 first, uint256 length) = Paging.ofIds(
            from > _settledUpTo ? from : _settledUpTo + 1,
            count,
            battleCount
        );
        uint256 end = first + length;
        uint256 size = 0;
        for (uint256 id = first; id < end; ++id) if (_isUnsettled(id)) ++size;
        found = new UnsettledBattle[](size);
        for (uint256 id = end - 1; size != 0; --id) {
            if (_isUnsettled(id)) found[--size] = UnsettledBattle(id, _battles[id].ticket);
        }
        next = end <= battleCount ? end : 0;
    }

    /// @inheritdoc IArena
    function battle(uint256 battleId) public view returns (BattleView memory shown) {
        BattleRecord storage record = _battles[battleId];
        require(record.status != BattleStatus.None, UnknownBattle(battleId));
        shown.id = battleId;
        shown.status = record.status;
        shown.players = [_playerOf(record.versionId0), _playerOf(record.versionId1)];
        shown.versionIds = [record.versionId0, record.versionId1];
        shown.ticket = record.ticket;
        shown.startedAt = record.startedAt;
        shown.challengeId = record.challengeId;
        shown.stake = _stakeOf(record.challengeId);
        shown.winner = record.winner;
        shown.turns = record.turns;
        shown.hp = [record.hp0, record.hp1];
        if (record.status != BattleStatus.Committed)
            shown.ratingChange = record.winner == 0 ? record.gain0 : record.gain1;
    }

    /// @dev Both versions are whole, they belong to different players, and both fees are paid.
    function _start(uint32 versionId0, uint32 versionId1, uint32 challengeId) internal returns (uint32 battleId) {
        (address player0, address player1) = (_playerOf(versionId0), _playerOf(versionId1));
        uint48 ticket = ENTROPY.nextTicket();

        _skipSettled();
        battleId = ++battleCount;
        BattleRecord storage record = _battles[battleId];
        record.status = BattleStatus.Committed;
        record.versionId0 = versionId0;
        record.versionId1 = versionId1;
        record.ticket = ticket;
        record.startedAt = uint32(block.timestamp);
        record.challengeId = challengeId;
        if (challengeId == 0) {
            (record.gain0, record.gain1) = (_stakePoints(player0, player1), _stakePoints(player1, player0));
        }
        _battleIds[player0].push(battleId);
        _battleIds[player1].push(battleId);
        emit BattleStarted(battleId, player0, player1, ticket);
    }

    function _stakeOf(uint32 challengeId) internal view virtual returns (uint256);

    function _close(uint256 battleId, BattleStatus status, uint8 seat, address player0, address player1) private {
        (address winner, address loser) = seat == 0 ? (player0, player1) : (player1, player0);
        BattleRecord storage record = _battles[battleId];
        (record.status, record.winner) = (status, seat);
        uint32 challengeId = record.challengeId;
        if (challengeId == 0) {
            (uint8 points, uint8 unwon) = seat == 0 ? (record.gain0, record.gain1) : (record.gain1, record.gain0);
            points = _recordResult(winner, loser, points, unwon);
            (record.gain0, record.gain1) = (points, points);
        }
        emit BattleSettled(battleId, winner, status);
        _payFees(msg.sender, 2 * ENTRY_FEE);
        if (challengeId != 0) _payStakes(winner, 2 * _stakeOf(challengeId));
    }

    /// @dev Two steps for each new battle, so the mark catches up after a delay, and no call loops over history.
    function _skipSettled() private {
        uint32 mark = _settledUpTo;
        for (uint256 step = 0; step < 2 && _battles[mark + 1].status > BattleStatus.Committed; ++step) ++mark;
        _settledUpTo = mark;
    }

    function _isUnsettled(uint256 battleId) private view returns (bool) {
        return _battles[battleId].status == BattleStatus.Committed;
    }

    function _unsettled(uint256 battleId) private view returns (BattleRecord storage record) {
        record = _battles[battleId];
        require(record.status != BattleStatus.None, UnknownBattle(battleId));
        require(record.status == BattleStatus.Committed, BattleAlreadySettled(battleId));
    }
}

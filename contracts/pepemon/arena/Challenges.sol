// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Paging} from "../../common/Paging.sol";
import {IArena} from "../IArena.sol";
import {Fees} from "../mode/Fees.sol";
import {Fights} from "../mode/Fights.sol";
import {IdList} from "../state/IdLists.sol";

/// @title Challenges, until they are accepted or closed
/// @notice Challenge ids count from 1. Every way to end one without a battle returns the challenger's fee.
abstract contract Challenges is IArena, Fees, Fights {
    /// @dev Two slots. The challenger is the owner of the version.
    /// @param challengerPlace With `opponentPlace`, its position in each player's list of unfinished challenges.
    struct Challenge {
        ChallengeStatus status;
        address opponent;
        uint32 versionId;
        uint32 departures;
        uint40 expiresAt;
        uint32 battleId;
        uint32 challengerPlace;
        uint32 opponentPlace;
    }

    uint256 internal immutable ENTRY_FEE;
    uint32 internal immutable CHALLENGE_SECONDS;

    /// @inheritdoc IArena
    uint32 public challengeCount;
    mapping(uint256 challengeId => Challenge) internal _challenges;
    mapping(address player => mapping(bool incoming => IdList)) private _challengeIds;
    mapping(address player => IdList) private _unfinishedIds;

    constructor(uint256 entryFee, uint32 challengeSeconds) {
        ENTRY_FEE = entryFee;
        CHALLENGE_SECONDS = challengeSeconds;
    }

    /// @inheritdoc IArena
    function makeChallenge(address opponent, uint256 deckId) external payable returns (uint256) {
        _requireFee(ENTRY_FEE);
        require(opponent != address(0) && opponent != msg.sender, InvalidOpponent(opponent));
        (uint32 versionId, uint32 departures) = DECKS.pin(msg.sender, deckId);

        uint32 challengeId = ++challengeCount;
        _challenges[challengeId] = Challenge({
            status: ChallengeStatus.Open,
            opponent: opponent,
            versionId: versionId,
            departures: departures,
            expiresAt: uint40(block.timestamp) + CHALLENGE_SECONDS,
            battleId: 0,
            challengerPlace: _unfinishedIds[msg.sender].push(challengeId),
            opponentPlace: _unfinishedIds[opponent].push(challengeId)
        });
        _challengeIds[msg.sender][false].push(challengeId);
        _challengeIds[opponent][true].push(challengeId);
        emit ChallengeMade(challengeId, msg.sender, opponent);
        return challengeId;
    }

    /// @inheritdoc IArena
    function declineChallenge(uint256 challengeId) external {
        require(msg.sender == _open(challengeId).opponent, NotOpponent(challengeId, msg.sender));
        _refund(challengeId, ChallengeStatus.Declined);
    }

    /// @inheritdoc IArena
    function withdrawChallenge(uint256 challengeId) external {
        require(msg.sender == _playerOf(_open(challengeId).versionId), NotChallenger(challengeId, msg.sender));
        _refund(challengeId, ChallengeStatus.Withdrawn);
    }

    /// @inheritdoc IArena
    function expireChallenge(uint256 challengeId) external {
        uint256 expiresAt = _open(challengeId).expiresAt;
        require(block.timestamp >= expiresAt, ChallengeHasNotExpired(challengeId, expiresAt));
        _refund(challengeId, ChallengeStatus.Expired);
    }

    /// @inheritdoc IArena
    function challengeCountOf(address account, bool incoming) external view returns (uint256) {
        return _challengeIds[account][incoming].size();
    }

    /// @inheritdoc IArena
    function challengesOf(
        address account,
        bool incoming,
        uint256 offset,
        uint256 count
    ) external view returns (ChallengeView[] memory) {
        return _show(_challengeIds[account][incoming].page(offset, count));
    }

    /// @inheritdoc IArena
    function unfinishedChallengesOf(
        address account,
        uint256 offset,
        uint256 count
    ) external view returns (ChallengeView[] memory) {
        return _show(_unfinishedIds[account].page(offset, count));
    }

    /// @inheritdoc IArena
    function challenges(uint256 from, uint256 count) external view returns (ChallengeView[] memory page) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, challengeCount);
        page = new ChallengeView[](length);
        for (uint256 i = 0; i < length; ++i) page[i] = challenge(first + i);
    }

    /// @inheritdoc IArena
    function challenge(uint256 challengeId) public view returns (ChallengeView memory shown) {
        Challenge storage found = _challenges[challengeId];
        require(found.status != ChallengeStatus.None, UnknownChallenge(challengeId));
        shown.id = challengeId;
        shown.status = found.status;
        shown.challenger = _playerOf(found.versionId);
        shown.opponent = found.opponent;
        shown.versionId = found.versionId;
        shown.expiresAt = found.expiresAt;
        shown.battleId = found.battleId;
        if (found.status == ChallengeStatus.Open) {
            shown.missingCardId = DECKS.missingCardSince(found.versionId, found.departures);
        }
    }

    /// @dev Takes a challenge off both players' lists of unfinished ones.
    function _finish(Challenge storage finished, address challenger) internal {
        _unlist(challenger, finished.challengerPlace);
        _unlist(finished.opponent, finished.opponentPlace);
    }

    function _open(uint256 challengeId) internal view returns (Challenge storage open) {
        open = _challenges[challengeId];
        require(open.status != ChallengeStatus.None, UnknownChallenge(challengeId));
        require(open.status == ChallengeStatus.Open, ChallengeNotOpen(challengeId, open.status));
    }

    function _unlist(address player, uint32 place) private {
        Challenge storage moved = _challenges[_unfinishedIds[player].swapOut(place)];
        if (moved.opponent == player) moved.opponentPlace = place;
        else moved.challengerPlace = place;
    }

    function _refund(uint256 challengeId, ChallengeStatus status) private {
        Challenge storage closed = _challenges[challengeId];
        address challenger = _playerOf(closed.versionId);
        closed.status = status;
        _finish(closed, challenger);
        emit ChallengeClosed(challengeId, status);
        _payFees(challenger, ENTRY_FEE);
    }

    function _show(uint256[] memory ids) private view returns (ChallengeView[] memory page) {
        page = new ChallengeView[](ids.length);
        for (uint256 i = 0; i < ids.length; ++i) page[i] = challenge(ids[i]);
    }
}

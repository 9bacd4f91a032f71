// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IArena} from "../IArena.sol";
import {IdList} from "../state/IdLists.sol";
import {Battles} from "./Battles.sol";

/// @title Direct challenges: unrated, and with a stake if the players wish
/// @notice Challenge ids count from 1. Every way to end one without a battle returns the challenger's fee and stake.
abstract contract Challenges is Battles {
    /// @dev Two slots. The challenger is the owner of the version.
    struct Challenge {
        ChallengeStatus status;
        address opponent;
        uint32 versionId;
        uint32 departures;
        uint128 stake;
        uint40 expiresAt;
        uint32 battleId;
    }

    uint32 internal immutable CHALLENGE_SECONDS;

    /// @inheritdoc IArena
    uint32 public challengeCount;
    mapping(uint256 challengeId => Challenge) private _challenges;
    mapping(address player => mapping(bool incoming => IdList)) private _challengeIds;

    constructor(uint32 challengeSeconds) {
        require(challengeSeconds != 0, ChallengeSecondsIsZero());
        CHALLENGE_SECONDS = challengeSeconds;
    }

    /// @inheritdoc IArena
    function makeChallenge(address opponent, uint256 deckId, uint256 stake) external payable returns (uint256) {
        _requireFee(ENTRY_FEE);
        require(opponent != address(0) && opponent != msg.sender, InvalidOpponent(opponent));
        require(stake <= type(uint128).max, StakeTooLarge(stake));
        (uint32 versionId, uint32 departures) = DECKS.pin(msg.sender, deckId);

        uint32 challengeId = ++challengeCount;
        uint40 expiresAt = uint40(block.timestamp) + CHALLENGE_SECONDS;
        _challenges[challengeId] = Challenge(
            ChallengeStatus.Open,
            opponent,
            versionId,
            departures,
            uint128(stake),
            expiresAt,
            0
        );
        _challengeIds[msg.sender][false].push(challengeId);
        _challengeIds[opponent][true].push(challengeId);
        emit ChallengeMade(challengeId, msg.sender, opponent, stake);
        _collectStake(stake);
        return challengeId;
    }

    /// @inheritdoc IArena
    function acceptChallenge(
        uint256 challengeId,
        uint256 deckId,
        uint256 challengerVersionId,
        uint256 stake
    ) external payable returns (uint256 battleId) {
        _requireFee(ENTRY_FEE);
        Challenge storage open = _open(challengeId);
        require(msg.sender == open.opponent, NotOpponent(challengeId, msg.sender));
        require(block.timestamp < open.expiresAt, ChallengeHasExpired(challengeId, open.expiresAt));
        require(
            challengerVersionId == open.versionId && stake == open.stake,
            ChallengeTermsDiffer(open.versionId, open.stake)
        );
        _requireWhole(open.versionId, open.departures);
        (uint32 versionId, ) = DECKS.pin(msg.sender, deckId);

        open.status = ChallengeStatus.Accepted;
        emit ChallengeClosed(challengeId, ChallengeStatus.Accepted);
        battleId = open.battleId = _start(open.versionId, versionId, uint32(challengeId));
        _collectStake(stake);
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
    ) external view returns (ChallengeView[] memory page) {
        uint256[] memory ids = _challengeIds[account][incoming].page(offset, count);
        page = new ChallengeView[](ids.length);
        for (uint256 i = 0; i < ids.length; ++i) page[i] = challenge(ids[i]);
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
        shown.stake = found.stake;
        shown.expiresAt = found.expiresAt;
        shown.battleId = found.battleId;
        if (found.status == ChallengeStatus.Open) {
            shown.missingCardId = DECKS.missingCardSince(found.versionId, found.departures);
        }
    }

    function _stakeOf(uint32 challengeId) internal view override returns (uint256) {
        return _challenges[challengeId].stake;
    }

    function _refund(uint256 challengeId, ChallengeStatus status) private {
        Challenge storage closed = _challenges[challengeId];
        closed.status = status;
        emit ChallengeClosed(challengeId, status);
        address challenger = _playerOf(closed.versionId);
        _payFees(challenger, ENTRY_FEE);
        _payStakes(challenger, closed.stake);
    }

    function _open(uint256 challengeId) private view returns (Challenge storage open) {
        open = _challenges[challengeId];
        require(open.status != ChallengeStatus.None, UnknownChallenge(challengeId));
        require(open.status == ChallengeStatus.Open, ChallengeNotOpen(challengeId, open.status));
    }
}

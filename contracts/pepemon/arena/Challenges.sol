// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Paging} from "../../common/Paging.sol";
import {IdList} from "../state/IdLists.sol";
import {Battles} from "./Battles.sol";

/// @title Direct challenges: unrated, and with a stake if the players wish
/// @notice Challenge ids count from 1. Every way to end one without a battle returns the challenger's fee and stake.
abstract contract Challenges is Battles {
    enum ChallengeStatus {
        None,
        /// It can be accepted before `expiresAt`, and expired from then on.
        Open,
        Accepted,
        Declined,
        Withdrawn,
        Expired
    }

    /// @param versionId The challenger's deck, as it was when the challenge was made.
    /// @param missingCardId For an open challenge, the first card of that deck which the challenger has lost, or 0.
    struct ChallengeView {
        uint256 id;
        ChallengeStatus status;
        address challenger;
        address opponent;
        uint32 versionId;
        uint256 stake;
        uint40 expiresAt;
        uint32 battleId;
        uint256 missingCardId;
    }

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

    /// @notice How many challenges were ever made, which is also the highest id.
    uint32 public challengeCount;
    mapping(uint256 challengeId => Challenge) private _challenges;
    mapping(address player => mapping(bool incoming => IdList)) private _challengeIds;

    /// @notice A player challenged another, and put up the fee and this stake.
    event ChallengeMade(
        uint256 indexed challengeId,
        address indexed challenger,
        address indexed opponent,
        uint256 stake
    );
    /// @notice A challenge was accepted, declined, withdrawn or expired.
    event ChallengeClosed(uint256 indexed challengeId, ChallengeStatus status);

    /// @notice The deployment's challenges would expire at once.
    error ChallengeSecondsIsZero();
    /// @notice A challenge names the challenger, or the zero address.
    error InvalidOpponent(address opponent);
    /// @notice A challenge's stake does not fit in 128 bits.
    error StakeTooLarge(uint256 stake);
    /// @notice No challenge has this id.
    error UnknownChallenge(uint256 challengeId);
    /// @notice The challenge to accept or close has been closed already.
    error ChallengeNotOpen(uint256 challengeId, ChallengeStatus status);
    /// @notice The challenge to accept ran out at this Unix time.
    error ChallengeHasExpired(uint256 challengeId, uint256 expiresAt);
    /// @notice The challenge to expire can still be accepted, until this Unix time.
    error ChallengeHasNotExpired(uint256 challengeId, uint256 expiresAt);
    /// @notice Someone other than its maker tried to withdraw a challenge.
    error NotChallenger(uint256 challengeId, address account);
    /// @notice Someone other than the challenged player tried to accept or decline.
    error NotOpponent(uint256 challengeId, address account);
    /// @notice The challenge has another deck version or stake than the caller agreed to.
    error ChallengeTermsDiffer(uint256 actualVersionId, uint256 actualStake);

    constructor(uint32 challengeSeconds) {
        require(challengeSeconds != 0, ChallengeSecondsIsZero());
        CHALLENGE_SECONDS = challengeSeconds;
    }

    /// @notice Pins the caller's deck, and takes the entry fee and `stake` PPDEX, which may be 0.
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

    /// @notice Starts the battle, with the caller as player 1. It takes the entry fee and the same stake.
    /// @param challengerVersionId With `stake`, the terms that the caller has seen, in case a reorg has changed them.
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

    /// @notice Opponent only. Closes an open challenge, and refunds the challenger.
    function declineChallenge(uint256 challengeId) external {
        require(msg.sender == _open(challengeId).opponent, NotOpponent(challengeId, msg.sender));
        _refund(challengeId, ChallengeStatus.Declined);
    }

    /// @notice Challenger only. Closes an open challenge, and refunds its fee and stake.
    function withdrawChallenge(uint256 challengeId) external {
        require(msg.sender == _playerOf(_open(challengeId).versionId), NotChallenger(challengeId, msg.sender));
        _refund(challengeId, ChallengeStatus.Withdrawn);
    }

    /// @notice Anyone may close a challenge whose time has run out.
    function expireChallenge(uint256 challengeId) external {
        uint256 expiresAt = _open(challengeId).expiresAt;
        require(block.timestamp >= expiresAt, ChallengeHasNotExpired(challengeId, expiresAt));
        _refund(challengeId, ChallengeStatus.Expired);
    }

    /// @notice Up to `count` challenges from id `from` on.
    function challenges(uint256 from, uint256 count) external view returns (ChallengeView[] memory page) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, challengeCount);
        page = new ChallengeView[](length);
        for (uint256 i = 0; i < length; ++i) page[i] = challenge(first + i);
    }

    /// @notice How many challenges an account has ever got, if `incoming`, or else made.
    function challengeCountOf(address account, bool incoming) external view returns (uint256) {
        return _challengeIds[account][incoming].size();
    }

    /// @notice Up to `count` of the challenges that a player has got or made, oldest first, from position `offset` on.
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

    /// @notice A challenge's terms and status, and its battle once it is accepted.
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

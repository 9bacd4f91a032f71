// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IEntropy} from "../entropy/IEntropy.sol";
import {IDecks} from "./IDecks.sol";
import {IFees} from "./mode/IFees.sol";
import {IFights} from "./mode/IFights.sol";

/// @title Friendly Pepemon battles between two players' own decks
/// @notice Whoever accepts a challenge has seen the other deck, so a battle has no stake and no rating. The arena has
/// no owner, and its settings never change. It trusts the decks and the source of chance that it was deployed with.
interface IArena is IFees, IFights {
    enum BattleStatus {
        None,
        Committed,
        Fought,
        /// The block hash expired unread, so player 1 lost without a fight.
        Forfeited,
        /// drand stopped, so nobody won, and both fees went back.
        Refunded
    }

    /// @param players The challenger, and the player who accepted.
    /// @param winner 0 or 1, if the battle was fought or forfeited.
    /// @param hp What each Pepemon had left. Like `turns`, it is zero unless the battle was fought.
    struct BattleView {
        uint256 id;
        BattleStatus status;
        address[2] players;
        uint32[2] versionIds;
        uint48 ticket;
        uint32 startedAt;
        uint32 challengeId;
        uint8 winner;
        uint16 turns;
        uint16[2] hp;
    }

    struct UnsettledBattle {
        uint256 id;
        uint48 ticket;
    }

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
        uint40 expiresAt;
        uint32 battleId;
        uint256 missingCardId;
    }

    struct Settings {
        IDecks decks;
        IEntropy entropy;
        uint256 entryFee;
        uint32 challengeSeconds;
    }

    /// @notice A challenge was accepted, and its battle waits for this ticket's seed.
    event BattleStarted(uint256 indexed battleId, address indexed player0, address indexed player1, uint48 ticket);
    /// @notice A battle ended. `winner` is the zero address if it was refunded.
    event BattleSettled(uint256 indexed battleId, address indexed winner, BattleStatus status);
    /// @notice A player challenged another, and paid the entry fee.
    event ChallengeMade(uint256 indexed challengeId, address indexed challenger, address indexed opponent);
    /// @notice A challenge was accepted, declined, withdrawn or expired.
    event ChallengeClosed(uint256 indexed challengeId, ChallengeStatus status);

    /// @notice No battle has this id.
    error UnknownBattle(uint256 battleId);
    /// @notice The battle to settle or forfeit has already ended.
    error BattleAlreadySettled(uint256 battleId);
    /// @notice A challenge names the challenger, or the zero address.
    error InvalidOpponent(address opponent);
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
    /// @notice The challenge has another deck version than the caller agreed to meet.
    error ChallengeDeckDiffers(uint256 actualVersionId);

    /// @notice Fights a battle whose seed is ready. Anyone may, and earns both entry fees.
    function settle(uint256 battleId) external;

    /// @notice Anyone may end a battle whose seed has expired. If the source `refundsOnExpiry`, as drand does, each player
    /// gets their fee back. Otherwise player 1 loses, and the caller earns both fees.
    function forfeit(uint256 battleId) external;

    /// @notice Challenges `opponent` with the current version of the caller's deck, and takes the entry fee.
    function makeChallenge(address opponent, uint256 deckId) external payable returns (uint256 challengeId);

    /// @notice Starts the battle, with the caller as player 1, and takes the entry fee.
    /// @param challengerVersionId The deck that the caller has seen, in case a reorg has changed the challenge.
    function acceptChallenge(
        uint256 challengeId,
        uint256 deckId,
        uint256 challengerVersionId
    ) external payable returns (uint256 battleId);

    /// @notice Opponent only. Closes an open challenge, and refunds the challenger.
    function declineChallenge(uint256 challengeId) external;

    /// @notice Challenger only. Closes an open challenge, and refunds its fee.
    function withdrawChallenge(uint256 challengeId) external;

    /// @notice Anyone may close a challenge whose time has run out. Its fee goes back to the challenger.
    function expireChallenge(uint256 challengeId) external;

    /// @notice Up to `count` battles from id `from` on.
    function battles(uint256 from, uint256 count) external view returns (BattleView[] memory page);

    /// @notice How many battles an account has been in, unsettled ones included.
    function battleCountOf(address account) external view returns (uint256);

    /// @notice Up to `count` of a player's battles, oldest first, from position `offset` on.
    function battlesOf(address account, uint256 offset, uint256 count) external view returns (BattleView[] memory page);

    /// @notice Up to `count` of the battles that wait to be settled, in no fixed order. Start with `from` 0.
    /// @return found The battles on this page.
    /// @return next The `from` with which to go on, or 0 at the end.
    function unsettledBattles(
        uint256 from,
        uint256 count
    ) external view returns (UnsettledBattle[] memory found, uint256 next);

    /// @notice A battle's players, decks and ticket and, once it is settled, its result.
    function battle(uint256 battleId) external view returns (BattleView memory shown);

    /// @notice How many battles were ever started, which is also the highest id.
    function battleCount() external view returns (uint32);

    /// @notice How many challenges an account has ever got, if `incoming`, or else made.
    function challengeCountOf(address account, bool incoming) external view returns (uint256);

    /// @notice Up to `count` of the challenges that a player has got or made, oldest first, from position `offset` on.
    function challengesOf(
        address account,
        bool incoming,
        uint256 offset,
        uint256 count
    ) external view returns (ChallengeView[] memory page);

    /// @notice Up to `count` of the challenges that a player has got or made, and that are open or whose battle is not
    /// settled, from position `offset` on. They are in no fixed order.
    function unfinishedChallengesOf(
        address account,
        uint256 offset,
        uint256 count
    ) external view returns (ChallengeView[] memory page);

    /// @notice Up to `count` challenges from id `from` on.
    function challenges(uint256 from, uint256 count) external view returns (ChallengeView[] memory page);

    /// @notice A challenge's terms and status, and its battle once it is accepted.
    function challenge(uint256 challengeId) external view returns (ChallengeView memory shown);

    /// @notice How many challenges were ever made, which is also the highest id.
    function challengeCount() external view returns (uint32);

    /// @notice The contracts that the arena relies on, and its terms.
    function settings() external view returns (Settings memory);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {IDecks} from "./IDecks.sol";
import {IFights} from "./mode/IFights.sol";
import {IPayments} from "./mode/IPayments.sol";

/// @title Where Pepemon battles are made and fought
/// @notice The arena has no owner, and its settings never change. It trusts the decks and the source of chance that it
/// was deployed with. PPDEX must not change balances by itself.
interface IArena is IPayments, IFights {
    enum BattleStatus {
        None,
        Committed,
        Fought,
        /// The seed expired unread, so player 1 lost without a fight.
        Forfeited
    }

    /// @param challengeId Zero for a ranked battle.
    /// @param stake What each player put up.
    /// @param winner 0 or 1, once the battle is settled.
    /// @param hp What each Pepemon had left. Like `turns`, it is zero unless the battle was fought.
    /// @param ratingChange The points that went from the loser to the winner.
    struct BattleView {
        uint256 id;
        BattleStatus status;
        address[2] players;
        uint32[2] versionIds;
        uint48 ticket;
        uint32 startedAt;
        uint32 challengeId;
        uint256 stake;
        uint8 winner;
        uint16 turns;
        uint16[2] hp;
        uint8 ratingChange;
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
        uint256 stake;
        uint40 expiresAt;
        uint32 battleId;
        uint256 missingCardId;
    }

    /// @param range How far the entry now reaches to either side of `rating`.
    /// @param missingCardId If not 0, the entry is stale, and anyone may drop it.
    struct EntryView {
        address player;
        uint8 band;
        uint32 rating;
        uint256 range;
        uint40 since;
        uint32 versionId;
        uint256 missingCardId;
    }

    struct PlayerView {
        address player;
        uint32 rating;
        uint32 wins;
        uint32 losses;
        bool waiting;
    }

    struct Settings {
        IDecks decks;
        IEntropy entropy;
        IERC20 ppdex;
        uint256 entryFee;
        uint32 challengeSeconds;
        uint32 widenSeconds;
    }

    /// @notice Two players met, from the queue or a challenge, and their battle waits for this ticket's seed.
    event BattleStarted(uint256 indexed battleId, address indexed player0, address indexed player1, uint48 ticket);
    /// @notice A battle ended, by a fight or by forfeit.
    event BattleSettled(uint256 indexed battleId, address indexed winner, BattleStatus status);
    /// @notice A player challenged another, and put up the fee and this stake.
    event ChallengeMade(
        uint256 indexed challengeId,
        address indexed challenger,
        address indexed opponent,
        uint256 stake
    );
    /// @notice A challenge was accepted, declined, withdrawn or expired.
    event ChallengeClosed(uint256 indexed challengeId, ChallengeStatus status);
    /// @notice A player found no foe, and now waits in this band.
    event QueueEntered(address indexed player, uint256 band, uint256 versionId);
    /// @notice A waiting player left the queue, and the fee is returned.
    event QueueLeft(address indexed player);
    /// @notice A waiting player's deck had lost this card, so the entry was removed and its fee returned.
    event EntryDropped(address indexed player, uint256 missingCardId);

    /// @notice No battle has this id.
    error UnknownBattle(uint256 battleId);
    /// @notice The battle to settle or forfeit has already ended.
    error BattleAlreadySettled(uint256 battleId);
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
    /// @notice The deployment gives no time in which a waiting player's range grows by a point.
    error WidenSecondsIsZero();
    /// @notice A player who waits in the queue tried to enter it again.
    error AlreadyWaiting(address player);
    /// @notice The player to match, drop or take out of the queue is not in it.
    error NotWaiting(address player);
    /// @notice `matchWaiting` was given the same player twice.
    error CannotMatchOneself(address player);
    /// @notice The two players to match are still too far apart in rating.
    error RangesDoNotMeet(address playerA, address playerB);
    /// @notice The entry to drop has all the cards of its deck.
    error EntryIsNotStale(address player);

    /// @notice Fights a battle whose seed is ready. Anyone may, and earns both entry fees.
    function settle(uint256 battleId) external;

    /// @notice Ends a battle whose seed expired unread: player 1 loses. Anyone may, and earns both entry fees.
    function forfeit(uint256 battleId) external;

    /// @notice Pins the caller's deck, and takes the entry fee and `stake` PPDEX, which may be 0.
    function makeChallenge(address opponent, uint256 deckId, uint256 stake) external payable returns (uint256);

    /// @notice Starts the battle, with the caller as player 1. It takes the entry fee and the same stake.
    /// @param challengerVersionId With `stake`, the terms that the caller has seen, in case a reorg has changed them.
    function acceptChallenge(
        uint256 challengeId,
        uint256 deckId,
        uint256 challengerVersionId,
        uint256 stake
    ) external payable returns (uint256 battleId);

    /// @notice Opponent only. Closes an open challenge, and refunds the challenger.
    function declineChallenge(uint256 challengeId) external;

    /// @notice Challenger only. Closes an open challenge, and refunds its fee and stake.
    function withdrawChallenge(uint256 challengeId) external;

    /// @notice Anyone may close a challenge whose time has run out.
    function expireChallenge(uint256 challengeId) external;

    /// @notice Takes the entry fee, and meets the player in the caller's band, or else the nearest one in range, or
    /// else waits. It drops either of those two if they are stale, and looks no further, which bounds its gas.
    /// @return battleId 0 if the caller waits.
    function enterQueue(uint256 deckId) external payable returns (uint256 battleId);

    /// @notice Takes the caller out of the queue, and returns the entry fee.
    function leaveQueue() external;

    /// @notice Anyone may match two waiting players whose ranges have come to meet. The later entry is player 1.
    function matchWaiting(address playerA, address playerB) external returns (uint256 battleId);

    /// @notice Anyone may drop a stale entry. Its fee goes back to its player.
    function dropStale(address account) external;

    /// @notice Up to `count` battles from id `from` on.
    function battles(uint256 from, uint256 count) external view returns (BattleView[] memory page);

    /// @notice How many battles an account has been in, unsettled ones included.
    function battleCountOf(address account) external view returns (uint256);

    /// @notice Up to `count` of a player's battles, oldest first, from position `offset` on.
    function battlesOf(address account, uint256 offset, uint256 count) external view returns (BattleView[] memory page);

    /// @notice Looks through `count` ids for battles to settle. Start with `from` 0: settled history is skipped.
    /// @return found The unsettled battles among them, oldest first.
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

    /// @notice A challenge's terms and status, and its battle once it is accepted.
    function challenge(uint256 challengeId) external view returns (ChallengeView memory shown);

    /// @notice How many challenges were ever made, which is also the highest id.
    function challengeCount() external view returns (uint32);

    /// @notice Pairs for `matchWaiting`, with no player in two of them. Empty only if no two players can be matched.
    function matchablePairs() external view returns (address[2][] memory pairs);

    /// @notice All who wait, lowest band first.
    function queue() external view returns (EntryView[] memory waiting);

    /// @notice How many accounts have ever entered the ranked queue.
    function playerCount() external view returns (uint256);

    /// @notice Up to `count` players from position `offset` on, in the order of their first ranked entry.
    function players(uint256 offset, uint256 count) external view returns (PlayerView[] memory page);

    /// @notice The best `count` players, by rating, then wins, then first entry.
    function leaders(uint256 count) external view returns (PlayerView[] memory page);

    /// @notice An account's rating and ranked record. One that has never entered has the starting rating.
    function player(address account) external view returns (PlayerView memory);

    /// @notice The contracts that the arena relies on, and its terms.
    function settings() external view returns (Settings memory);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IEntropy} from "../entropy/IEntropy.sol";
import {DrawResult, RuleSet} from "./DemmortalTypes.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {IWeth} from "./IWeth.sol";

/// @title The lottery of Demmortal Treasure
/// @notice Holds the treasury, and runs at most one draw in each period. It has no owner and no setting that can
/// change. Ether leaves only as a prize or as a keeper's reward, and anyone adds to it with a plain transfer.
interface ILottery {
    enum DrawStatus {
        Pending,
        Settled,
        Void
    }

    /// @notice What the lottery waits for. `Commit`, `Settle` and `Void` are calls that anyone can make now.
    enum Step {
        AwaitReveal,
        AwaitPeriod,
        AwaitFunds,
        DeckEmpty,
        Commit,
        AwaitSeed,
        Settle,
        Void
    }

    struct Settings {
        RuleSet rules;
        /// The Unix time at which period 0 starts. At deployment, zero means now.
        uint48 startTime;
        uint32 periodSeconds;
        /// A daily prize's share of the free treasury, in basis points: 1 to 1,250. A weekly one is eight times that.
        uint16 dailyPrizeBps;
        /// The reward for committing, and again for settling, in basis points of the prize: at most 1,000.
        uint16 rewardBps;
        /// The most wei that one reward can be.
        uint96 rewardCap;
    }

    struct LotteryState {
        Settings settings;
        address cards;
        address entropy;
        address weth;
        Step step;
        /// Draws have the ids 1 to `drawCount`. Only the last can be pending.
        uint32 drawCount;
        /// The pending draw's ticket and about when its seed comes, or zeros.
        uint48 pendingTicket;
        uint256 pendingTime;
        /// The first period, from now, that has had no draw, and when it starts. That time may have passed.
        uint256 nextPeriod;
        uint256 nextDrawTime;
        bool nextIsWeekly;
        /// The prize that the free treasury would give that draw.
        uint256 nextPrize;
        uint256 freeTreasury;
        /// The pending draw's prize and all unclaimed ones.
        uint256 reserved;
    }

    struct Share {
        uint16 cardId;
        /// Who held the card at the end of the block of the commitment.
        address holder;
        uint256 amount;
        bool claimed;
    }

    struct Prize {
        uint32 drawId;
        Share share;
    }

    struct DrawView {
        uint32 id;
        DrawStatus status;
        uint32 period;
        bool weekly;
        uint48 ticket;
        /// The ticket's seed, or zero until the source of chance has stored it.
        bytes32 seed;
        uint48 commitBlock;
        uint16 deckSize;
        /// How many burns and upgrades came before this draw.
        uint16 changeCount;
        /// The free treasury that the prize is a share of.
        uint256 treasury;
        uint256 prize;
        /// All zero unless the draw is settled.
        DrawResult result;
        /// One for each winner, by ascending id. The first gets any wei left over after the division.
        Share[] shares;
    }

    /// @notice Ether arrived: a share of a sale, a royalty, unwrapped WETH or a gift.
    event TreasuryFunded(address indexed from, uint256 amount);
    /// @notice A draw took its ticket and fixed its prize, and the deck is locked. `reward` is the caller's.
    event DrawCommitted(uint256 indexed drawId, uint48 ticket, uint256 expectedTime, uint256 prize, uint256 reward);
    /// @notice A draw was played. `winner` and `coWinner` are card ids, and the second is zero unless two share.
    event DrawSettled(uint256 indexed drawId, uint256 winner, uint256 coWinner, uint256 reward);
    /// @notice A draw whose seed had expired was ended, and its prize is free again.
    event DrawVoided(uint256 indexed drawId);
    /// @notice A holder's share of a draw's prize was sent to `to`.
    event PrizePaid(uint256 indexed drawId, address indexed holder, address to, uint256 amount);
    /// @notice The caller did not accept its reward, which stays in the treasury.
    event RewardRefused(address indexed keeper, uint256 reward);

    /// @notice The deployment's periods last no time.
    error PeriodIsZero();
    /// @notice The deployment's daily prize is nothing, or so large that a weekly one would exceed the treasury.
    error PrizeShareOutOfRange(uint256 bps, uint256 maxBps);
    /// @notice The deployment's reward for a keeper is above its limit.
    error RewardShareTooHigh(uint256 bps, uint256 maxBps);
    /// @notice The deployment names a WETH that has no code.
    error WethIsNotAContract(address weth);
    /// @notice A draw was to be committed before the next unused period starts, at this Unix time.
    error DrawNotDue(uint256 dueTime);
    /// @notice A draw was to be committed, but no card was sold or all are burned.
    error DeckIsEmpty();
    /// @notice A draw was to be committed, but its prize would be less than one wei.
    error TreasuryTooSmall(uint256 freeTreasury);
    /// @notice No draw has this id.
    error UnknownDraw(uint256 drawId);
    /// @notice The draw to settle or void has already ended.
    error DrawNotPending(uint256 drawId, DrawStatus status);
    /// @notice The draw to void has a seed that is still to come or is ready.
    error DrawNotExpired(uint256 drawId, uint48 ticket);
    /// @notice A claim names no draw.
    error NoDrawsGiven();
    /// @notice A claim names a draw that `holder` did not win, or whose prize they have had.
    error NoPrizeToClaim(uint256 drawId, address holder);
    /// @notice A prize was to go to the zero address.
    error ReceiverIsZero();
    /// @notice The receiver of a prize reverted. The prize stays owed, and can be claimed to another address.
    error PaymentRefused(address to, uint256 amount);
    /// @notice The lottery holds none of the token to unwrap, or the deployment names none.
    error NoWethToUnwrap();

    /// @notice Commits this period's draw, fixes its prize, locks the deck, and rewards the caller.
    /// @dev The cards refuse it before the reveal (`NotRevealed`) and while a draw is pending (`DeckLockedByDraw`).
    function commitDraw() external returns (uint32 drawId);

    /// @notice Plays a pending draw whose seed is ready, and rewards the caller. It sends no prize.
    function settleDraw(uint256 drawId) external;

    /// @notice Ends a pending draw whose seed has expired. Its prize is free again, and its period stays used.
    function voidDraw(uint256 drawId) external;

    /// @notice Sends the caller's prizes of these draws to `to`.
    function claimPrizes(uint256[] calldata drawIds, address payable to) external;

    /// @notice Sends `holder` their prizes of these draws. Anyone may call it.
    function pushPrizes(uint256[] calldata drawIds, address payable holder) external;

    /// @notice Turns the WETH that has arrived here, as royalties do, into treasury.
    function unwrapWeth() external;

    /// @notice Like `unwrapWeth`, for any token that wraps ether as WETH does, including one that the deployment did
    /// not name.
    function unwrap(IWeth token) external;

    /// @notice The collection that this lottery plays.
    // solhint-disable-next-line func-name-mixedcase
    function CARDS() external view returns (IDemmortalCards);

    /// @notice The source of chance, which is the cards' own.
    // solhint-disable-next-line func-name-mixedcase
    function ENTROPY() external view returns (IEntropy);

    /// @notice Zero on a chain with no wrapped ether.
    // solhint-disable-next-line func-name-mixedcase
    function WETH() external view returns (IWeth);

    /// @notice The balance in wei, less the pending draw's prize and all unclaimed ones.
    function freeTreasury() external view returns (uint256);

    /// @notice The settings, the money, and which call is due next.
    function lotteryState() external view returns (LotteryState memory);

    /// @notice A draw's commitment and, once it is settled, its result and shares.
    function getDraw(uint256 drawId) external view returns (DrawView memory);

    /// @notice The block in which a draw was settled or voided, so that its transaction is found with no indexer. Zero
    /// while it is pending, or if it waited for more than two million blocks.
    function endBlockOf(uint256 drawId) external view returns (uint256);

    /// @notice Up to `limit` draws from id `offset + 1`, and less past the end.
    function getDraws(uint256 offset, uint256 limit) external view returns (DrawView[] memory);

    /// @notice What `holder` won in the `limit` draws from id `offset + 1`, claimed or not. A draw that they did not
    /// win costs one read of storage.
    function getPrizesOf(address holder, uint256 offset, uint256 limit) external view returns (Prize[] memory);
}

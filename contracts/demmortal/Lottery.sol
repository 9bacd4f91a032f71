// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";
import {Paging} from "../common/Paging.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {RandomStream} from "../entropy/RandomStream.sol";
import {Commitment, DrawRecord} from "./DrawRecord.sol";
import {DrawSchedule} from "./DrawSchedule.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {ILottery} from "./ILottery.sol";
import {IWeth} from "./IWeth.sol";
import {Outcome, OutcomeLibrary} from "./Outcome.sol";
import {TreasuryRules} from "./rules/TreasuryRules.sol";

/// @title The lottery of Demmortal Treasure
/// @notice `ILottery` describes every call. There is no owner.
/// @dev The balance never falls below `_reserved`. Each call sends ether once, as its last step, so a receiver that
/// calls back finds all state already updated.
contract Lottery is DrawSchedule {
    /// @inheritdoc ILottery
    IDemmortalCards public immutable CARDS;
    /// @inheritdoc ILottery
    IEntropy public immutable ENTROPY;
    /// @inheritdoc ILottery
    IWeth public immutable WETH;

    uint128 private _reserved;
    uint32 private _drawCount;
    /// @dev The period after the last draw's.
    uint32 private _earliestPeriod;

    mapping(uint256 drawId => DrawRecord) private _draws;

    constructor(IDemmortalCards cards, IWeth weth, Settings memory settings) DrawSchedule(settings) {
        require(address(weth) == address(0) || address(weth).code.length != 0, WethIsNotAContract(address(weth)));
        CARDS = cards;
        ENTROPY = cards.ENTROPY();
        WETH = weth;
    }

    /// @notice Adds the ether to the treasury.
    /// @dev WETH pays with 2,300 gas, so this must not write to storage.
    receive() external payable {
        emit TreasuryFunded(msg.sender, msg.value);
    }

    /// @inheritdoc ILottery
    function commitDraw() external returns (uint32 drawId) {
        (uint256 period, uint256 dueTime) = _firstOpenPeriod(_earliestPeriod);
        require(block.timestamp >= dueTime, DrawNotDue(dueTime));
        drawId = _drawCount + 1;
        (uint16 deckSize, uint16 changeCount) = CARDS.lockDeck(drawId);
        require(deckSize != 0, DeckIsEmpty());
        uint96 treasury = _prizeBase();
        uint256 prize = _prize(treasury, period);
        require(prize != 0, TreasuryTooSmall(treasury));

        uint48 ticket = ENTROPY.nextTicket();
        _draws[drawId].commitment = Commitment(
            treasury,
            ticket,
            uint48(block.number),
            uint32(period),
            deckSize,
            changeCount
        );
        (_reserved, _drawCount, _earliestPeriod) = (_reserved + uint128(prize), drawId, uint32(period + 1));
        uint256 reward = _reward(treasury, prize);
        emit DrawCommitted(drawId, ticket, ENTROPY.expectedTime(ticket), prize, reward);
        _payKeeper(reward);
    }

    /// @inheritdoc ILottery
    function settleDraw(uint256 drawId) external {
        DrawRecord storage draw = _pendingDraw(drawId);
        (uint256 treasury, uint48 ticket, uint256 commitBlock, uint256 period) = (
            draw.commitment.treasury,
            draw.commitment.ticket,
            draw.commitment.commitBlock,
            draw.commitment.period
        );
        bytes32 key = RandomStream.key(RandomStream.DRAW, block.chainid, address(this), drawId, ENTROPY.keep(ticket));
        (Outcome first, Outcome second) = CARDS.playDraw(key, RULES);

        draw.outcomes[0] = first.endedAfter(block.number - commitBlock);
        if (first.isShared()) draw.outcomes[1] = second;
        uint256 reward = _reward(treasury, _prize(treasury, period));
        emit DrawSettled(drawId, first.cardId(), second.cardId(), reward);
        _payKeeper(reward);
    }

    /// @inheritdoc ILottery
    function voidDraw(uint256 drawId) external {
        DrawRecord storage draw = _pendingDraw(drawId);
        uint48 ticket = draw.commitment.ticket;
        require(ENTROPY.status(ticket) == IEntropy.Status.Expired, DrawNotExpired(drawId, ticket));

        draw.outcomes[0] = OutcomeLibrary.VOID.endedAfter(block.number - draw.commitment.commitBlock);
        _reserved -= uint128(_prizeOf(draw));
        emit DrawVoided(drawId);
        CARDS.unlockDeck();
    }

    /// @inheritdoc ILottery
    function claimPrizes(uint256[] calldata drawIds, address payable to) external {
        _payPrizes(drawIds, msg.sender, to);
    }

    /// @inheritdoc ILottery
    function pushPrizes(uint256[] calldata drawIds, address payable holder) external {
        _payPrizes(drawIds, holder, holder);
    }

    /// @inheritdoc ILottery
    function unwrapWeth() external {
        unwrap(WETH);
    }

    /// @inheritdoc ILottery
    function lotteryState() external view returns (LotteryState memory state) {
        state.settings = _settings();
        (state.cards, state.entropy, state.weth) = (address(CARDS), address(ENTROPY), address(WETH));
        (state.drawCount, state.freeTreasury, state.reserved) = (_drawCount, freeTreasury(), _reserved);
        (state.nextPeriod, state.nextDrawTime) = _firstOpenPeriod(_earliestPeriod);
        state.nextIsWeekly = _isWeekly(state.nextPeriod);
        state.nextPrize = _prize(_prizeBase(), state.nextPeriod);

        IDemmortalCards.CollectionState memory cards = CARDS.collectionState();
        if (cards.pendingDraw != 0) {
            state.pendingTicket = _draws[cards.pendingDraw].commitment.ticket;
            state.pendingTime = ENTROPY.expectedTime(state.pendingTicket);
            state.step = _stepOfPendingDraw(ENTROPY.status(state.pendingTicket));
        } else if (cards.phase != IDemmortalCards.Phase.Revealed) state.step = Step.AwaitReveal;
        else if (cards.deckSize == 0) state.step = Step.DeckEmpty;
        else if (block.timestamp < state.nextDrawTime) state.step = Step.AwaitPeriod;
        else state.step = state.nextPrize == 0 ? Step.AwaitFunds : Step.Commit;
    }

    /// @inheritdoc ILottery
    function getDraws(uint256 offset, uint256 limit) external view returns (DrawView[] memory draws) {
        draws = new DrawView[](Paging.ofList(offset, limit, _drawCount));
        for (uint256 i = 0; i < draws.length; ++i) draws[i] = getDraw(offset + i + 1);
    }

    /// @inheritdoc ILottery
    function getPrizesOf(address holder, uint256 offset, uint256 limit) external view returns (Prize[] memory prizes) {
        uint256 count = Paging.ofList(offset, limit, _drawCount);
        uint256 found = 0;
        for (uint256 i = 1; i <= count; ++i) found += _draws[offset + i].sharesHeldBy(holder);
        prizes = new Prize[](found);
        for (uint256 drawId = offset + count; found != 0; --drawId) {
            DrawRecord storage draw = _draws[drawId];
            if (draw.sharesHeldBy(holder) == 0) continue;
            Share[] memory shares = draw.shares(_prizeOf(draw));
            for (uint256 i = shares.length; i != 0; --i) {
                if (shares[i - 1].holder == holder) prizes[--found] = Prize(uint32(drawId), shares[i - 1]);
            }
        }
    }

    /// @inheritdoc ILottery
    function endBlockOf(uint256 drawId) external view returns (uint256) {
        DrawRecord storage draw = _knownDraw(drawId);
        uint256 waited = draw.outcomes[0].blocksWaited();
        return waited == 0 ? 0 : draw.commitment.commitBlock + waited;
    }

    /// @inheritdoc ILottery
    /// @dev A malicious token can take nothing: it is sent no ether, and the lottery has no privilege in any other
    /// contract that a call of `withdraw` could use.
    function unwrap(IWeth token) public {
        uint256 amount = address(token).code.length == 0 ? 0 : token.balanceOf(address(this));
        require(amount != 0, NoWethToUnwrap());
        token.withdraw(amount);
    }

    /// @inheritdoc ILottery
    function getDraw(uint256 drawId) public view returns (DrawView memory shown) {
        DrawRecord storage draw = _knownDraw(drawId);
        Commitment memory commitment = draw.commitment;
        shown.id = uint32(drawId);
        shown.status = draw.status();
        shown.period = commitment.period;
        shown.weekly = _isWeekly(commitment.period);
        shown.ticket = commitment.ticket;
        shown.seed = ENTROPY.keptSeed(commitment.ticket);
        shown.commitBlock = commitment.commitBlock;
        shown.deckSize = commitment.deckSize;
        shown.changeCount = commitment.changeCount;
        shown.treasury = commitment.treasury;
        shown.prize = _prizeOf(draw);
        shown.result = draw.result();
        shown.shares = draw.shares(shown.prize);
    }

    /// @inheritdoc ILottery
    function freeTreasury() public view returns (uint256) {
        return address(this).balance - _reserved;
    }

    function _payPrizes(uint256[] calldata drawIds, address holder, address to) private {
        require(to != address(0), ReceiverIsZero());
        require(drawIds.length != 0, NoDrawsGiven());
        uint256 total = 0;
        for (uint256 i = 0; i < drawIds.length; ++i) {
            DrawRecord storage draw = _knownDraw(drawIds[i]);
            (bool owed, uint256 amount) = draw.claim(_prizeOf(draw), holder);
            require(owed, NoPrizeToClaim(drawIds[i], holder));
            total += amount;
            emit PrizePaid(drawIds[i], holder, to, amount);
        }
        _reserved -= uint128(total);
        require(LowLevelCall.callNoReturn(to, total, ""), PaymentRefused(to, total));
    }

    /// @dev The call succeeds even if the keeper cannot receive ether.
    function _payKeeper(uint256 reward) private {
        if (reward != 0 && !LowLevelCall.callNoReturn(msg.sender, reward, "")) emit RewardRefused(msg.sender, reward);
    }

    function _knownDraw(uint256 drawId) private view returns (DrawRecord storage draw) {
        draw = _draws[drawId];
        require(draw.commitment.treasury != 0, UnknownDraw(drawId));
    }

    function _pendingDraw(uint256 drawId) private view returns (DrawRecord storage draw) {
        draw = _knownDraw(drawId);
        if (!draw.outcomes[0].isEmpty()) revert DrawNotPending(drawId, draw.status());
    }

    function _prizeOf(DrawRecord storage draw) private view returns (uint256) {
        return _prize(draw.commitment.treasury, draw.commitment.period);
    }

    function _prizeBase() private view returns (uint96) {
        return TreasuryRules.prizeBase(address(this).balance, _reserved);
    }

    function _stepOfPendingDraw(IEntropy.Status seed) private pure returns (Step) {
        if (seed == IEntropy.Status.Pending) return Step.AwaitSeed;
        return seed == IEntropy.Status.Ready ? Step.Settle : Step.Void;
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Limits} from "../common/Limits.sol";
import {BASIS_POINTS, RuleSet} from "./DemmortalTypes.sol";
import {ILottery} from "./ILottery.sol";
import {TreasuryRules} from "./rules/TreasuryRules.sol";

/// @title When draws are due and what they pay, fixed at deployment
abstract contract DrawSchedule is ILottery {
    uint256 private constant WEEK = 7;
    uint256 private constant WEEKLY_DAY = 6;
    uint256 private constant WEEKLY_MULTIPLE = 8;
    uint256 private constant MAX_DAILY_BPS = BASIS_POINTS / WEEKLY_MULTIPLE;
    uint256 private constant MAX_REWARD_BPS = 1000;

    RuleSet internal immutable RULES;
    uint48 private immutable START_TIME;
    uint32 private immutable PERIOD_SECONDS;
    uint16 private immutable DAILY_PRIZE_BPS;
    uint16 private immutable REWARD_BPS;
    uint96 private immutable REWARD_CAP;

    constructor(Settings memory settings) {
        require(settings.periodSeconds != 0, PeriodIsZero());
        Limits.checkRange("the seconds between draws", settings.periodSeconds, 1, Limits.YEAR);
        require(
            settings.dailyPrizeBps != 0 && settings.dailyPrizeBps <= MAX_DAILY_BPS,
            PrizeShareOutOfRange(settings.dailyPrizeBps, MAX_DAILY_BPS)
        );
        require(settings.rewardBps <= MAX_REWARD_BPS, RewardShareTooHigh(settings.rewardBps, MAX_REWARD_BPS));
        RULES = settings.rules;
        START_TIME = settings.startTime == 0 ? uint48(block.timestamp) : settings.startTime;
        PERIOD_SECONDS = settings.periodSeconds;
        DAILY_PRIZE_BPS = settings.dailyPrizeBps;
        REWARD_BPS = settings.rewardBps;
        REWARD_CAP = settings.rewardCap;
    }

    function _settings() internal view returns (Settings memory) {
        return Settings(RULES, START_TIME, PERIOD_SECONDS, DAILY_PRIZE_BPS, REWARD_BPS, REWARD_CAP);
    }

    /// @dev The first period, from `earliest` on, that has not ended. Missed periods are skipped, not drawn later.
    function _firstOpenPeriod(uint256 earliest) internal view returns (uint256 period, uint256 startTime) {
        period = Math.max(earliest, Math.saturatingSub(block.timestamp, START_TIME) / PERIOD_SECONDS);
        startTime = START_TIME + period * PERIOD_SECONDS;
    }

    function _prize(uint256 treasury, uint256 period) internal view returns (uint256) {
        // A treasury fits in 96 bits, and a share is at most the whole.
        unchecked {
            return (treasury * DAILY_PRIZE_BPS * (_isWeekly(period) ? WEEKLY_MULTIPLE : 1)) / BASIS_POINTS;
        }
    }

    function _reward(uint256 treasury, uint256 prize) internal view returns (uint256) {
        // A prize is at most its treasury, which fits in 96 bits.
        unchecked {
            return TreasuryRules.reward(treasury, prize, REWARD_BPS, REWARD_CAP);
        }
    }

    function _isWeekly(uint256 period) internal pure returns (bool) {
        return period % WEEK == WEEKLY_DAY;
    }
}

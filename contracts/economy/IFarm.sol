// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IGameCoin} from "./IGameCoin.sol";

/// @title Staked PPDEX earns the in-game coin
/// @notice A fixed number of coins a second is shared among the stakers by stake. Seconds in which nothing is staked
/// earn nobody anything. There is no owner, lock-up, fee or pause.
/// @dev PPDEX may return no value, or take a fee out of a transfer. Its balances must not shrink by themselves.
interface IFarm {
    /// @notice An account added to its stake.
    /// @param amount What arrived, which is less than was sent if PPDEX takes a fee.
    event Staked(address indexed account, uint256 amount);
    /// @notice An account took back some or all of its stake.
    event Unstaked(address indexed account, uint256 amount);
    /// @notice An account's earnings were minted to it.
    event Harvested(address indexed account, uint256 coins);

    /// @notice The token that the deployment names has no code.
    error FarmTokenHasNoCode(address token);
    /// @notice The deployment would pay no coins.
    error FarmRateIsZero();
    /// @notice The amount to stake is zero, or none of it arrived.
    error NothingToStake();
    /// @notice The amount to take back is zero.
    error NothingToUnstake();
    /// @notice The caller has earned nothing since their last harvest.
    error NothingToHarvest();
    /// @notice The amount to take back is more than the caller's stake.
    error MoreThanStaked(uint256 amount, uint256 staked);

    /// @notice Stakes approved PPDEX. The stake grows by what arrives.
    function stake(uint256 amount) external;

    /// @notice Takes PPDEX back. What it earned stays to be harvested.
    function unstake(uint256 amount) external;

    /// @notice Mints to the caller all that their stake has earned.
    function harvest() external returns (uint256 coins);

    /// @notice How much PPDEX an account has staked now.
    function stakeOf(address account) external view returns (uint256);

    /// @notice What `harvest` would mint now.
    function earned(address account) external view returns (uint256);

    /// @notice The token that is staked.
    function PPDEX() external view returns (IERC20);

    /// @notice The coin that stakes earn. The farm created it.
    function COIN() external view returns (IGameCoin);

    /// @notice What all stakers together earn in a second, in the coin's smallest unit.
    function COINS_PER_SECOND() external view returns (uint96);

    /// @notice The sum of all stakes now.
    function totalStaked() external view returns (uint256);
}

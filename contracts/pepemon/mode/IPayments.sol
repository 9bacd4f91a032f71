// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IFees} from "./IFees.sol";

/// @title A game mode's money: fees in the chain's coin, and stakes in PPDEX
interface IPayments is IFees {
    /// @notice A transfer of PPDEX to an account failed, and it can now claim that amount.
    event StakesDeferred(address indexed account, uint256 amount);
    /// @notice An account had all the PPDEX that it was owed sent to `to`.
    event StakesClaimed(address indexed account, address to, uint256 amount);

    /// @notice The token took a fee on transfer, or otherwise moved another amount. Such a token cannot be staked.
    error StakeArrivedInexactly(uint256 stake, uint256 balanceBefore, uint256 balanceAfter);

    /// @notice Sends the PPDEX that the caller is owed to `to`.
    function claimStakes(address to) external;

    /// @notice The PPDEX that could not be sent to an account, and waits for `claimStakes`.
    function owedStakes(address account) external view returns (uint256 amount);

    /// @notice The token that stakes and prices are paid in.
    function PPDEX() external view returns (IERC20);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {IPayments} from "./IPayments.sol";

/// @title A game mode's stakes, in PPDEX
/// @notice A payment that cannot be delivered is kept for its receiver to claim, so no receiver can block anything.
abstract contract Stakes is IPayments, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    /// @inheritdoc IPayments
    IERC20 public immutable PPDEX;

    /// @inheritdoc IPayments
    mapping(address account => uint256 amount) public owedStakes;

    constructor(IERC20 ppdex) {
        PPDEX = ppdex;
    }

    /// @inheritdoc IPayments
    function claimStakes(address to) external {
        uint256 amount = owedStakes[msg.sender];
        require(amount != 0, NothingOwed(msg.sender));
        require(to != address(0), ReceiverIsZero());
        owedStakes[msg.sender] = 0;
        emit StakesClaimed(msg.sender, to, amount);
        PPDEX.safeTransfer(to, amount);
    }

    /// @dev Guarded so that one deposit cannot be counted as part of another. Any payment made from within the token's
    /// call lowers the balance, and so fails the check.
    function _collectStake(uint256 stake) internal nonReentrant {
        if (stake == 0) return;
        uint256 before = PPDEX.balanceOf(address(this));
        PPDEX.safeTransferFrom(msg.sender, address(this), stake);
        uint256 balance = PPDEX.balanceOf(address(this));
        require(balance == before + stake, StakeArrivedInexactly(stake, before, balance));
    }

    function _payStakes(address to, uint256 amount) internal {
        if (amount == 0 || PPDEX.trySafeTransfer(to, amount)) return;
        owedStakes[to] += amount;
        emit StakesDeferred(to, amount);
    }
}

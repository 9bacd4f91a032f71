// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {SafeTransferLib} from "solady/src/utils/SafeTransferLib.sol";

/// @title A game mode's money: fees in the chain's coin, and stakes in PPDEX
/// @notice A payment that cannot be delivered is kept for its receiver to claim, so no receiver can block anything.
abstract contract Payments is ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    IERC20 internal immutable PPDEX;

    /// @notice The wei that could not be sent to an account, and waits for `claimFees`.
    mapping(address account => uint256 amount) public owedFees;
    /// @notice The PPDEX that could not be sent to an account, and waits for `claimStakes`.
    mapping(address account => uint256 amount) public owedStakes;

    /// @notice An account did not accept a payment of ether, which it can now claim.
    event FeesDeferred(address indexed account, uint256 amount);
    /// @notice A transfer of PPDEX to an account failed, and it can now claim that amount.
    event StakesDeferred(address indexed account, uint256 amount);
    /// @notice An account had all the ether that it was owed sent to `to`.
    event FeesClaimed(address indexed account, address to, uint256 amount);
    /// @notice An account had all the PPDEX that it was owed sent to `to`.
    event StakesClaimed(address indexed account, address to, uint256 amount);

    /// @notice An entry did not send exactly its fee.
    error WrongEntryFee(uint256 sent, uint256 entryFee);
    /// @notice The token took a fee on transfer, or otherwise moved another amount. Such a token cannot be staked.
    error StakeArrivedInexactly(uint256 stake, uint256 balanceBefore, uint256 balanceAfter);
    /// @notice An account claimed fees or stakes, and none wait for it.
    error NothingOwed(address account);
    /// @notice A claim was to go to the zero address.
    error ReceiverIsZero();
    /// @notice The receiver of claimed fees reverted. They stay owed.
    error ReceiverRefusedFees(address to);

    constructor(IERC20 ppdex) {
        PPDEX = ppdex;
    }

    /// @notice Sends the fees that the caller is owed to `to`.
    function claimFees(address to) external {
        uint256 amount = _takeOwed(owedFees, to);
        emit FeesClaimed(msg.sender, to, amount);
        require(SafeTransferLib.trySafeTransferETH(to, amount, gasleft()), ReceiverRefusedFees(to));
    }

    /// @notice Sends the PPDEX that the caller is owed to `to`.
    function claimStakes(address to) external {
        uint256 amount = _takeOwed(owedStakes, to);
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

    /// @dev The receiver gets only the EVM's stipend, with which it can neither change storage nor burn our gas.
    function _payFees(address to, uint256 amount) internal {
        if (amount == 0 || SafeTransferLib.trySafeTransferETH(to, amount, 0)) return;
        owedFees[to] += amount;
        emit FeesDeferred(to, amount);
    }

    function _payStakes(address to, uint256 amount) internal {
        if (amount == 0 || PPDEX.trySafeTransfer(to, amount)) return;
        owedStakes[to] += amount;
        emit StakesDeferred(to, amount);
    }

    function _requireFee(uint256 fee) internal view {
        require(msg.value == fee, WrongEntryFee(msg.value, fee));
    }

    function _takeOwed(mapping(address => uint256) storage owed, address to) private returns (uint256 amount) {
        amount = owed[msg.sender];
        require(amount != 0, NothingOwed(msg.sender));
        require(to != address(0), ReceiverIsZero());
        owed[msg.sender] = 0;
    }
}

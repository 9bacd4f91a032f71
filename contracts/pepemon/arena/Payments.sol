// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {SafeTransferLib} from "solady/src/utils/SafeTransferLib.sol";

/// @title The arena's money: fees in the chain's coin, and stakes in PPDEX
/// @notice A payment that cannot be delivered is kept for its receiver to claim, so no receiver can block anything.
abstract contract Payments is ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    IERC20 internal immutable PPDEX;
    uint256 internal immutable ENTRY_FEE;

    mapping(address account => uint256 amount) public owedFees;
    mapping(address account => uint256 amount) public owedStakes;

    event FeesDeferred(address indexed account, uint256 amount);
    event StakesDeferred(address indexed account, uint256 amount);
    event FeesClaimed(address indexed account, address to, uint256 amount);
    event StakesClaimed(address indexed account, address to, uint256 amount);

    error WrongEntryFee(uint256 sent, uint256 entryFee);
    /// @notice The token took a fee on transfer, or otherwise moved another amount. Such a token cannot be staked.
    error StakeArrivedInexactly(uint256 stake, uint256 balanceBefore, uint256 balanceAfter);
    error NothingOwed(address account);
    error ReceiverIsZero();
    error ReceiverRefusedFees(address to);

    constructor(IERC20 ppdex, uint256 entryFee) {
        PPDEX = ppdex;
        ENTRY_FEE = entryFee;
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
    function _payFees(address to, uint256 entries) internal {
        uint256 amount = entries * ENTRY_FEE;
        if (amount == 0 || SafeTransferLib.trySafeTransferETH(to, amount, 0)) return;
        owedFees[to] += amount;
        emit FeesDeferred(to, amount);
    }

    function _payStakes(address to, uint256 amount) internal {
        if (amount == 0 || PPDEX.trySafeTransfer(to, amount)) return;
        owedStakes[to] += amount;
        emit StakesDeferred(to, amount);
    }

    function _requireEntryFee() internal view {
        require(msg.value == ENTRY_FEE, WrongEntryFee(msg.value, ENTRY_FEE));
    }

    function _takeOwed(mapping(address => uint256) storage owed, address to) private returns (uint256 amount) {
        amount = owed[msg.sender];
        require(amount != 0, NothingOwed(msg.sender));
        require(to != address(0), ReceiverIsZero());
        owed[msg.sender] = 0;
    }
}

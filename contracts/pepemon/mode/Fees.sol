// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeTransferLib} from "solady/src/utils/SafeTransferLib.sol";
import {IFees} from "./IFees.sol";

/// @title A game mode's fees, in the chain's coin
abstract contract Fees is IFees {
    /// @inheritdoc IFees
    mapping(address account => uint256 amount) public owedFees;

    /// @inheritdoc IFees
    function claimFees(address to) external {
        uint256 amount = owedFees[msg.sender];
        require(amount != 0, NothingOwed(msg.sender));
        require(to != address(0), ReceiverIsZero());
        owedFees[msg.sender] = 0;
        emit FeesClaimed(msg.sender, to, amount);
        _sendClaimed(to, amount);
    }

    /// @dev The receiver gets only the EVM's stipend, with which it can neither change storage nor burn our gas.
    function _payFees(address to, uint256 amount) internal {
        if (amount == 0 || SafeTransferLib.trySafeTransferETH(to, amount, 0)) return;
        owedFees[to] += amount;
        emit FeesDeferred(to, amount);
    }

    /// @dev The receiver gets all gas, so this comes last.
    function _sendClaimed(address to, uint256 amount) internal {
        require(SafeTransferLib.trySafeTransferETH(to, amount, gasleft()), ReceiverRefusedFees(to));
    }

    function _requireFee(uint256 fee) internal view {
        require(msg.value == fee, WrongEntryFee(msg.value, fee));
    }
}

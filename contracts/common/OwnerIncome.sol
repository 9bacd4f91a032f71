// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";

/// @title A contract whose income follows its owner, unless the deployment names a receiver
/// @dev Only an owner who has accepted is paid, so a mistyped address gets nothing. If ownership is given up, the last
/// owner stays the receiver.
abstract contract OwnerIncome is Ownable2Step {
    address private immutable NAMED_RECEIVER;
    address private _lastOwner;

    /// @param receiver The permanent receiver of the income, or zero to pay whoever is the owner.
    constructor(address receiver) {
        NAMED_RECEIVER = receiver;
    }

    function _transferOwnership(address newOwner) internal override {
        if (newOwner != address(0)) _lastOwner = newOwner;
        super._transferOwnership(newOwner);
    }

    function _incomeReceiver() internal view returns (address) {
        return NAMED_RECEIVER != address(0) ? NAMED_RECEIVER : _lastOwner;
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC5313} from "@openzeppelin/contracts/interfaces/IERC5313.sol";

/// @title An owner that changes in two steps
/// @notice The events and functions of OpenZeppelin's `Ownable2Step`, which ships without an interface.
interface IOwned is IERC5313 {
    /// @notice The owner offered ownership to an account.
    event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner);
    /// @notice The contract got its first owner, another one, or none.
    event OwnershipTransferred(address indexed previousOwner, address indexed newOwner);

    /// @notice Owner only. Offers ownership to an account, in place of any earlier offer.
    function transferOwnership(address newOwner) external;

    /// @notice Makes the caller the owner, if that was offered to it.
    function acceptOwnership() external;

    /// @notice Owner only. Leaves the contract with no owner, for good.
    function renounceOwnership() external;

    /// @notice The account that has been offered ownership, or zero.
    function pendingOwner() external view returns (address);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title A game mode's fees, in the chain's coin
/// @notice A payment that cannot be delivered is kept for its receiver to claim, so no receiver can block anything.
interface IFees {
    /// @notice An account did not accept a payment of ether, which it can now claim.
    event FeesDeferred(address indexed account, uint256 amount);
    /// @notice An account had all the ether that it was owed sent to `to`.
    event FeesClaimed(address indexed account, address to, uint256 amount);

    /// @notice An entry did not send exactly its fee.
    error WrongEntryFee(uint256 sent, uint256 entryFee);
    /// @notice An account made a claim, and nothing waits for it.
    error NothingOwed(address account);
    /// @notice A claim was to go to the zero address.
    error ReceiverIsZero();
    /// @notice The receiver of claimed ether reverted. It stays owed.
    error ReceiverRefusedFees(address to);

    /// @notice Sends the fees that the caller is owed to `to`.
    function claimFees(address to) external;

    /// @notice The wei that could not be sent to an account, and waits for `claimFees`.
    function owedFees(address account) external view returns (uint256 amount);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title An ERC-721 that counts each card's transfers
/// @notice An order that records the count can tell that its card has left the seller, even after the card has returned.
interface IHoldings {
    /// @notice Who holds a card, and how often it has been transferred. The count never falls. This never reverts: the
    /// holder of a card that was burned or never minted is zero.
    function holdingOf(uint256 id) external view returns (address holder, uint256 transfers);
}

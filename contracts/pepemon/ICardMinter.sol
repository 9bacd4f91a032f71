// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title What the shop needs of the Pepemon cards
interface ICardMinter {
    /// @notice Mints one card of each design, with consecutive ids. Only the shop may call it.
    /// @dev Never calls the receiver, so a receiver cannot block a pack.
    function mint(address to, uint16[] calldata designIds) external returns (uint256 firstId);

    /// @notice Destroys cards of `holder`. Only the shop may call it, and it does so only for that holder.
    /// @return designIds The design of each card.
    function burn(address holder, uint256[] calldata cardIds) external returns (uint16[] memory designIds);

    /// @notice The only minter, or zero until it is named.
    function shop() external view returns (address);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {ICardMinter} from "../pepemon/ICardMinter.sol";
import {ICatalogue} from "../pepemon/ICatalogue.sol";
import {IGameCoin} from "./IGameCoin.sol";

/// @title The part of the shop that turns cards into coins, and coins into any card
/// @notice Both prices depend only on a card's rarity, and never change. Crafting always costs more than scrapping
/// pays.
interface IWorkshop {
    /// @notice A holder's cards were burned, and coins were minted to the holder.
    event CardsScrapped(address indexed holder, uint256 count, uint256 coins);
    /// @notice A player's coins were burned, and the player got `count` cards with ids from `firstCardId` on.
    event CardsCrafted(address indexed player, uint256 count, uint256 coins, uint256 firstCardId);

    /// @notice Burns cards of the caller, and mints the caller their scrap value. It needs no approval.
    /// @dev A deck that holds one of them cannot play until it is edited. An entry that was already made is unaffected.
    function scrap(uint256[] calldata cardIds) external returns (uint256 coins);

    /// @notice Mints the caller one card for each of these design ids. The caller must have approved their price.
    function craft(uint16[] calldata designIds) external returns (uint256 firstCardId);

    /// @notice In coins, for each rarity from common to legendary: what scrapping a card pays, and what crafting costs.
    function cardPrices() external view returns (uint128[4] memory scrapValues, uint128[4] memory craftPrices);

    /// @notice The designs that all cards are copies of.
    function CATALOGUE() external view returns (ICatalogue);

    /// @notice The collection that this shop mints and burns.
    function CARDS() external view returns (ICardMinter);

    /// @notice The in-game coin. Payments in it are burned.
    function COIN() external view returns (IGameCoin);
}

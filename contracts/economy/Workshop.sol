// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ICardMinter} from "../pepemon/ICardMinter.sol";
import {ICatalogue} from "../pepemon/ICatalogue.sol";
import {IGameCoin} from "./IGameCoin.sol";
import {IWorkshop} from "./IWorkshop.sol";
import {ShopTerms} from "./ShopTypes.sol";

/// @title Scrapping and crafting
abstract contract Workshop is IWorkshop {
    /// @inheritdoc IWorkshop
    ICatalogue public immutable CATALOGUE;
    /// @inheritdoc IWorkshop
    ICardMinter public immutable CARDS;
    /// @inheritdoc IWorkshop
    IGameCoin public immutable COIN;

    uint128[4] private _scrapValues;
    uint128[4] private _craftPrices;

    constructor(ICatalogue catalogue, ICardMinter cards, IGameCoin coin, ShopTerms memory terms) {
        CATALOGUE = catalogue;
        CARDS = cards;
        COIN = coin;
        _scrapValues = terms.scrapValues;
        _craftPrices = terms.craftPrices;
    }

    /// @inheritdoc IWorkshop
    function scrap(uint256[] calldata cardIds) external returns (uint256 coins) {
        coins = _sum(_scrapValues, CARDS.burn(msg.sender, cardIds));
        emit CardsScrapped(msg.sender, cardIds.length, coins);
        COIN.mint(msg.sender, coins);
    }

    /// @inheritdoc IWorkshop
    function craft(uint16[] calldata designIds) external returns (uint256 firstCardId) {
        uint256 coins = _sum(_craftPrices, designIds);
        COIN.burnFrom(msg.sender, coins);
        firstCardId = CARDS.mint(msg.sender, designIds);
        emit CardsCrafted(msg.sender, designIds.length, coins, firstCardId);
    }

    /// @inheritdoc IWorkshop
    function cardPrices() external view returns (uint128[4] memory scrapValues, uint128[4] memory craftPrices) {
        return (_scrapValues, _craftPrices);
    }

    /// @dev The catalogue refuses an unknown design.
    function _sum(uint128[4] storage byRarity, uint16[] memory designIds) private view returns (uint256 coins) {
        for (uint256 i = 0; i < designIds.length; i++) coins += byRarity[uint256(CATALOGUE.rarityOf(designIds[i]))];
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

enum Currency {
    Ppdex,
    Coin
}

/// @notice What one thing costs, in either token's smallest unit. The buyer pays one of the two.
struct Price {
    uint128 ppdex;
    uint128 coin;
}

/// @notice The shop's prices and odds, which never change. Each array has a value for each rarity, commons first.
/// @param commonPrice What one common adds to the price of a kit.
/// @param odds The chance that a drawn card has each rarity, in basis points.
/// @param scrapValues The coins that scrapping a card pays.
/// @param craftPrices The coins that crafting a card costs.
struct ShopTerms {
    Price packPrice;
    Price commonPrice;
    uint16[4] odds;
    uint128[4] scrapValues;
    uint128[4] craftPrices;
}

/// @notice A fixed list of cards at a fixed price.
/// @param saleStart The Unix time from which it is sold.
struct Kit {
    string name;
    Price price;
    uint16[] designIds;
    uint40 saleStart;
}

enum PackStatus {
    /// Paid for, and waiting for its seed or for someone to open it.
    Sealed,
    /// It gave five drawn cards and the fixed commons.
    Opened,
    /// Its seed expired, and it gave the fixed commons alone.
    Released,
    /// drand stopped, so it gave no cards, and its price and its fee went back.
    Refunded
}

struct Pack {
    uint256 id;
    address buyer;
    PackStatus status;
    uint48 ticket;
    /// The format whose designs it draws.
    uint256 formatId;
    /// How many designs of each rarity that format had at the purchase, commons first.
    uint16[4] rarityCounts;
    /// The block in which it was opened, released or refunded. This and the rest are empty while it is sealed.
    uint256 settledBlock;
    /// Card `firstCardId + i` has design `designIds[i]`.
    uint256 firstCardId;
    uint16[] designIds;
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {CardState, Collection, Listing, Obstacle} from "./MarketTypes.sol";
import {ZoneParameters} from "./SeaportTypes.sol";

/// @title The card market: a board of listings, and the guard of their Seaport orders
/// @notice Seaport moves the cards and the money. This contract holds neither, needs no approval, and has no owner.
///
/// Every order is `FullRestricted`, with this contract as its zone and no conduit. It is one of two kinds:
/// - A listing. The seller validates the order on Seaport, and posts its terms with `list`. Its `zoneHash` is
///   `keccak256(abi.encode(listing, royaltyReceiver, royalty))`. The buyer's `extraData` is
///   `abi.encode(potl, unclaimedPieces)`, as the buyer saw them. `MarketLens` builds the whole order.
/// - A swap. The maker signs the order, and nothing is posted. Its `zoneHash` starts as the taker's address, and becomes
///   `keccak256(abi.encode(hash, cardState))` for each card in turn, the offer's first. It has no `extraData`.
interface IMarket {
    /// @notice A seller listed cards. This replaces any earlier listings of them.
    event Listed(address indexed seller, Listing[] listings);
    /// @notice A listing was taken off the board without a sale, by its seller or, if it had ended, by anyone.
    event Removed(address indexed by, Listing listing);
    /// @notice A listing was bought. `previousBlock` holds the seller's sale before this one, or is zero.
    event Sold(address indexed seller, address indexed buyer, Listing listing, uint256 previousBlock);

    /// @notice Someone other than Seaport asked the guard to allow a trade.
    error CallerIsNotSeaport(address caller);
    /// @notice The market does not trade this collection.
    error CollectionNotTraded();
    /// @notice Someone other than its holder tried to list or sell a card, or to cancel a listing that has not ended.
    error NotTheSeller(uint256 cardId, address account);
    /// @notice A listing has no price.
    error ListingPriceIsZero();
    /// @notice A listing's currency is neither ETH nor PPDEX.
    error UnknownCurrency();
    /// @notice A Demmortal card or a piece was listed for PPDEX, which the lottery's treasury could never spend.
    error OnlyPepemonSellsForPpdex();
    /// @notice A listing cannot be made or bought.
    error ListingUnavailable(uint256 cardId, Obstacle obstacle);
    /// @notice An order is for other terms than the card's listing, or for another royalty than today's.
    error OrderIsOutdated(uint256 cardId);
    /// @notice A card's POTL or unclaimed pieces are not those that the buyer saw.
    error CardIsNotAsShown(uint256 cardId);
    /// @notice A swap is for another taker, or one of its cards has moved or changed since it was offered.
    error SwapIsNotAsOffered();

    /// @notice Posts listings of the caller's cards. A card has one listing at most.
    function list(Listing[] calldata listings) external;

    /// @notice Cancels the caller's listings of these cards. Anyone may remove a listing that has expired, or whose card
    /// has moved. A card with no listing is skipped.
    function remove(Collection collection, uint256[] calldata cardIds) external;

    /// @notice Seaport only, before it moves anything. Reverts unless the trade is as both sides saw it. A listing that
    /// passes is taken off the board.
    function authorizeOrder(ZoneParameters calldata order) external returns (bytes4);

    /// @notice Seaport calls this after a trade. It checks nothing more.
    function validateOrder(ZoneParameters calldata order) external pure returns (bytes4);

    /// @notice A collection's listings from card `fromId` on, by ascending id. It leaves out those that have expired, whose
    /// card has moved or whose seller's approval is gone. It reads as far as the call's gas allows.
    /// @param design Only the listings of this Pepemon design, or all if it is zero.
    /// @return listings Use `MarketLens` to see whether Seaport would fill them.
    /// @return next The `fromId` with which to go on, or zero at the end.
    function getListings(
        Collection collection,
        uint256 design,
        uint256 fromId
    ) external view returns (Listing[] memory listings, uint256 next);

    /// @notice A card's listing, its state now, and what would keep a buyer from it.
    function inspect(
        Collection collection,
        uint256 cardId
    ) external view returns (Listing listing, CardState memory card, Obstacle obstacle);

    /// @notice How many of a seller's listings have been bought, and the block of the last sale.
    function salesOf(address seller) external view returns (uint256 count, uint256 lastBlock);

    /// @notice A collection's contract, or zero if the market does not trade it.
    function cardsOf(Collection collection) external view returns (address);

    /// @notice The Seaport that settles the trades.
    function SEAPORT() external view returns (address);

    /// @notice The token in which a Pepemon card may be priced instead of ETH.
    function PPDEX() external view returns (address);

    /// @notice True if the Pepemon cards are of release 0.3.0 or earlier, and so count departures for each account and not
    /// transfers for each card. Any card that leaves an account then ends all of that account's listings and swaps.
    function COUNTS_BY_ACCOUNT() external view returns (bool);
}

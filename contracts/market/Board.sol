// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibBit} from "solady/src/utils/LibBit.sol";
import {CardReader} from "./CardReader.sol";
import {IMarket} from "./IMarket.sol";
import {CardState, Collection, Listing, Obstacle, REVEALING} from "./MarketTypes.sol";

/// @title The board on which listings are posted and found
/// @dev A card has one slot, which each of its listings reuses. So the board grows with the cards, not with time.
abstract contract Board is CardReader {
    struct Shelf {
        mapping(uint256 cardId => Listing) listings;
        /// Bit `id % 256` of word `id / 256` is set while the card has a listing.
        mapping(uint256 index => uint256 bits) listed;
        uint256 highestId;
    }

    /// @param hasListed Keeps the slot filled, so that the seller pays for it and not the first buyer.
    struct Sales {
        bool hasListed;
        uint64 count;
        uint64 lastBlock;
    }

    uint256 private constant MAX_PER_READ = 2000;
    /// @dev Enough gas to check one more listing, and to return `MAX_PER_READ`.
    uint256 private constant GAS_TO_ANSWER = 800_000;

    mapping(Collection => Shelf) private _shelves;
    mapping(address seller => Sales) private _sales;

    /// @inheritdoc IMarket
    /// @dev The rest of a listing is checked when it is read or bought, since all of that can change until then.
    function list(Listing[] calldata listings) external {
        _sales[msg.sender].hasListed = true;
        for (uint256 i = 0; i < listings.length; ++i) {
            Listing listing = listings[i];
            (Collection collection, uint256 id) = (listing.collection(), listing.cardId());
            require(listing.price() != 0, ListingPriceIsZero());
            require(listing.currency() <= 1, UnknownCurrency());
            require(!listing.isInPpdex() || collection == Collection.Pepemon, OnlyPepemonSellsForPpdex());
            (address holder, uint32 transfers) = _holdingOf(collection, id);
            require(holder == msg.sender, NotTheSeller(id, msg.sender));
            require(transfers == listing.transfers(), ListingUnavailable(id, Obstacle.Moved));

            Shelf storage shelf = _shelves[collection];
            shelf.listings[id] = listing;
            shelf.listed[id >> 8] |= 1 << (id & 0xff);
            if (id > shelf.highestId) shelf.highestId = id;
        }
        emit Listed(msg.sender, listings);
    }

    /// @inheritdoc IMarket
    function remove(Collection collection, uint256[] calldata cardIds) external {
        for (uint256 i = 0; i < cardIds.length; ++i) {
            Listing listing = _listingOf(collection, cardIds[i]);
            if (!listing.exists()) continue;
            (address holder, uint32 transfers) = _holdingOf(collection, cardIds[i]);
            bool hasEnded = _hasExpired(listing) || _hasMoved(listing, holder, transfers);
            require(holder == msg.sender || hasEnded, NotTheSeller(cardIds[i], msg.sender));
            _erase(listing);
            emit Removed(msg.sender, listing);
        }
    }

    /// @inheritdoc IMarket
    function getListings(
        Collection collection,
        uint256 design,
        uint256 fromId
    ) external view returns (Listing[] memory listings, uint256 next) {
        Shelf storage shelf = _shelves[collection];
        Listing[] memory found = new Listing[](MAX_PER_READ);
        (uint256 size, uint256 highestId) = (0, shelf.highestId);
        // Ids have 32 bits.
        unchecked {
            for (next = fromId; next <= highestId && size < MAX_PER_READ && gasleft() > GAS_TO_ANSWER; ++next) {
                uint256 later = shelf.listed[next >> 8] >> (next & 0xff);
                if (later == 0) {
                    next |= 0xff;
                    continue;
                }
                if (later & 1 == 0) next += LibBit.ffs(later);
                Listing listing = shelf.listings[next];
                if ((design == 0 || listing.kind() == design) && _isWorthReading(listing)) found[size++] = listing;
            }
            listings = new Listing[](size);
            for (uint256 i = 0; i < size; ++i) listings[i] = found[i];
        }
        if (next > highestId) next = 0;
    }

    /// @inheritdoc IMarket
    function inspect(
        Collection collection,
        uint256 cardId
    ) external view returns (Listing listing, CardState memory card, Obstacle obstacle) {
        (listing, card) = (_listingOf(collection, cardId), _stateOf(collection, cardId));
        obstacle = _obstacleTo(listing, card);
    }

    /// @inheritdoc IMarket
    function salesOf(address seller) external view returns (uint256 count, uint256 lastBlock) {
        return (_sales[seller].count, _sales[seller].lastBlock);
    }

    function _recordSale(Listing listing, address seller, address buyer) internal {
        _erase(listing);
        Sales storage sales = _sales[seller];
        emit Sold(seller, buyer, listing, sales.lastBlock);
        (sales.count, sales.lastBlock) = (sales.count + 1, uint64(block.number));
    }

    function _listingOf(Collection collection, uint256 id) internal view returns (Listing) {
        return _shelves[collection].listings[id];
    }

    /// @dev It covers every reason for which the card's transfer could revert, since that would fail a whole purchase.
    function _obstacleTo(Listing listing, CardState memory card) internal view returns (Obstacle) {
        if (!listing.exists()) return Obstacle.NotListed;
        if (_hasMoved(listing, card.holder, card.transfers)) return Obstacle.Moved;
        if (_hasExpired(listing)) return Obstacle.Expired;
        Collection collection = listing.collection();
        bool isRevealing = collection == Collection.Demmortal && card.kind == REVEALING;
        if (card.kind != listing.kind() || isRevealing) return Obstacle.Changed;
        if (!_isApproved(collection, card.holder)) return Obstacle.NotApproved;
        return _isHolderOnly(collection, listing.cardId()) ? Obstacle.HolderOnly : Obstacle.None;
    }

    function _erase(Listing listing) private {
        (Shelf storage shelf, uint256 id) = (_shelves[listing.collection()], listing.cardId());
        shelf.listings[id] = Listing.wrap(0);
        shelf.listed[id >> 8] &= ~(1 << (id & 0xff));
    }

    /// @dev The cheapest checks of `_obstacleTo`, which find most dead listings.
    function _isWorthReading(Listing listing) private view returns (bool) {
        if (_hasExpired(listing)) return false;
        (address holder, uint32 transfers) = _holdingOf(listing.collection(), listing.cardId());
        return !_hasMoved(listing, holder, transfers) && _isApproved(listing.collection(), holder);
    }

    function _hasExpired(Listing listing) private view returns (bool) {
        return block.timestamp >= listing.endTime();
    }

    function _hasMoved(Listing listing, address holder, uint32 transfers) private pure returns (bool) {
        return holder == address(0) || transfers != listing.transfers();
    }
}

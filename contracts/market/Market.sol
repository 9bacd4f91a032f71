// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC2981} from "@openzeppelin/contracts/interfaces/IERC2981.sol";
import {Limits} from "../common/Limits.sol";
import {ICraftDrops} from "../demmortal/ICraftDrops.sol";
import {IDemmortalCards} from "../demmortal/IDemmortalCards.sol";
import {IPepemonCards} from "../pepemon/IPepemonCards.sol";
import {Board} from "./Board.sol";
import {CardReader} from "./CardReader.sol";
import {IMarket} from "./IMarket.sol";
import {CardState, Collection, Listing, Obstacle} from "./MarketTypes.sol";
import {ItemType, ZoneParameters} from "./SeaportTypes.sol";

/// @title The card market: the board, and the guard that Seaport asks before each trade
/// @notice `IMarket` describes every call, and the two kinds of order.
contract Market is Board {
    /// @inheritdoc IMarket
    address public immutable PPDEX;

    /// @dev A game that is not traded has the zero address for both of its contracts.
    constructor(
        address seaport,
        IDemmortalCards demmortal,
        ICraftDrops pieces,
        IPepemonCards pepemon,
        address ppdex
    ) CardReader(seaport, demmortal, pieces, pepemon) {
        Limits.checkContract(seaport);
        PPDEX = ppdex;
    }

    /// @inheritdoc IMarket
    /// @dev Once this returns, Seaport fills the order or reverts. A card cannot lose value in between, since after an
    /// upgrade or a claim only its holder can move it.
    function authorizeOrder(ZoneParameters calldata order) external returns (bytes4) {
        require(msg.sender == SEAPORT, CallerIsNotSeaport(msg.sender));
        // The buyer chooses `extraData`, but no `zoneHash` passes as both kinds of order.
        if (order.extraData.length == 0) _checkSwap(order);
        else _sell(order);
        return IMarket.authorizeOrder.selector;
    }

    /// @inheritdoc IMarket
    function validateOrder(ZoneParameters calldata) external pure returns (bytes4) {
        return IMarket.validateOrder.selector;
    }

    function _sell(ZoneParameters calldata order) private {
        (address cards, uint256 id) = (order.offer[0].token, order.offer[0].identifier);
        Collection collection = _collectionAt(cards);
        (Listing listing, CardState memory card) = (_listingOf(collection, id), _stateOf(collection, id));
        Obstacle obstacle = _obstacleTo(listing, card);
        require(obstacle == Obstacle.None, ListingUnavailable(id, obstacle));
        require(card.holder == order.offerer, NotTheSeller(id, order.offerer));

        (address royaltyReceiver, uint256 royalty) = IERC2981(cards).royaltyInfo(id, listing.price());
        require(order.zoneHash == listing.zoneHash(royaltyReceiver, royalty), OrderIsOutdated(id));
        (uint256 potl, uint256 unclaimedPieces) = abi.decode(order.extraData, (uint256, uint256));
        require(card.potl == potl && card.unclaimedPieces == unclaimedPieces, CardIsNotAsShown(id));
        _recordSale(listing, order.offerer, order.fulfiller);
    }

    function _checkSwap(ZoneParameters calldata order) private view {
        bytes32 hash = bytes32(uint256(uint160(order.fulfiller)));
        for (uint256 i = 0; i < order.offer.length; ++i) {
            hash = _including(hash, order.offer[i].itemType, order.offer[i].token, order.offer[i].identifier);
        }
        for (uint256 i = 0; i < order.consideration.length; ++i) {
            hash = _including(
                hash,
                order.consideration[i].itemType,
                order.consideration[i].token,
                order.consideration[i].identifier
            );
        }
        require(order.zoneHash == hash, SwapIsNotAsOffered());
    }

    function _including(bytes32 hash, ItemType itemType, address token, uint256 id) private view returns (bytes32) {
        return itemType == ItemType.Erc721 ? keccak256(abi.encode(hash, _stateOf(_collectionAt(token), id))) : hash;
    }
}

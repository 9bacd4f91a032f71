// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC2981} from "@openzeppelin/contracts/interfaces/IERC2981.sol";
import {LibBytes} from "solady/src/utils/LibBytes.sol";
import {CardInfo} from "../demmortal/DemmortalTypes.sol";
import {IDemmortalCards} from "../demmortal/IDemmortalCards.sol";
import {IMarket} from "../market/IMarket.sol";
import {ISeaport} from "../market/ISeaport.sol";
import {CardState, Collection, Listing, Obstacle, UNREVEALED} from "../market/MarketTypes.sol";
import {ConsiderationItem, ItemType, OfferItem, OrderComponents, OrderType} from "../market/SeaportTypes.sol";

/// @title Views of the market for front ends
/// @notice It has no storage. Call it through `LensCall`. Its functions are not `view` only because they try whether a
/// seller accepts ETH.
contract MarketLens {
    /// @notice A card, its listing, and all else that the listing's Seaport order is built from.
    struct Look {
        Listing listing;
        CardState card;
        Obstacle obstacle;
        /// All zero, unless it is a revealed Demmortal card.
        CardInfo info;
        address royaltyReceiver;
        uint256 royalty;
        /// The seller's counter on Seaport.
        uint256 counter;
        bool sellerHasCode;
    }

    /// @dev Enough gas for a Safe to accept ETH through its proxy.
    uint256 private constant RECEIVE_GAS = 50_000;
    /// @dev Enough gas to check one more listing, and to pay for the answer's bytes under any gas rules.
    uint256 private constant GAS_TO_ANSWER = 1_500_000;

    /// @notice Each card and its listing, as the fields of a `Look` in the order of `_pack`.
    /// @dev They are packed because a byte of a lens's answer costs 1,530 gas under the Amsterdam rules.
    function look(IMarket market, Collection collection, uint256[] calldata ids) external returns (bytes memory looks) {
        for (uint256 i = 0; i < ids.length; ++i) {
            Look memory found = _look(market, collection, ids[i]);
            if (collection == Collection.Demmortal && found.card.holder != address(0) && found.card.kind < UNREVEALED) {
                found.info = IDemmortalCards(market.cardsOf(collection)).cardInfo(ids[i]);
            }
            looks = bytes.concat(looks, _pack(found));
        }
    }

    /// @notice Only the `Obstacle` of each card's listing, as one byte each. It checks as many as the call's gas allows.
    function obstaclesOf(
        IMarket market,
        Collection collection,
        uint256[] calldata ids
    ) external returns (bytes memory obstacles) {
        obstacles = new bytes(ids.length);
        uint256 done = 0;
        for (; done < ids.length && gasleft() > GAS_TO_ANSWER; ++done) {
            obstacles[done] = bytes1(uint8(_look(market, collection, ids[done]).obstacle));
        }
        LibBytes.truncate(obstacles, done);
    }

    /// @notice False for a contract that refuses even an empty payment.
    function acceptsEther(address account) public returns (bool accepts) {
        if (account.code.length == 0) return true;
        // solhint-disable-next-line avoid-low-level-calls
        (accepts, ) = account.call{gas: RECEIVE_GAS}("");
    }

    function _look(IMarket market, Collection collection, uint256 id) private returns (Look memory found) {
        (found.listing, found.card, found.obstacle) = market.inspect(collection, id);
        if (found.obstacle != Obstacle.None) return found;

        ISeaport seaport = ISeaport(market.SEAPORT());
        address cards = market.cardsOf(collection);
        (found.royaltyReceiver, found.royalty) = IERC2981(cards).royaltyInfo(id, found.listing.price());
        found.sellerHasCode = found.card.holder.code.length != 0;
        found.counter = seaport.getCounter(found.card.holder);
        (bool isValidated, , uint256 filled, ) = seaport.getOrderStatus(
            seaport.getOrderHash(_orderOf(market, cards, found))
        );
        if (!isValidated || filled != 0) found.obstacle = Obstacle.NoOrder;
        else if (!found.listing.isInPpdex() && !acceptsEther(found.card.holder)) found.obstacle = Obstacle.RefusesEther;
    }

    function _pack(Look memory found) private pure returns (bytes memory) {
        (CardState memory card, CardInfo memory info) = (found.card, found.info);
        return
            bytes.concat(
                abi.encodePacked(found.listing, found.obstacle),
                abi.encodePacked(card.holder, card.transfers, card.kind, card.potl, card.unclaimedPieces),
                abi.encodePacked(info.ability, info.power, info.c, info.m),
                abi.encodePacked(found.royaltyReceiver, uint96(found.royalty), found.counter, found.sellerHasCode)
            );
    }

    /// @dev The seller is paid first. A royalty of zero is left out, since Seaport refuses an empty payment.
    function _orderOf(
        IMarket market,
        address cards,
        Look memory found
    ) private view returns (OrderComponents memory order) {
        Listing listing = found.listing;
        address token = listing.isInPpdex() ? market.PPDEX() : address(0);
        order.offerer = found.card.holder;
        order.zone = address(market);
        order.offer = new OfferItem[](1);
        order.offer[0] = OfferItem(ItemType.Erc721, cards, listing.cardId(), 1, 1);
        order.consideration = new ConsiderationItem[](found.royalty == 0 ? 1 : 2);
        order.consideration[0] = _payment(token, listing.price() - found.royalty, order.offerer);
        if (found.royalty != 0) order.consideration[1] = _payment(token, found.royalty, found.royaltyReceiver);
        order.orderType = OrderType.FullRestricted;
        order.endTime = listing.endTime();
        order.zoneHash = listing.zoneHash(found.royaltyReceiver, found.royalty);
        order.counter = found.counter;
    }

    function _payment(address token, uint256 amount, address to) private pure returns (ConsiderationItem memory) {
        return ConsiderationItem(token == address(0) ? ItemType.Ether : ItemType.Erc20, token, 0, amount, amount, to);
    }
}

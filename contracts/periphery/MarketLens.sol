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

    /// @dev Enough for a Safe to accept ETH through its proxy.
    uint256 private constant RECEIVE_GAS = 50_000;
    /// @dev Enough to check one more listing, and to pay for the answer's bytes under any gas rules.
    uint256 private constant GAS_TO_ANSWER = 1_500_000;

    /// @notice Each card and its listing. An answer through `LensCall` has room for 45 cards.
    function look(
        IMarket market,
        Collection collection,
        uint256[] calldata ids
    ) external returns (Look[] memory looks) {
        looks = new Look[](ids.length);
        for (uint256 i = 0; i < ids.length; ++i) {
            looks[i] = _look(market, collection, ids[i]);
            CardState memory card = looks[i].card;
            if (collection == Collection.Demmortal && card.holder != address(0) && card.kind < UNREVEALED) {
                looks[i].info = IDemmortalCards(market.cardsOf(collection)).cardInfo(ids[i]);
            }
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

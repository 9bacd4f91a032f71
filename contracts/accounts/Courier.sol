// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";
import {ICourier} from "./ICourier.sol";

/// @title Sends many cards in one transaction
contract Courier is ICourier {
    /// @inheritdoc ICourier
    function sendCards(IERC721 collection, Parcel[] calldata parcels) external {
        emit CardsSent(msg.sender, collection);
        for (uint256 i = 0; i < parcels.length; ++i) {
            (address to, uint256[] calldata cardIds) = (parcels[i].to, parcels[i].cardIds);
            for (uint256 k = 0; k < cardIds.length; ++k) collection.safeTransferFrom(msg.sender, to, cardIds[k]);
        }
    }
}

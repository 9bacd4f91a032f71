// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";

/// @title Sends many cards in one transaction
/// @notice It has no owner and no storage. It moves only its caller's own cards, so approving it gives nobody else any
/// power over them.
interface ICourier {
    /// @notice Some cards for one receiver.
    struct Parcel {
        address to;
        uint256[] cardIds;
    }

    /// @notice `sender` has sent cards of `collection`, whose own events say which.
    event CardsSent(address indexed sender, IERC721 indexed collection);

    /// @notice Sends all the parcels, or none. The caller must first approve this contract with `setApprovalForAll`.
    /// A contract that cannot hold cards is refused as a receiver.
    function sendCards(IERC721 collection, Parcel[] calldata parcels) external;
}

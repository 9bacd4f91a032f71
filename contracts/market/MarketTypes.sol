// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

enum Collection {
    Demmortal,
    Pepemon,
    Pieces
}

/// @notice Why a listing cannot be bought now.
enum Obstacle {
    None,
    /// The card was never listed, or its listing was bought or cancelled.
    NotListed,
    Expired,
    /// The card has left the seller since it was listed. It may have returned.
    Moved,
    /// The card was upgraded or revealed since it was listed, or the reveal is under way.
    Changed,
    /// The seller does not let Seaport move the collection's cards.
    NotApproved,
    /// The card lost POTL or a craft piece within the last day, so only its holder can move it.
    HolderOnly,
    /// Seaport has no valid order for these terms and today's royalty. Only `MarketLens` reports this.
    NoOrder,
    /// The seller is a contract that refuses ETH. Only `MarketLens` reports this.
    RefusesEther
}

/// @notice All about a card that a trade depends on.
struct CardState {
    /// Zero for a card that was burned or never minted.
    address holder;
    uint32 transfers;
    /// A Pepemon card's design id; a Demmortal card's `Guild`, `UNREVEALED` or `REVEALING`; zero for a piece.
    uint16 kind;
    uint16 potl;
    uint32 unclaimedPieces;
}

uint16 constant UNREVEALED = 6;
/// @dev The reveal's seed is committed, so someone may know the card while its holder does not.
uint16 constant REVEALING = 7;

/// @notice A listing's terms in one word. Zero means that there is none. The seller is the card's holder.
/// @dev From the highest bit: 24 unused | 8 `Collection` | 32 card id | 32 the card's transfers when it was listed |
/// 16 its kind then | 8 currency: 0 for ETH, 1 for PPDEX | 40 Unix time at which it ends | 96 price, royalty included
type Listing is uint256;

using ListingFields for Listing global;

library ListingFields {
    function exists(Listing listing) internal pure returns (bool) {
        return Listing.unwrap(listing) != 0;
    }

    function collection(Listing listing) internal pure returns (Collection) {
        return Collection(Listing.unwrap(listing) >> 224);
    }

    function cardId(Listing listing) internal pure returns (uint32) {
        return uint32(Listing.unwrap(listing) >> 192);
    }

    function transfers(Listing listing) internal pure returns (uint32) {
        return uint32(Listing.unwrap(listing) >> 160);
    }

    function kind(Listing listing) internal pure returns (uint16) {
        return uint16(Listing.unwrap(listing) >> 144);
    }

    function currency(Listing listing) internal pure returns (uint8) {
        return uint8(Listing.unwrap(listing) >> 136);
    }

    function isInPpdex(Listing listing) internal pure returns (bool) {
        return currency(listing) != 0;
    }

    function endTime(Listing listing) internal pure returns (uint40) {
        return uint40(Listing.unwrap(listing) >> 96);
    }

    function price(Listing listing) internal pure returns (uint96) {
        return uint96(Listing.unwrap(listing));
    }

    /// @notice The `zoneHash` of the listing's Seaport order, given the royalty that ERC-2981 asks for its price.
    function zoneHash(Listing listing, address royaltyReceiver, uint256 royalty) internal pure returns (bytes32) {
        return keccak256(abi.encode(listing, royaltyReceiver, royalty));
    }
}

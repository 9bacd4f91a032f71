// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ICatalogue} from "../pepemon/ICatalogue.sol";
import {Rarity} from "../pepemon/PepemonTypes.sol";

/// @dev The pack that the shop sells for one format. It has at least one fixed common once it is on offer.
/// @param followsCatalogue True for Open, which allows every design, also those still to come.
/// @param pool Otherwise, the format's legal designs of each rarity, by ascending id.
struct PackOffer {
    uint40 saleStart;
    bool followsCatalogue;
    uint16[] fixedCommons;
    uint16[][4] pool;
}

using PackOffers for PackOffer global;

/// @title The designs that a format's pack draws from
/// @notice A format never changes and the catalogue only grows, so a rarity and an index mean one design for good.
library PackOffers {
    /// @param limits As `IFormats.format` gives them, which is empty for Open.
    function fillPool(PackOffer storage offer, ICatalogue catalogue, bytes memory limits) internal {
        offer.followsCatalogue = limits.length == 0;
        for (uint16 designId = 1; designId <= limits.length; designId++) {
            if (limits[designId - 1] != 0) offer.pool[uint256(catalogue.rarityOf(designId))].push(designId);
        }
    }

    /// @notice How many designs of each rarity a pack that is bought now can draw.
    function rarityCounts(
        PackOffer storage offer,
        ICatalogue catalogue
    ) internal view returns (uint16[4] memory counts) {
        if (offer.followsCatalogue) return catalogue.rarityCounts();
        for (uint256 rarity = 0; rarity < counts.length; rarity++) counts[rarity] = uint16(offer.pool[rarity].length);
    }

    function designOfRarity(
        PackOffer storage offer,
        ICatalogue catalogue,
        Rarity rarity,
        uint256 index
    ) internal view returns (uint16) {
        return offer.followsCatalogue ? catalogue.designOfRarity(rarity, index) : offer.pool[uint256(rarity)][index];
    }
}

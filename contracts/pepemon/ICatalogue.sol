// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {Design, Rarity} from "./PepemonTypes.sol";

/// @title The designs of all Pepemon cards
/// @notice Design ids count from 1, in the order of adding. The owner can add designs, and never change or remove one.
interface ICatalogue {
    /// @notice The owner added a design. One for each design of a batch.
    event DesignAdded(uint256 indexed designId, string name, Rarity rarity);

    /// @notice The batch would take the catalogue past its most designs.
    error CatalogueIsFull(uint256 maxDesigns);
    /// @notice No design has this id.
    error UnknownDesign(uint256 designId);
    /// @notice The index asked for is not below the number of designs of this rarity.
    error NoSuchDesignOfRarity(Rarity rarity, uint256 index);

    /// @notice Owner only. Adds all of `batch` under consecutive ids, or none if one breaks the rules.
    function addDesigns(Design[] calldata batch) external returns (uint256 firstId);

    /// @notice How many designs there are, which is also the highest id.
    function designCount() external view returns (uint256);

    /// @notice A design's name, rarity, and stats or action. Reverts for an unknown id.
    function design(uint256 designId) external view returns (Design memory);

    /// @notice Up to `count` designs from id `from` on; fewer at the end of the catalogue.
    function designs(uint256 from, uint256 count) external view returns (Design[] memory);

    /// @notice A design's rarity alone. Reverts for an unknown id.
    function rarityOf(uint256 designId) external view returns (Rarity);

    /// @notice How many designs of each rarity there are now, commons first.
    function rarityCounts() external view returns (uint16[4] memory);

    /// @notice The design at `index`, from 0, among those of one rarity in the order of adding.
    function designOfRarity(Rarity rarity, uint256 index) external view returns (uint16 designId);

    /// @notice What a battle needs of a deck's designs. A design of the other sort, or an unused id, gives zero.
    /// @param actionDesignIds Two bytes for each.
    /// @return stats The Pepemon, as `PepemonStats`.
    /// @return actions An `ActionCode` for each action design.
    function packedDesigns(
        uint16 pepemonDesignId,
        bytes calldata actionDesignIds
    ) external view returns (uint80 stats, bytes memory actions);

    /// @notice The most designs there can be, since a card keeps its design's id in 14 bits.
    function MAX_DESIGNS() external view returns (uint256);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Design, Rarity} from "./PepemonTypes.sol";

/// @title The designs of all Pepemon cards
/// @notice Design ids count from 1, in the order of adding. The owner can add designs, and never change or remove one.
interface ICatalogue {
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
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Pack} from "./ShopTypes.sol";

/// @title The packs that a shop has sold
interface IPackLedger {
    /// @notice No pack has this id.
    error UnknownPack(uint256 packId);

    /// @notice Up to `count` packs from id `start + 1`.
    function packs(uint256 start, uint256 count) external view returns (Pack[] memory page);

    /// @notice One buyer's packs, oldest first.
    function packsOf(address buyer, uint256 start, uint256 count) external view returns (Pack[] memory page);

    /// @notice Up to `count` packs that are still sealed, oldest first.
    function sealedPacks(uint256 count) external view returns (Pack[] memory page);

    /// @notice How many packs an account has ever bought.
    function packCountOf(address buyer) external view returns (uint256);

    /// @notice A pack's purchase and, once it is opened or released, its cards.
    function pack(uint256 packId) external view returns (Pack memory);

    /// @notice How many packs were ever bought, which is also the highest id.
    function packCount() external view returns (uint32);
}

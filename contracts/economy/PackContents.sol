// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DRAWN_CARDS} from "./PackRules.sol";

/// @notice What a pack draws from and what it drew, as nine 16-bit fields. From the lowest bit:
///
///   bits 0 to 63     how many common, rare, epic and legendary designs there were at the purchase
///   bits 64 to 143   the ids of the five designs drawn, zero until then
type PackContents is uint144;

using PackContentsLib for PackContents global;

library PackContentsLib {
    uint256 private constant FIELD_BITS = 16;
    uint256 private constant RARITIES = 4;

    function pin(uint16[4] memory counts) internal pure returns (PackContents contents) {
        for (uint256 i = 0; i < RARITIES; i++) contents = _fill(contents, i, counts[i]);
    }

    /// @dev Each position may be set once.
    function withDrawn(PackContents contents, uint256 position, uint16 designId) internal pure returns (PackContents) {
        return _fill(contents, RARITIES + position, designId);
    }

    function rarityCounts(PackContents contents) internal pure returns (uint16[4] memory counts) {
        for (uint256 i = 0; i < RARITIES; i++) counts[i] = _field(contents, i);
    }

    function drawn(PackContents contents) internal pure returns (uint16[DRAWN_CARDS] memory designIds) {
        for (uint256 i = 0; i < DRAWN_CARDS; i++) designIds[i] = _field(contents, RARITIES + i);
    }

    function _fill(PackContents contents, uint256 field, uint16 value) private pure returns (PackContents) {
        return PackContents.wrap(PackContents.unwrap(contents) | uint144(uint256(value) << (field * FIELD_BITS)));
    }

    function _field(PackContents contents, uint256 field) private pure returns (uint16) {
        return uint16(uint256(PackContents.unwrap(contents)) >> (field * FIELD_BITS));
    }
}

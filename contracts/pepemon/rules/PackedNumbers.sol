// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @dev The width in which the contracts pass design ids to each other.
uint256 constant DESIGN_ID_BYTES = 2;

/// @title Numbers of `width` bytes each, big-endian, one after another
/// @dev For speed, nothing here checks `index`: every caller's loop ends at the count of numbers.
library PackedNumbers {
    /// @notice Room for `count` numbers.
    function create(uint256 count, uint256 width) internal pure returns (bytes memory packed) {
        uint256 length = count * width;
        // `append` writes a whole word, so the last number needs room to spill.
        packed = new bytes(length + 32);
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(packed, length)
        }
    }

    /// @notice Writes a number into what `create` gave. It clears those after it, so write in ascending order.
    function append(bytes memory packed, uint256 index, uint256 width, uint256 value) internal pure {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(add(add(packed, 0x20), mul(index, width)), shl(sub(256, shl(3, width)), value))
        }
    }

    function get(bytes memory packed, uint256 index, uint256 width) internal pure returns (uint256 value) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            value := shr(sub(256, shl(3, width)), mload(add(add(packed, 0x20), mul(index, width))))
        }
    }
}

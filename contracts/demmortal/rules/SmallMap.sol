// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice One of a map's cells. It is the lowest 32 bits of the word at this memory address.
type Cell is uint256;

using SmallMap for Cell global;

/// @title A hash table in memory, for fewer than 256 keys
/// @dev A map has 256 cells of 4 bytes, after 28 unused ones. A cell is zero, or a key above 16 bits of value, and both
/// run from 1 to 65,535. A key lies in the first cell from its home that no other has taken.
library SmallMap {
    /// @notice The first cell to try. While it is empty, the key is absent and belongs there, which spares a `find`.
    function home(uint256[33] memory map, uint256 key) internal pure returns (Cell cell) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            cell := add(map, shl(2, and(key, 255)))
        }
    }

    /// @notice The cell that holds `key`, or the empty one where it belongs.
    function find(uint256[33] memory map, uint256 key) internal pure returns (Cell cell) {
        cell = home(map, key);
        // A map is never full, so an empty cell comes long before `next` could overflow.
        unchecked {
            for (uint256 next = key + 1; cell.value() != 0 && _keyIn(cell) != key; ++next) cell = home(map, next);
        }
    }

    /// @notice Zero for an empty cell.
    function value(Cell cell) internal pure returns (uint256 stored) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            stored := and(mload(cell), 0xffff)
        }
    }

    /// @dev The cell must be empty.
    function fill(Cell cell, uint256 key, uint256 newValue) internal pure {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(cell, or(mload(cell), or(shl(16, key), newValue)))
        }
    }

    /// @dev The cell must be filled again before the next `find`, or the keys that lie past it are lost.
    function clear(Cell cell) internal pure {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(cell, and(mload(cell), not(0xffffffff)))
        }
    }

    function _keyIn(Cell cell) private pure returns (uint256 key) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            key := and(shr(16, mload(cell)), 0xffff)
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice A hash table in memory, for fewer than 128 keys. Keys and values are below 2^16.
/// @dev An entry is zero while empty, and otherwise, from the lowest bit: 16 value | 1 set | 16 key.
struct SmallMap {
    uint256[128] entries;
}

using SmallMapLibrary for SmallMap global;

library SmallMapLibrary {
    uint256 private constant SET = 1 << 16;

    function get(SmallMap memory map, uint256 key, uint256 otherwise) internal pure returns (uint256) {
        uint256 entry = map.entries[_find(map, key)];
        return entry == 0 ? otherwise : entry & 0xffff;
    }

    /// @return previous The value that the key had, or `otherwise` if it had none.
    function replace(
        SmallMap memory map,
        uint256 key,
        uint256 value,
        uint256 otherwise
    ) internal pure returns (uint256 previous) {
        uint256 cell = _find(map, key);
        uint256 entry = map.entries[cell];
        map.entries[cell] = (key << 17) | SET | value;
        return entry == 0 ? otherwise : entry & 0xffff;
    }

    function _find(SmallMap memory map, uint256 key) private pure returns (uint256 cell) {
        cell = key & 127;
        while (map.entries[cell] != 0 && map.entries[cell] >> 17 != key) cell = (cell + 1) & 127;
    }
}

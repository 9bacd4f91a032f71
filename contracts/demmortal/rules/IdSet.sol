// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice Up to 95 different card ids, in no order. Every round scores, so a draw has no more rounds than that.
struct IdSet {
    uint256 size;
    /// Bits `id % 256` and `id / 32` are set for every id ever added, which spares nearly every new id a search.
    uint256 filter;
    uint256[95] ids;
}

using IdSetLibrary for IdSet global;

library IdSetLibrary {
    /// @dev The caller adds no more than 95 different ids.
    function add(IdSet memory set, uint256 id) internal pure {
        uint256 bits = (1 << (id & 255)) | (1 << (id >> 5));
        uint256 filter = set.filter;
        if (filter & bits == bits) {
            if (_position(set.ids, set.size, id) != 0) return;
        }
        set.filter = filter | bits;
        (uint256[95] memory ids, uint256 size) = (set.ids, set.size);
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(add(ids, shl(5, size)), id)
            size := add(size, 1)
        }
        set.size = size;
    }

    function remove(IdSet memory set, uint256 id) internal pure {
        uint256 position = _position(set.ids, set.size, id);
        if (position != 0) set.ids[position - 1] = set.ids[--set.size];
    }

    /// @dev Counts from 1, and is zero for an id that is not there.
    function _position(uint256[95] memory ids, uint256 size, uint256 id) private pure returns (uint256 position) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let cell := add(ids, shl(5, size))
            for {} gt(cell, ids) {
                cell := sub(cell, 32)
            } {
                if eq(mload(sub(cell, 32)), id) {
                    break
                }
            }
            position := shr(5, sub(cell, ids))
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice Up to 95 different card ids, in no order. Every round scores, so a draw has no more rounds than that.
struct IdSet {
    uint256 size;
    /// A bit for each id of the collection, set once it has been added.
    uint256[31] added;
    uint256[95] ids;
}

using IdSetLibrary for IdSet global;

library IdSetLibrary {
    /// @dev The caller adds only ids of the collection, no more than 95 times, and never after a removal.
    function add(IdSet memory set, uint256 id) internal pure {
        (uint256[31] memory added, uint256[95] memory ids, uint256 size) = (set.added, set.ids, set.size);
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let cell := add(added, shl(5, shr(8, id)))
            let bit := shl(and(id, 255), 1)
            let isNew := iszero(and(mload(cell), bit))
            mstore(cell, or(mload(cell), bit))
            // An id that is not new stays past the end, where it does not count.
            mstore(add(ids, shl(5, size)), id)
            size := add(size, isNew)
        }
        set.size = size;
    }

    /// @dev It searches from the end, since a winner is nearly always the last card played.
    function remove(IdSet memory set, uint256 id) internal pure {
        // The set is not empty inside the loop.
        unchecked {
            for (uint256 count = set.size; count != 0; --count) {
                if (set.ids[count - 1] != id) continue;
                set.ids[count - 1] = set.ids[--set.size];
                return;
            }
        }
    }
}

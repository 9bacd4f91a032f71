// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice Sixteen counts of 16 bits in one word, count 0 in the lowest bits. They add up to less than 2^15.
type Counts is uint256;

using CountsLibrary for Counts global;

/// @dev A 1 in each of the sixteen fields.
uint256 constant ONES = 0x0001000100010001000100010001000100010001000100010001000100010001;

/// @title Prefix sums, with no loop
/// @dev Multiplying by `ONES` adds each field to all above it, as 123 x 111 ends in the digits 6, 5 and 3. No field
/// carries into the next, and the overflow drops only what would lie above the last field.
library CountsLibrary {
    function get(Counts counts, uint256 index) internal pure returns (uint256) {
        return (Counts.unwrap(counts) >> (index << 4)) & 0xffff;
    }

    /// @param change Must not take the count below zero.
    function add(Counts counts, uint256 index, int256 change) internal pure returns (Counts) {
        unchecked {
            return Counts.wrap(Counts.unwrap(counts) + (uint256(change) << (index << 4)));
        }
    }

    function sum(Counts counts) internal pure returns (uint256) {
        unchecked {
            return (Counts.unwrap(counts) * ONES) >> 240;
        }
    }

    function sumBefore(Counts counts, uint256 index) internal pure returns (uint256) {
        return sum(Counts.wrap(Counts.unwrap(counts) << (256 - index * 16)));
    }

    /// @notice With the counted items lined up in order: which count includes item `rank`, and its rank among those.
    /// @param rank From 0, and below the sum.
    function select(Counts counts, uint256 rank) internal pure returns (uint256 index, uint256 rest) {
        unchecked {
            // Each field becomes 2^15 + rank - its prefix sum, so the counts before the item's keep their top bit.
            uint256 margins = ((rank | 0x8000) - Counts.unwrap(counts)) * ONES;
            index = sum(Counts.wrap((margins >> 15) & ONES));
            rest = ((margins + Counts.unwrap(counts)) >> (index << 4)) & 0x7fff;
        }
    }
}

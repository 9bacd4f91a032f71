// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice A search for one item among counts, in three steps that are each small enough for the optimizer to inline.
/// @dev Each lane is 2^15 plus the rank sought, less the lane's running total, so those before the item keep their
/// top bit.
type Search is uint256;

using Lanes for Search global;

/// @title Sixteen 16-bit counts in one word
/// @notice Lane 0 is the lowest 16 bits. Multiplying by `ONES` adds each lane to all above it, so one multiplication
/// gives every running total.
/// @dev The counts must add up to less than 2^15. No lane then carries into the next, and the multiplications
/// overflow only by the totals that would lie above lane 15, which are meant to fall away.
library Lanes {
    uint256 internal constant ONES = 0x0001000100010001000100010001000100010001000100010001000100010001;

    function get(uint256 counts, uint256 lane) internal pure returns (uint256) {
        return (counts >> (lane << 4)) & 0xffff;
    }

    function sum(uint256 counts) internal pure returns (uint256 total) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            total := shr(240, mul(counts, ONES))
        }
    }

    function sumBelow(uint256 counts, uint256 lane) internal pure returns (uint256) {
        return sum(counts & ((1 << (lane << 4)) - 1));
    }

    /// @notice With each lane holding its count of items: looks for item `rank`.
    /// @dev Ranks count from 0, and `rank` must be below the sum.
    function seek(uint256 counts, uint256 rank) internal pure returns (Search search) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            search := mul(sub(or(rank, 0x8000), counts), ONES)
        }
    }

    /// @notice The lane that has the item.
    function laneFound(Search search) internal pure returns (uint256 lane) {
        // The remainder by 2^16 - 1 adds up the top bits.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            lane := mod(and(shr(15, search), ONES), 0xffff)
        }
    }

    /// @notice The item's rank in the lane that has it.
    function rankInLane(Search search, uint256 counts, uint256 lane) internal pure returns (uint256 rank) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            rank := and(shr(shl(4, lane), add(search, counts)), 0x7fff)
        }
    }
}

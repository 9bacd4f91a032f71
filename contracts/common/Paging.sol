// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Bounds for paginated views
/// @notice A page that reaches past the end is shorter, or empty. No arguments make it revert.
library Paging {
    /// @notice For ids from 1 to `lastId`. A `from` of 0 counts as 1.
    function ofIds(uint256 from, uint256 count, uint256 lastId) internal pure returns (uint256 first, uint256 length) {
        first = from == 0 ? 1 : from;
        length = ofList(first - 1, count, lastId);
    }

    /// @notice For positions from 0 in a list of `total` items.
    function ofList(uint256 offset, uint256 count, uint256 total) internal pure returns (uint256 length) {
        if (offset >= total) return 0;
        uint256 left = total - offset;
        return count < left ? count : left;
    }
}

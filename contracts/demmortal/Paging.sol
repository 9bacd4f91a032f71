// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title The length of one page of a list
library Paging {
    /// @notice How many of `total` items a page holds that skips `offset` and takes up to `limit`.
    function length(uint256 offset, uint256 limit, uint256 total) internal pure returns (uint256) {
        if (offset >= total) return 0;
        return limit < total - offset ? limit : total - offset;
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Who may meet whom in the ranked queue
library Matching {
    /// @dev Band n holds the ratings from 100n to 100n + 99. The last one holds all higher ratings too.
    uint256 internal constant BANDS = 24;
    uint256 internal constant BAND_WIDTH = 100;
    uint256 internal constant START_RANGE = 50;

    function bandOf(uint256 rating) internal pure returns (uint256) {
        uint256 band = rating / BAND_WIDTH;
        return band < BANDS ? band : BANDS - 1;
    }

    /// @notice How far an entry reaches to either side of its rating.
    function rangeAfter(uint256 secondsWaited, uint256 widenSeconds) internal pure returns (uint256) {
        return START_RANGE + secondsWaited / widenSeconds;
    }

    function rangesMeet(uint256 ratingA, uint256 rangeA, uint256 ratingB, uint256 rangeB) internal pure returns (bool) {
        return gap(ratingA, ratingB) <= rangeA + rangeB;
    }

    function gap(uint256 ratingA, uint256 ratingB) internal pure returns (uint256) {
        return ratingA > ratingB ? ratingA - ratingB : ratingB - ratingA;
    }
}

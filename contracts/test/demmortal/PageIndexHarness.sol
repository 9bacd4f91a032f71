// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PageIndex} from "../../demmortal/deck/PageIndex.sol";

/// @notice An index of pages beside the plain list of their counts.
contract PageIndexHarness {
    PageIndex private _index;
    uint8[] private _counts;

    constructor(uint8[] memory counts) {
        _counts = counts;
        for (uint256 page = 0; page < counts.length; ++page) _index.add(page, int8(counts[page]));
    }

    function select(uint256 rank) external view returns (uint256 page, uint256 rest) {
        return _index.select(_index.totals, rank);
    }

    function countBefore(uint256 page) external view returns (uint256) {
        return _index.countBefore(page);
    }

    function selectPlainly(uint256 rank) external view returns (uint256 page, uint256 rest) {
        for (rest = rank; rest >= _counts[page]; ++page) rest -= _counts[page];
    }
}

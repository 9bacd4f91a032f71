// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Lanes} from "./Lanes.sol";

/// @notice How many members of a set of cards each page holds, so that the n-th member is found in two reads.
/// @dev A section is 48 pages. `totals` has a lane for each section's count. Each lane of a section holds the counts
/// of three consecutive pages, 5 bits each, from its lowest bit.
struct PageIndex {
    uint256 totals;
    uint256[11] sections;
}

using PageIndexLibrary for PageIndex global;

library PageIndexLibrary {
    uint256 private constant SECTION_PAGES = 48;
    uint256 private constant FULL_SECTION = SECTION_PAGES * 16;
    uint256 private constant FIRST_COUNTS = Lanes.ONES * 31;

    function add(PageIndex storage index, uint256 page, uint256 members) internal {
        index.totals += members << ((page / SECTION_PAGES) << 4);
        index.sections[page / SECTION_PAGES] += members << _shift(page);
    }

    function removeOne(PageIndex storage index, uint256 page) internal {
        index.totals -= 1 << ((page / SECTION_PAGES) << 4);
        index.sections[page / SECTION_PAGES] -= 1 << _shift(page);
    }

    function size(PageIndex storage index) internal view returns (uint256) {
        return Lanes.sum(index.totals);
    }

    /// @notice How many members the pages before `page` hold.
    function countBefore(PageIndex storage index, uint256 page) internal view returns (uint256) {
        uint256 section = page / SECTION_PAGES;
        uint256 earlierPages = index.sections[section] & ((1 << _shift(page)) - 1);
        return Lanes.sumBelow(index.totals, section) + Lanes.sum(_laneTotals(earlierPages));
    }

    /// @notice The page of member `rank`, and its rank in that page. Ranks count from 0 and stay below `size`.
    function find(PageIndex storage index, uint256 rank) internal view returns (uint256 page, uint256 rest) {
        uint256 totals = index.totals;
        uint256 section;
        (section, rest) = Lanes.find(totals, rank);
        // Pages are below 528, and only a count that is at most `rest` is taken from it.
        unchecked {
            page = section * SECTION_PAGES;
            if (Lanes.get(totals, section) == FULL_SECTION) return (page + rest / 16, rest % 16);

            uint256 counts = index.sections[section];
            uint256 lane;
            (lane, rest) = Lanes.find(_laneTotals(counts), rest);
            page += lane * 3;
            for (counts >>= lane << 4; rest >= counts & 31; counts >>= 5) {
                rest -= counts & 31;
                ++page;
            }
        }
    }

    function _laneTotals(uint256 counts) private pure returns (uint256) {
        // Each lane's total is at most 48.
        unchecked {
            return (counts & FIRST_COUNTS) + ((counts >> 5) & FIRST_COUNTS) + ((counts >> 10) & FIRST_COUNTS);
        }
    }

    function _shift(uint256 page) private pure returns (uint256) {
        return (((page % SECTION_PAGES) / 3) << 4) | ((page % 3) * 5);
    }
}

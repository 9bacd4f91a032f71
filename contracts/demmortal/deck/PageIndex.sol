// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PAGE_SIZE} from "./CardPage.sol";
import {Counts, ONES} from "./Counts.sol";

/// @notice How many members of a set of cards each page holds, so that the n-th member is found in two reads.
struct PageIndex {
    /// The members in each section, which is 48 pages.
    Counts totals;
    /// For each section, 16 groups of three pages. A group has 16 bits: from the lowest, 5 for each page's members.
    uint256[14] sections;
}

using PageIndexLibrary for PageIndex global;

uint256 constant SECTION_PAGES = 48;
uint256 constant SECTION_SIZE = SECTION_PAGES * PAGE_SIZE;

/// @dev The arithmetic is unchecked because a page has 0 to 16 members, and there are at most 672 pages.
library PageIndexLibrary {
    uint256 private constant PAGE_MASK = 31;
    uint256 private constant FIRST_PAGES = ONES * PAGE_MASK;

    function add(PageIndex storage index, uint256 page, int256 change) internal {
        index.totals = index.totals.add(page / SECTION_PAGES, change);
        unchecked {
            index.sections[page / SECTION_PAGES] += uint256(change) << _lowestBit(page);
        }
    }

    /// @notice How many members the pages before `page` hold.
    function countBefore(PageIndex storage index, uint256 page) internal view returns (uint256 count) {
        count = index.totals.sumBefore(page / SECTION_PAGES);
        uint256 pages = index.sections[page / SECTION_PAGES];
        for (uint256 i = 0; i < page % SECTION_PAGES; ++i) count += (pages >> _lowestBit(i)) & PAGE_MASK;
    }

    /// @notice The page of member `rank`, and its rank in that page. Ranks count from 0.
    /// @param totals `index.totals`, which a draw reads once for many places.
    function select(
        PageIndex storage index,
        Counts totals,
        uint256 rank
    ) internal view returns (uint256 page, uint256 rest) {
        uint256 section;
        (section, rest) = totals.select(rank);
        unchecked {
            // A full section need not be read from storage.
            if (totals.get(section) == SECTION_SIZE) (page, rest) = (rest / PAGE_SIZE, rest % PAGE_SIZE);
            else (page, rest) = _selectInSection(_section(index, section), rest);
            page += section * SECTION_PAGES;
        }
    }

    /// @dev `index.sections[section]` with no check of its bounds, which would cost a draw in each round.
    function _section(PageIndex storage index, uint256 section) private view returns (uint256 pages) {
        uint256[14] storage sections = index.sections;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            pages := sload(add(sections.slot, section))
        }
    }

    function _selectInSection(uint256 pages, uint256 rank) private pure returns (uint256 page, uint256 rest) {
        unchecked {
            uint256 groups = (pages & FIRST_PAGES) + ((pages >> 5) & FIRST_PAGES) + ((pages >> 10) & FIRST_PAGES);
            uint256 group;
            (group, rest) = Counts.wrap(groups).select(rank);
            page = group * 3;
            pages >>= group * 16;
            uint256 first = pages & PAGE_MASK;
            if (rest >= first) {
                uint256 second = (pages >> 5) & PAGE_MASK;
                (page, rest) = (page + 1, rest - first);
                if (rest >= second) (page, rest) = (page + 1, rest - second);
            }
        }
    }

    /// @dev Where a page's count lies in its section's word.
    function _lowestBit(uint256 page) private pure returns (uint256) {
        unchecked {
            return ((page % SECTION_PAGES) / 3) * 16 + (page % 3) * 5;
        }
    }
}

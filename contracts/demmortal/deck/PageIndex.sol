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
    uint256 private constant SECTION_CARDS = 768;
    uint256 private constant FULL_TOTALS = 0x0300030003000300030003000300030003000300030003000300030003000300;
    uint256 private constant FIRST_COUNTS = 0x001f001f001f001f001f001f001f001f001f001f001f001f001f001f001f001f;

    function add(PageIndex storage index, uint256 page, uint256 members) internal {
        // A page has at most 16 members, so no count carries.
        unchecked {
            index.totals += members << ((page / SECTION_PAGES) << 4);
            index.sections[page / SECTION_PAGES] += members << _shift(page);
        }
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
    /// @param totals `index.totals`, which the caller has read already.
    function find(
        PageIndex storage index,
        uint256 totals,
        uint256 rank
    ) internal view returns (uint256 page, uint256 rest) {
        uint256 section;
        (section, rest) = Lanes.find(totals, rank);
        // Pages are below 528.
        unchecked {
            if (Lanes.get(totals, section) == SECTION_CARDS) (page, rest) = (rest >> 4, rest & 15);
            else (page, rest) = _findInSection(_section(index, section), rest);
            page += section * SECTION_PAGES;
        }
    }

    /// @notice How many cards lie before the first section that these totals show to have a gap.
    function countBeforeGap(uint256 totals) internal pure returns (uint256) {
        uint256 gaps = totals ^ FULL_TOTALS;
        // The lanes past the last section are empty, so `gaps` is not zero.
        unchecked {
            uint256 belowFirstGap = ~gaps & (gaps - 1);
            return Lanes.sum((belowFirstGap >> 15) & Lanes.ONES) * SECTION_CARDS;
        }
    }

    /// @dev `index.sections[section]` without the check of its bounds.
    function _section(PageIndex storage index, uint256 section) private view returns (uint256 counts) {
        uint256[11] storage sections = index.sections;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            counts := sload(add(sections.slot, section))
        }
    }

    function _findInSection(uint256 counts, uint256 rank) private pure returns (uint256 page, uint256 rest) {
        (uint256 lane, uint256 inLane) = Lanes.find(_laneTotals(counts), rank);
        // Which of the lane's three pages, without a branch.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            counts := shr(shl(4, lane), counts)
            let first := and(counts, 31)
            let second := and(shr(5, counts), 31)
            let pastFirst := iszero(lt(inLane, first))
            let pastSecond := iszero(lt(inLane, add(first, second)))
            page := add(mul(lane, 3), add(pastFirst, pastSecond))
            rest := sub(inLane, add(mul(pastFirst, first), mul(pastSecond, second)))
        }
    }

    function _laneTotals(uint256 counts) private pure returns (uint256) {
        // Each lane's total is at most 48.
        unchecked {
            return (counts & FIRST_COUNTS) + ((counts >> 5) & FIRST_COUNTS) + ((counts >> 10) & FIRST_COUNTS);
        }
    }

    function _shift(uint256 page) private pure returns (uint256) {
        // The shift is at most 250.
        unchecked {
            return ((page % SECTION_PAGES) / 3) * 16 + (page % 3) * 5;
        }
    }
}

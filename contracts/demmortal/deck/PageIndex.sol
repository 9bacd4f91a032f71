// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Lanes, Search} from "./Lanes.sol";

/// @notice How many members of a set of cards each page holds, so that the n-th member is found in two reads.
/// @dev A section is 48 pages. `totals` has a lane for each section's count. Each lane of a section counts three
/// consecutive pages, from its lowest bit: 6 all three | 5 the first | 5 the second.
struct PageIndex {
    uint256 totals;
    uint256[11] sections;
}

using PageIndexLibrary for PageIndex global;

library PageIndexLibrary {
    uint256 private constant SECTION_PAGES = 48;
    uint256 private constant SECTION_CARDS = 768;
    uint256 private constant FULL_TOTALS = 0x0300030003000300030003000300030003000300030003000300030003000300;
    uint256 private constant FIRST_SHIFT = 6;
    uint256 private constant SECOND_SHIFT = 11;
    uint256 private constant PAGE_COUNT = 31;
    uint256 private constant LANE_TOTALS = 0x003f003f003f003f003f003f003f003f003f003f003f003f003f003f003f003f;

    function add(PageIndex storage index, uint256 page, uint256 members) internal {
        // A page has at most 16 members, so no count carries.
        unchecked {
            index.totals += members << ((page / SECTION_PAGES) << 4);
            index.sections[page / SECTION_PAGES] += members * _oneMember(page);
        }
    }

    function removeOne(PageIndex storage index, uint256 page) internal {
        index.totals -= 1 << ((page / SECTION_PAGES) << 4);
        index.sections[page / SECTION_PAGES] -= _oneMember(page);
    }

    function size(PageIndex storage index) internal view returns (uint256) {
        return Lanes.sum(index.totals);
    }

    /// @notice How many members the pages before `page` hold.
    function countBefore(PageIndex storage index, uint256 page) internal view returns (uint256 count) {
        uint256 section = page / SECTION_PAGES;
        uint256 lane = (page % SECTION_PAGES) / 3;
        uint256 counts = index.sections[section];
        count = Lanes.sumBelow(index.totals, section) + Lanes.sumBelow(counts & LANE_TOTALS, lane);
        if (page % 3 > 0) count += (Lanes.get(counts, lane) >> FIRST_SHIFT) & PAGE_COUNT;
        if (page % 3 > 1) count += Lanes.get(counts, lane) >> SECOND_SHIFT;
    }

    /// @notice The page of member `rank`, and its rank in that page. Ranks count from 0 and stay below `size`.
    /// @param totals `index.totals`, which the caller has read already.
    function find(
        PageIndex storage index,
        uint256 totals,
        uint256 rank
    ) internal view returns (uint256 page, uint256 rest) {
        Search search = Lanes.seek(totals, rank);
        uint256 section = search.laneFound();
        rest = search.rankInLane(totals, section);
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
        Search search = Lanes.seek(counts & LANE_TOTALS, rank);
        uint256 lane = search.laneFound();
        rest = search.rankInLane(counts & LANE_TOTALS, lane);
        // Only a count that is at most `rest` is taken from it.
        unchecked {
            page = lane * 3;
            counts >>= lane << 4;
            uint256 first = (counts >> FIRST_SHIFT) & PAGE_COUNT;
            if (rest >= first) {
                uint256 second = (counts >> SECOND_SHIFT) & PAGE_COUNT;
                (page, rest) = (page + 1, rest - first);
                if (rest >= second) (page, rest) = (page + 1, rest - second);
            }
        }
    }

    /// @dev What a member of `page` adds to its section: one to its lane's total, and one to its own count. The third
    /// page's count would lie past the lane, and falls away.
    function _oneMember(uint256 page) private pure returns (uint256) {
        // The shifts are at most 16 and 240.
        unchecked {
            uint256 inLane = 1 | uint16(1 << (FIRST_SHIFT + (page % 3) * 5));
            return inLane << (((page % SECTION_PAGES) / 3) << 4);
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Paging} from "../../common/Paging.sol";

/// @dev Eight cells to a slot. Cell 0 is the length, so a list of up to seven ids takes one slot.
struct IdList {
    uint32[2 ** 32] cells;
}

using IdLists for IdList global;

/// @title Packed lists of ids, with positions from 0
library IdLists {
    function push(IdList storage list, uint32 id) internal returns (uint32 position) {
        position = list.cells[0]++;
        list.cells[position + 1] = id;
    }

    /// @notice Removes the id at `position` by moving the last id there.
    function swapOut(IdList storage list, uint32 position) internal returns (uint32 movedId) {
        movedId = list.cells[list.cells[0]--];
        list.cells[position + 1] = movedId;
    }

    function size(IdList storage list) internal view returns (uint32) {
        return list.cells[0];
    }

    function get(IdList storage list, uint256 position) internal view returns (uint32) {
        return list.cells[position + 1];
    }

    function page(IdList storage list, uint256 offset, uint256 count) internal view returns (uint256[] memory ids) {
        ids = new uint256[](Paging.ofList(offset, count, list.cells[0]));
        for (uint256 i = 0; i < ids.length; ++i) ids[i] = list.cells[offset + i + 1];
    }
}

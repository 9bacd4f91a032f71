// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Paging} from "../common/Paging.sol";
import {ICraftDrops} from "../demmortal/ICraftDrops.sol";
import {MAX_SUPPLY} from "../demmortal/DemmortalTypes.sol";

/// @title Views of Demmortal for front ends
/// @notice It has no storage, and reads only what the game's contracts show to anyone. Call it through `LensCall`.
contract DemmortalLens {
    /// @notice Which pieces of one drop `holder` holds now, among those of the `limit` cards from id `offset + 1`.
    /// @return held A bit for each of those cards: the n-th, from 0, is bit `n % 256` of word `n / 256`.
    function piecesHeld(
        ICraftDrops drops,
        address holder,
        uint256 dropId,
        uint256 offset,
        uint256 limit
    ) external view returns (uint256[] memory held) {
        uint16[] memory cardIds = new uint16[](Paging.ofList(offset, limit, MAX_SUPPLY));
        // Ids stay within the collection.
        unchecked {
            for (uint256 i = 0; i < cardIds.length; ++i) cardIds[i] = uint16(offset + i + 1);
            held = new uint256[]((cardIds.length + 255) / 256);
        }
        // The zero address stands for the pieces that were never delivered.
        if (holder == address(0)) return held;
        address[] memory holders = drops.getPieceHolders(dropId, cardIds);
        for (uint256 i = 0; i < holders.length; ++i) if (holders[i] == holder) held[i / 256] |= 1 << (i % 256);
    }
}

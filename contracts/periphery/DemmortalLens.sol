// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Paging} from "../common/Paging.sol";
import {Guild, MAX_SUPPLY} from "../demmortal/DemmortalTypes.sol";
import {ICraftDrops} from "../demmortal/ICraftDrops.sol";
import {IDemmortalCards} from "../demmortal/IDemmortalCards.sol";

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

    /// @notice Which of the `limit` cards from id `offset + 1` are live Smiths that have not had this drop's piece.
    /// @return due A bit for each of those cards, as in `piecesHeld`.
    function dueCards(
        ICraftDrops drops,
        uint256 dropId,
        uint256 offset,
        uint256 limit
    ) external view returns (uint256[] memory due) {
        require(dropId != 0 && dropId <= drops.dropCount(), ICraftDrops.UnknownDrop(dropId));
        IDemmortalCards.CardView[] memory cards = drops.CARDS().getCards(offset, limit);
        due = new uint256[]((cards.length + 255) / 256);
        for (uint256 i = 0; i < cards.length; ++i) {
            bool isLiveSmith = cards[i].holder != address(0) && cards[i].info.guild == Guild.Smith;
            if (isLiveSmith && !drops.isDelivered(dropId, cards[i].id)) due[i / 256] |= 1 << (i % 256);
        }
    }

    /// @notice `placesOf` for each of the `limit` cards from id `offset + 1`. Both places are zero for a card that is
    /// burned or not revealed. An answer through `LensCall` has room for 380 cards.
    function placesOf(
        IDemmortalCards cards,
        uint256 offset,
        uint256 limit
    ) external view returns (uint256[2][] memory places) {
        IDemmortalCards.CardView[] memory page = cards.getCards(offset, limit);
        places = new uint256[2][](page.length);
        for (uint256 i = 0; i < page.length; ++i) {
            if (page[i].revealed && page[i].holder != address(0))
                (places[i][0], places[i][1]) = cards.placesOf(page[i].id);
        }
    }
}

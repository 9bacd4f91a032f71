// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackContents, PackContentsLib} from "../../economy/PackContents.sol";
import {DRAWN_CARDS, PackRules} from "../../economy/PackRules.sol";
import {Rarity} from "../../pepemon/PepemonTypes.sol";

contract PackHarness {
    /// @notice Each card as its rarity times 65,536, plus its index in that rarity.
    function drawCards(
        bytes32 key,
        uint256 count,
        uint16[4] memory odds,
        uint16[4] memory rarityCounts
    ) external pure returns (uint256[] memory cards) {
        cards = new uint256[](count);
        for (uint256 i = 0; i < count; i++) {
            (Rarity rarity, uint256 index) = PackRules.drawCard(key, i, odds, rarityCounts);
            cards[i] = uint256(rarity) * 65_536 + index;
        }
    }

    function roundTrip(
        uint16[4] memory counts,
        uint16[DRAWN_CARDS] memory designIds
    ) external pure returns (uint16[4] memory, uint16[DRAWN_CARDS] memory) {
        PackContents contents = PackContentsLib.pin(counts);
        for (uint256 i = 0; i < DRAWN_CARDS; i++) contents = contents.withDrawn(i, designIds[i]);
        return (contents.rarityCounts(), contents.drawn());
    }
}

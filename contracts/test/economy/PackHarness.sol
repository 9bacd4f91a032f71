// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackRules} from "../../economy/PackRules.sol";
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
}

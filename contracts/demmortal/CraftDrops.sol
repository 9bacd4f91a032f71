// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {CraftDropsCore} from "./CraftDropsCore.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {IDemmortalRenderer} from "./IDemmortalRenderer.sol";

/// @title A `CraftDropsCore` under the name "Demmortal Craft"
contract CraftDrops is CraftDropsCore {
    constructor(
        address firstOwner,
        IDemmortalCards cards,
        IDemmortalRenderer renderer
    ) CraftDropsCore(firstOwner, cards, renderer, "Demmortal Craft", "CRAFT") {}
}

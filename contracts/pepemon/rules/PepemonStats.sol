// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Element, Move, Pepemon} from "../PepemonTypes.sol";

/// @dev A Pepemon in ten bytes. No legal Pepemon is zero. From the highest bit:
/// 16 hp | 8 element | 8 intelligence | 8 speed | 8 defense | 8 + 8 normal power, element | 8 + 8 strong power, element
type PepemonStats is uint80;

using PepemonStatsLib for PepemonStats global;

library PepemonStatsLib {
    function pack(Pepemon memory pepemon) internal pure returns (PepemonStats) {
        bytes memory body = abi.encodePacked(
            pepemon.hp,
            pepemon.element,
            pepemon.intelligence,
            pepemon.speed,
            pepemon.defense
        );
        (Move memory normal, Move memory strong) = (pepemon.normal, pepemon.strong);
        bytes memory whole = abi.encodePacked(body, normal.power, normal.element, strong.power, strong.element);
        return PepemonStats.wrap(uint80(bytes10(whole)));
    }

    function unpack(PepemonStats stats) internal pure returns (Pepemon memory) {
        return
            Pepemon({
                hp: stats.hp(),
                element: stats.element(),
                intelligence: stats.intelligence(),
                speed: stats.speed(),
                defense: stats.defense(),
                normal: Move(stats.normalPower(), stats.normalElement()),
                strong: Move(stats.strongPower(), stats.strongElement())
            });
    }

    function exists(PepemonStats stats) internal pure returns (bool) {
        return PepemonStats.unwrap(stats) != 0;
    }

    function hp(PepemonStats stats) internal pure returns (uint16) {
        return uint16(PepemonStats.unwrap(stats) >> 64);
    }

    function element(PepemonStats stats) internal pure returns (Element) {
        return Element(uint8(PepemonStats.unwrap(stats) >> 56));
    }

    function intelligence(PepemonStats stats) internal pure returns (uint8) {
        return uint8(PepemonStats.unwrap(stats) >> 48);
    }

    function speed(PepemonStats stats) internal pure returns (uint8) {
        return uint8(PepemonStats.unwrap(stats) >> 40);
    }

    function defense(PepemonStats stats) internal pure returns (uint8) {
        return uint8(PepemonStats.unwrap(stats) >> 32);
    }

    function normalPower(PepemonStats stats) internal pure returns (uint8) {
        return uint8(PepemonStats.unwrap(stats) >> 24);
    }

    function normalElement(PepemonStats stats) internal pure returns (Element) {
        return Element(uint8(PepemonStats.unwrap(stats) >> 16));
    }

    function strongPower(PepemonStats stats) internal pure returns (uint8) {
        return uint8(PepemonStats.unwrap(stats) >> 8);
    }

    function strongElement(PepemonStats stats) internal pure returns (Element) {
        return Element(uint8(PepemonStats.unwrap(stats)));
    }
}

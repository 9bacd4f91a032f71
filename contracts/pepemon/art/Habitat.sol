// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Element} from "../PepemonTypes.sol";
import {Palette} from "./Palette.sol";

/// @title The landscape of each type, about the point (0, 0)
library Habitat {
    function draw(Element element) internal pure returns (string memory) {
        return
            Template.fill(
                "<path fill='url(#sky)' d='M-250-260H250V200H-250Z'/><circle r='191' fill='none' stroke='#fff' stroke-width='382' stroke-dasharray='40' opacity='.1'/>"
                "$0<path class='g' d='M-250 116Q0 84 250 116V240H-250Z'/><path class='l' stroke='#fff' stroke-width='4' stroke-linecap='round' opacity='.25' d='M-220 136h36M196 150h30M-190 162h24M176 128h20'/>"
                "<g class='w' opacity='.45'><path id='mote' transform='translate(-196-60)' d='$1'/><use href='#mote' x='400' y='-10'/><use href='#mote' transform='scale(.6)' x='-20' y='-170'/><use href='#mote' transform='scale(.6)' x='400' y='-160'/></g>",
                Svg.mirrored("land", _horizon(element)),
                Palette.sign(element)
            );
    }

    /// @dev The right half of peaks, waves, clouds or a marsh.
    function _horizon(Element element) private pure returns (string memory) {
        if (element == Element.Fire || element == Element.Earth)
            return
                "<path class='e' d='M0 90L90 30 120 54 170-24H196L250 50V130H0Z'/><path class='f' d='M60 130L150 66 180 86 226 36 250 60V130Z'/>";
        if (element == Element.Water)
            return
                "<path class='e' d='M0 50Q30 76 62 44Q94 76 126 44Q158 76 190 44Q220 76 250 44V130H0Z'/><path class='f' d='M0 96Q40 110 80 80Q120 112 160 78Q190 106 222 76L250 94V130H0Z'/>";
        if (element == Element.Air || element == Element.Electric)
            return
                "<path class='e' d='M0 80A50 50 0 0 1 90 56A46 46 0 0 1 170 30A50 50 0 0 1 250 0V130H0Z'/><path class='f' d='M70 130A40 40 0 0 1 140 90A36 36 0 0 1 204 76A36 36 0 0 1 250 60V130Z'/>";
        return
            "<path class='e' d='M0 80Q60 30 130 66Q190 10 250 36V130H0Z'/><path class='f' d='M140 130Q160 80 150 44Q176 80 176 110L190 30H184V-16Q194-32 202-16V30H196V106Q206 60 228 40Q214 80 220 100L250 70V130Z'/>";
    }
}

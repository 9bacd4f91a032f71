// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Element} from "../PepemonTypes.sol";

/// @title The colours and the sign of each type
library Palette {
    /// @notice The colours of one picture. `look` is any number, and shifts the skin a little.
    /// @dev Classes: a skin; b belly; c accent; d dark skin; e, f, g land (far, near, ground); y yellow; p pink; w white;
    /// k ink; n no outline; l only an outline.
    function style(Element element, uint256 look) internal pure returns (string memory) {
        uint256 skin = hue(element) + 346 + (look % 29);
        uint256 land = [190, 350, 200, 150, 250, 22, 208, 250, 170][uint256(element)];
        uint256 light =
            element == Element.Ghost ||
            element == Element.Electric ||
            element == Element.Fire ||
            element == Element.Poison
                ? 0
                : 30;
        uint256 saturation = element == Element.Earth ? 46 : 78;
        return
            string.concat(
                Template.fill(
                    "<style>text{font-family:sans-serif}.a{fill:url(#skin)}.b{fill:$0}.c{fill:$1}.d{fill:$2}.e{fill:$3}.f{fill:$4}.g{fill:$5}"
                    ".y{fill:#ffd84a}.p{fill:#ff7f9c}.w{fill:#fffaf0}.k{fill:#261a3c}.n{stroke:none}.l{fill:none}</style>",
                    [
                        Svg.hsl(skin + 14, 90, 90),
                        Svg.hsl([8, 38, 335, 100, 190, 172, 215, 170, 350][uint256(element)], 80, 62),
                        Svg.hsl(skin + 352, saturation, 42),
                        Svg.hsl(land, 48, 36 + light),
                        Svg.hsl(land, 46, 25 + light),
                        Svg.hsl(land, 48, 17 + light)
                    ]
                ),
                Template.fill(
                    "<linearGradient id='skin' gradientUnits='userSpaceOnUse' x2='0' y1='-100' y2='130'><stop stop-color='$0'/><stop offset='1' stop-color='$1'/></linearGradient>"
                    "<radialGradient id='sky' r='.7'><stop stop-color='$2'/><stop offset='1' stop-color='$3'/></radialGradient>",
                    [
                        Svg.hsl(skin + 6, saturation + 8, element == Element.Air || element == Element.Ghost ? 90 : 68),
                        Svg.hsl(skin + 354, saturation, element == Element.Air || element == Element.Ghost ? 68 : 48),
                        Svg.hsl(land + 25, 95, 74 + (light * 2) / 3),
                        Svg.hsl(land, 66, 24 + (light * 3) / 2),
                        "",
                        ""
                    ]
                )
            );
    }

    function hue(Element element) internal pure returns (uint256) {
        return [130, 14, 200, 92, 50, 28, 186, 262, 292][uint256(element)];
    }

    /// @notice A path about (0, 0), some 32 wide: a star, flame, drop, leaf, bolt, peak, cloud, spook or bubbles.
    function sign(Element element) internal pure returns (string memory) {
        return
            [
                "M0-16L5-6 16-4 8 4 10 15 0 9-10 15-8 4-16-4-5-6Z",
                "M0 16C-18 14-13-3-8-7L-5-1Q-5-12 3-17Q3-8 9-3C17 6 10 16 0 16Z",
                "M0-17C6-7 12-2 12 5A12 11 0 0 1-12 5C-12-2-6-7 0-17Z",
                "M14-14C16 6 6 15-8 11L-12 16-15 13 3-4-11 7C-16-6-4-14 14-14Z",
                "M6-17L-12 3H-2L-6 17 12-4H2Z",
                "M-16 12L-5-13 3 1 8-6 16 12Z",
                "M-9 10A7 7 0 0 1-10-4A10 10 0 0 1 9-4A7 7 0 0 1 10 10Z",
                "M-13 15V-2A13 13 0 0 1 13-2V15L7 10 0 15-7 10ZM-8-5V2H-3V-5ZM3-5V2H8V-5Z",
                "M-5-4A10 10 0 1 0-4-4ZM8-15A6 6 0 1 0 9-15ZM12 4A4 4 0 1 0 13 4Z"
            ][uint256(element)];
    }
}

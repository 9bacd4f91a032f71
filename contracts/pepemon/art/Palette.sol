// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Element} from "../PepemonTypes.sol";

/// @title The colours and the sign of each type
library Palette {
    /// @dev The classes that are the same in every picture.
    string internal constant INKS =
        "<style>text{font-family:sans-serif}.y{fill:#ffd84a}.p{fill:#ff7f9c}.w{fill:#fffaf0}.k{fill:#261a3c}.n{stroke:none}.l{fill:none}</style>";

    /// @notice The colours of one picture.
    /// @dev Classes: a skin; b belly; c accent; d dark skin; e, f, g land (far, near, ground); y yellow; p pink;
    /// w white; k ink; n no outline; l only an outline.
    /// @param grand Whether the skin has the rarer colour of its type.
    /// @param look Any number: it shifts the skin a little.
    function style(Element element, bool grand, uint256 look) internal pure returns (string memory) {
        return string.concat(INKS, _skin(element, grand, look), _land(element));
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

    function _skin(Element element, bool grand, uint256 look) private pure returns (string memory) {
        uint16[9] memory tones =
            grand
                ? [uint16(40), 26, 226, 156, 216, 350, 330, 50, 84]
                : [uint16(130), 14, 200, 92, 336, 28, 186, 262, 292];
        uint256 tone = tones[uint256(element)] + 350 + (look % 21);
        uint256 saturation = element == Element.Earth || (grand && element == Element.Plant) ? 48 : 76;
        uint256 lightness =
            element == Element.Air || element == Element.Ghost
                ? 70
                : grand
                    ? 54
                    : 49;
        return
            Template.fill(
                "<style>.a{fill:url(#skin)}.b{fill:$0}.c{fill:$1}.d{fill:$2}</style>"
                "<linearGradient id='skin' gradientUnits='userSpaceOnUse' x2='0' y1='-100' y2='130'><stop stop-color='$3'/><stop offset='1' stop-color='$4'/></linearGradient>",
                [
                    Svg.hsl(tone + 14, 90, 90),
                    Svg.hsl([8, 38, 335, 100, 190, 172, 215, 170, 350][uint256(element)], 80, 62),
                    Svg.hsl(tone + 352, saturation, lightness - 7),
                    Svg.hsl(tone + 6, saturation + 8, lightness + 20),
                    Svg.hsl(tone + 354, saturation, lightness),
                    ""
                ]
            );
    }

    /// @dev The types that glow get a night landscape.
    function _land(Element element) private pure returns (string memory) {
        uint256 tone = [190, 330, 200, 140, 250, 22, 222, 240, 170][uint256(element)];
        uint256 daylight = [30, 0, 30, 28, 0, 30, 32, 0, 0][uint256(element)];
        return
            Template.fill(
                "<style>.e{fill:$0}.f{fill:$1}.g{fill:$2}</style><radialGradient id='sky' r='.7'><stop stop-color='$3'/><stop offset='1' stop-color='$4'/></radialGradient>",
                [
                    Svg.hsl(tone, 48, 36 + daylight),
                    Svg.hsl(tone, 46, 25 + daylight),
                    Svg.hsl(tone, 48, 17 + daylight),
                    Svg.hsl(tone + 25, 95, 74 + (daylight * 2) / 3),
                    Svg.hsl(tone, 70, 22 + (daylight * 4) / 3),
                    ""
                ]
            );
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";

/// @title The colours, the frame and the lit arch of every Demmortal picture
library Scenery {
    using LibString for uint256;

    /// @notice The colours of one picture.
    /// @dev Classes: a, b, c cloth (plain, dark, light); g, d gold (bright, dark); l a gold line; s skin; h hair;
    /// r curls; i iron; w white; k black; o a shadow; e the light.
    function style(
        uint256 lightHue,
        uint256 clothHue,
        string memory skin,
        string memory hair
    ) internal pure returns (string memory) {
        return
            string.concat(
                Template.fill(
                    "<style>text{font-family:serif}.a{fill:$0}.b{fill:$1}.c{fill:$2}.s{fill:$3}.h{fill:$4}.e{fill:$5}"
                    ".r{fill:none;stroke:$4;stroke-linecap:round;stroke-dasharray:0 21}.g{fill:#f0c668}.d{fill:#b07e30}"
                    ".l{fill:none;stroke:#f0c668;stroke-width:3}.i{fill:#69728c}.w{fill:#fbf4e6}.k{fill:#0e0b1e}.o{fill:#301028;opacity:.24}</style>",
                    [
                        Svg.hsl(clothHue, 48, 29),
                        Svg.hsl(clothHue, 50, 17),
                        Svg.hsl(clothHue, 44, 40),
                        skin,
                        hair,
                        Svg.hsl(lightHue, 100, 74)
                    ]
                ),
                Template.fill(
                    "<radialGradient id='sky' gradientUnits='userSpaceOnUse' cx='0' cy='0' r='330'><stop offset='.16' stop-color='#fff'/>"
                    "<stop offset='.36' stop-color='$0'/><stop offset='.62' stop-color='$1'/><stop offset='1' stop-color='$2'/></radialGradient>"
                    "<radialGradient id='glow'><stop stop-color='$0'/><stop offset='1' stop-color='$0' stop-opacity='0'/></radialGradient>"
                    "<linearGradient id='gold' x2='1' y2='1'><stop stop-color='#fff0b8'/><stop offset='.35' stop-color='#c8933a'/>"
                    "<stop offset='.6' stop-color='#fbdf8e'/><stop offset='1' stop-color='#9a6620'/></linearGradient>"
                    "<pattern id='key' width='20' height='20' patternUnits='userSpaceOnUse'><path fill='none' stroke='#c8933a' stroke-width='2' d='M0 17H20M16 17V3H4V12H11V8'/></pattern>",
                    Svg.hsl(lightHue, 100, 72),
                    Svg.hsl(lightHue, 78, 42),
                    Svg.hsl(lightHue, 70, 11)
                )
            );
    }

    /// @notice The card itself, with `picture` seen through its arch. The picture's (0, 0) is the source of the light.
    function framed(string memory paper, string memory picture) internal pure returns (string memory) {
        return
            Template.fill(
                "<rect x='-250' width='500' height='700' rx='26' fill='url(#gold)'/><rect x='-242' y='8' width='484' height='684' rx='19' fill='$0'/>"
                "<clipPath id='in'><path id='arch' d='M-224 500V250A224 224 0 0 1 224 250V500Z'/></clipPath>"
                "<g clip-path='url(#in)'><g transform='translate(0 250)'>$1</g></g><use href='#arch' fill='none' stroke='url(#gold)' stroke-width='6'/>"
                "<path fill='url(#key)' d='M-224 660H-84V680H-224ZM84 660H224V680H84Z'/>",
                paper,
                picture
            );
    }

    /// @notice Light with rays, stars and mountains. `look` moves the stars and sets the number of rays.
    function sky(uint256 look) internal pure returns (string memory) {
        return
            Template.fill(
                "<circle r='360' fill='url(#sky)'/><g fill='none' stroke='#fff'><circle r='191' stroke-width='382' stroke-dasharray='$0' opacity='.1'/>"
                "<circle r='150' stroke-width='2' opacity='.8'/><circle r='159.2' stroke-width='9' stroke-dasharray='2 8' opacity='.7'/>"
                "<g stroke-linecap='round' transform='rotate($1)'><circle r='184' stroke-width='5' stroke-dasharray='0 97 0 61'/>"
                "<circle r='207' stroke-width='3' stroke-dasharray='0 43 0 79'/></g></g>"
                "<path class='k' opacity='.35' d='M-250 150L-196 84-170 118-140 96 0 220 150 110 176 126 206 72 250 130V260H-250Z'/>"
                "<path class='k' opacity='.5' d='M-250 190L-206 150-120 220H120L196 156 250 196V260H-250Z'/>",
                (20 + (look % 3) * 5).toString(),
                (look % 360).toString()
            );
    }

    /// @notice A whole figure from its right half, with the left half in shade.
    /// @dev The halves overlap a little, or the light would show through the seam.
    function sculpted(string memory half) internal pure returns (string memory) {
        return
            Template.fill(
                "<g id='half'>$0</g><clipPath id='side'><path d='M-250-250H1V260H-250Z'/></clipPath>"
                "<g clip-path='url(#side)'><use id='left' href='#half' transform='matrix(-1 0 0 1 1 0)'/></g>"
                "<mask id='shade' style='mask-type:alpha'><use href='#left'/></mask>"
                "<path d='M-250-250H1V260H-250Z' fill='#5c1450' opacity='.2' mask='url(#shade)'/>",
                half
            );
    }

    /// @notice The shut gate of the treasure, with an eye of each light above it.
    function gate() internal pure returns (string memory) {
        return
            string.concat(
                sculpted(
                    "<path class='b' d='M0-40H150V250H0Z'/><path class='a' d='M0 0Q84 4 84 90V216H0Z'/><path class='l' d='M0 0Q84 4 84 90V216M1 0V216M14 18Q68 28 68 92V200H14Z'/>"
                    "<path class='w' d='M104-20H142L146 210H100Z'/><path class='o' d='M111-20H116L114 210H108ZM121-20H126V210H120ZM131-20H136L139 210H133Z'/>"
                    "<path class='g' d='M94-34H152L146-16H100ZM94 204H152V218H94ZM0-156L176-64V-56H0Z'/><path class='k' d='M0-143L146-66H0ZM0-56H162V-34H0Z'/>"
                    "<path fill='url(#key)' transform='translate(0 5)' d='M0-60H160V-40H0Z'/><path class='d' d='M0 218H170V234H190V260H0Z'/>"
                    "<circle cy='108' r='56' fill='url(#glow)'/><circle class='g' cy='108' r='32'/><path class='k' d='M0 88C14 88 15 104 6 109L11 128H0Z'/>"
                ),
                "<g stroke='#fff' stroke-width='2'><path fill='#52c5ff' d='M-10-84Q-30-112-60-94Q-40-72-10-84Z'/><path fill='#ff7ac2' d='M10-84Q30-112 60-94Q40-72 10-84Z'/></g>"
                "<path stroke='#0e0b1e' stroke-width='5' stroke-linecap='round' d='M-35-96V-84M35-96V-84'/>"
            );
    }
}

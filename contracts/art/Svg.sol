// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Template} from "./Template.sol";
import {Text} from "./Text.sol";

/// @title SVG helpers that all pictures use
/// @dev A card is 500 by 700 with x = 0 down its middle, so that a symmetric shape is drawn once and mirrored.
library Svg {
    using LibString for uint256;

    function card(string memory content) internal pure returns (string memory) {
        return
            Template.fill(
                "<svg xmlns='http://www.w3.org/2000/svg' width='500' height='700' viewBox='-250 0 500 700' "
                "font-weight='bold' text-anchor='middle' stroke-linejoin='round'>$0</svg>",
                content
            );
    }

    /// @notice A collection's picture: the square about the point (0, 0).
    function square(string memory content) internal pure returns (string memory) {
        return
            Template.fill(
                "<svg xmlns='http://www.w3.org/2000/svg' width='500' height='500' viewBox='-200 -200 400 400' "
                "stroke-linejoin='round'>$0</svg>",
                content
            );
    }

    /// @notice A whole picture with one more element, such as a style, at its end.
    function including(string memory svg, string memory element) internal pure returns (string memory) {
        return
            Template.fill("$0$1</svg>", LibString.slice(svg, 0, bytes(svg).length - bytes("</svg>").length), element);
    }

    /// @param id Unique in the picture.
    function mirrored(string memory id, string memory half) internal pure returns (string memory) {
        return Template.fill("<g id='$0'>$1</g><use href='#$0' transform='scale(-1 1)'/>", id, half);
    }

    /// @notice `count` copies of `shape`, each turned `step` degrees further about the point (0, 0).
    function fan(
        string memory id,
        string memory shape,
        uint256 count,
        uint256 step
    ) internal pure returns (string memory out) {
        out = Template.fill("<g id='$0'>$1</g>", id, shape);
        for (uint256 i = 1; i < count; ++i) {
            out = Template.fill("$0<use href='#$1' transform='rotate($2)'/>", out, id, (i * step).toString());
        }
    }

    function hsl(uint256 hue, uint256 saturation, uint256 lightness) internal pure returns (string memory) {
        return Template.fill("hsl($0,$1%,$2%)", (hue % 360).toString(), saturation.toString(), lightness.toString());
    }

    /// @notice One escaped line of text, centred at height `y`. Its font shrinks from `size` if needed to fit the width
    /// `room`.
    function line(string memory raw, uint256 y, uint256 size, uint256 room) internal pure returns (string memory) {
        uint256 width = Text.width(raw);
        if (width * size > room * 100) size = (room * 100) / width;
        return
            Template.fill(
                "<text y='$0' font-size='$1'>$2</text>",
                (y + (size * 35) / 100).toString(),
                size.toString(),
                Text.forXml(raw)
            );
    }
}

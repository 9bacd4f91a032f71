// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// JSON is made of double quotes.
/* solhint-disable quotes */

import {LibString} from "solady/src/utils/LibString.sol";
import {Names} from "../common/Names.sol";
import {Text} from "./Text.sol";

/// @notice The collection metadata that an operator can customise. An empty field keeps the game's default.
struct Brand {
    string name;
    string description;
    /// The collection's web site.
    string link;
    /// None, or two colours as 0xRRGGBB: a card's frame, and the background behind its text.
    uint24[] colours;
}

/// @notice A brand in the form in which a renderer uses it.
struct Look {
    /// Any text, still to be escaped.
    string name;
    /// Escaped for JSON.
    string description;
    /// A member of a JSON object with its leading comma, or nothing.
    string linkMember;
    /// An SVG element that overrides the picture's colours, or nothing.
    string style;
}

/// @title Converts a `Brand` to the `Look` that renderers use
library Brands {
    uint256 private constant MAX_DESCRIPTION_BYTES = 512;
    uint256 private constant MAX_LINK_BYTES = 200;

    /// @notice The deployment gives a number of colours other than none or two.
    error ColourCountIsWrong(uint256 count);
    /// @notice The deployment's link starts with neither https:// nor http://.
    error LinkIsNotWeb(string link);

    /// @param look The game's default look. It is modified in place.
    /// @param frame The CSS selector of the gradient stops that make a card's frame.
    /// @param ground The CSS selector of the shapes that are filled with the background colour.
    function applyTo(
        Brand memory brand,
        Look memory look,
        string memory frame,
        string memory ground
    ) internal pure returns (Look memory) {
        if (_isGiven(brand.name, Names.MAX_COLLECTION_BYTES)) look.name = brand.name;
        if (_isGiven(brand.description, MAX_DESCRIPTION_BYTES)) look.description = Text.forJson(brand.description);
        if (_isGiven(brand.link, MAX_LINK_BYTES)) {
            bool isWeb = LibString.startsWith(brand.link, "https://") || LibString.startsWith(brand.link, "http://");
            require(isWeb, LinkIsNotWeb(brand.link));
            look.linkMember = string.concat(',"external_link":"', Text.forJson(brand.link), '"');
        }
        if (brand.colours.length == 0) return look;
        require(brand.colours.length == 2, ColourCountIsWrong(brand.colours.length));
        look.style = string.concat("<style>", frame, "{stop-color:#", _hex(brand.colours[0]), "}");
        look.style = string.concat(look.style, ground, "{fill:#", _hex(brand.colours[1]), "}</style>");
        return look;
    }

    function _isGiven(string memory text, uint256 maxBytes) private pure returns (bool given) {
        given = bytes(text).length != 0;
        if (given) Names.check(text, maxBytes);
    }

    function _hex(uint24 colour) private pure returns (string memory) {
        return LibString.toHexStringNoPrefix(colour, 3);
    }
}

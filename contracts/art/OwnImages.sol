// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// JSON is made of double quotes.
/* solhint-disable quotes */

import {Base64} from "solady/src/utils/Base64.sol";
import {Look} from "./Brand.sol";
import {IArtwork} from "./IArtwork.sol";
import {Metadata, Token} from "./Metadata.sol";
import {Svg} from "./Svg.sol";
import {Template} from "./Template.sol";
import {Text} from "./Text.sol";

/// @title An operator's image in a card's picture, and in its metadata
library OwnImages {
    /// @notice A card's picture area (its window), filled with the image if there is one.
    /// @dev Inside an `<image>`, an SVG runs no script and loads nothing. A hosted image leaves a place for a client to fill.
    /// @param box The window's x, y, width and height, as SVG attributes.
    function window(IArtwork.Image memory image, string memory box) internal pure returns (string memory) {
        string memory plain = Template.fill("<rect $0 fill='#4a4460'/>", box);
        if (image.hash == 0) return plain;
        string memory source =
            _isHosted(image)
                ? "id='hosted'"
                : Template.fill("href='data:image/svg+xml;base64,$0'", Base64.encode(image.svg));
        return Template.fill("$0<image $1 preserveAspectRatio='xMidYMid slice' $2/>", plain, box, source);
    }

    /// @param described Its picture has a `window` for this image.
    function token(IArtwork.Image memory image, Token memory described) internal pure returns (string memory) {
        return Metadata.token(described, _members(image, described.svg));
    }

    /// @notice ERC-7572 metadata. With no image, the picture shows the collection's name.
    function collection(IArtwork.Image memory image, Look memory look) internal pure returns (string memory) {
        string memory content = window(image, "x='-200' y='-200' width='400' height='400'");
        if (image.hash == 0) {
            content = Template.fill(
                "$0<g fill='#fff' font-family='sans-serif' font-weight='bold' text-anchor='middle'>$1</g>",
                content,
                Svg.line(look.name, 0, 56, 360)
            );
        }
        return Metadata.collection(look, _members(image, Svg.square(content)));
    }

    /// @dev A marketplace shows a hosted file as it is. The game's web page checks its hash, and puts it into the
    /// frame.
    function _members(IArtwork.Image memory image, string memory svg) private pure returns (string memory) {
        if (!_isHosted(image)) return Metadata.picture(svg);
        return
            Template.fill(
                '"image":"$0","image_integrity":"sha256-$1","image_frame":"data:image/svg+xml;base64,$2"',
                Text.forJson(image.url),
                Base64.encode(abi.encode(image.hash)),
                Base64.encode(bytes(svg))
            );
    }

    function _isHosted(IArtwork.Image memory image) private pure returns (bool) {
        return bytes(image.url).length != 0;
    }
}

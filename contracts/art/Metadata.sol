// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// JSON is made of double quotes.
/* solhint-disable quotes */

import {Base64} from "solady/src/utils/Base64.sol";
import {LibString} from "solady/src/utils/LibString.sol";
import {Look} from "./Brand.sol";
import {Template} from "./Template.sol";
import {Text} from "./Text.sol";

/// @notice The fields of a token's metadata.
struct Token {
    string name;
    string description;
    string svg;
    /// A list made by `Metadata.word` and `Metadata.number`, starting from "".
    string attributes;
}

/// @title The JSON that marketplaces read, as a data URI
/// @dev Names and traits' values may hold any bytes. Descriptions and traits' names must be escaped already.
library Metadata {
    function token(Token memory described) internal pure returns (string memory) {
        return token(described, picture(described.svg));
    }

    /// @param image The members of the JSON object that give its image.
    function token(Token memory described, string memory image) internal pure returns (string memory) {
        return
            _uri(
                described.name,
                described.description,
                image,
                Template.fill(',"attributes":[$0]', described.attributes)
            );
    }

    /// @notice ERC-7572 metadata.
    /// @param image The members of the JSON object that give its image.
    function collection(Look memory look, string memory image) internal pure returns (string memory) {
        return _uri(look.name, look.description, image, look.linkMember);
    }

    /// @notice The member `image`, holding the whole picture.
    function picture(string memory svg) internal pure returns (string memory) {
        return Template.fill('"image":"data:image/svg+xml;base64,$0"', Base64.encode(bytes(svg)));
    }

    /// @notice Appends a text attribute to `list`.
    function word(string memory list, string memory trait, string memory value) internal pure returns (string memory) {
        return _append(list, Template.fill('{"trait_type":"$0","value":"$1"}', trait, Text.forJson(value)));
    }

    /// @notice Appends a numeric attribute to `list`.
    function number(string memory list, string memory trait, uint256 value) internal pure returns (string memory) {
        return
            _append(
                list,
                Template.fill(
                    '{"display_type":"number","trait_type":"$0","value":$1}',
                    trait,
                    LibString.toString(value)
                )
            );
    }

    function _append(string memory list, string memory item) private pure returns (string memory) {
        return bytes(list).length == 0 ? item : string.concat(list, ",", item);
    }

    function _uri(
        string memory name,
        string memory description,
        string memory image,
        string memory rest
    ) private pure returns (string memory) {
        string memory json = Template.fill(
            '{"name":"$0","description":"$1",$2$3}',
            [Text.forJson(name), description, image, rest, "", ""]
        );
        return Template.fill("data:application/json;base64,$0", Base64.encode(bytes(json)));
    }
}

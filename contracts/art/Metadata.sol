// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// JSON is made of double quotes.
/* solhint-disable quotes */

import {Base64} from "solady/src/utils/Base64.sol";
import {LibString} from "solady/src/utils/LibString.sol";
import {Look} from "./Brand.sol";
import {Template} from "./Template.sol";
import {Text} from "./Text.sol";

/// @title The JSON that marketplaces read, as a data URI
/// @dev Names and traits' values may hold any bytes. Descriptions and traits' names must be escaped already.
library Metadata {
    /// @param attributes A list made by `word` and `number`, starting from "".
    function token(
        string memory name,
        string memory description,
        string memory svg,
        string memory attributes
    ) internal pure returns (string memory) {
        return _uri(name, description, svg, Template.fill(',"attributes":[$0]', attributes));
    }

    /// @notice ERC-7572 metadata.
    function collection(Look memory look, string memory svg) internal pure returns (string memory) {
        return _uri(look.name, look.description, svg, look.linkMember);
    }

    /// @notice `list` and one more attribute, whose value is text.
    function word(string memory list, string memory trait, string memory value) internal pure returns (string memory) {
        return _append(list, Template.fill('{"trait_type":"$0","value":"$1"}', trait, Text.forJson(value)));
    }

    /// @notice `list` and one more attribute, whose value is a number.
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
        string memory svg,
        string memory rest
    ) private pure returns (string memory) {
        string memory json = Template.fill(
            '{"name":"$0","description":"$1","image":"data:image/svg+xml;base64,$2"$3}',
            [Text.forJson(name), description, Base64.encode(bytes(svg)), rest, "", ""]
        );
        return Template.fill("data:application/json;base64,$0", Base64.encode(bytes(json)));
    }
}

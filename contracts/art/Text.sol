// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Utf8} from "../common/Utf8.sol";

/// @title Makes arbitrary bytes safe to show in JSON and XML
library Text {
    function forJson(string memory raw) internal pure returns (string memory) {
        return LibString.escapeJSON(printable(raw));
    }

    function forXml(string memory raw) internal pure returns (string memory) {
        return LibString.escapeHTML(printable(raw));
    }

    /// @notice `raw` with U+FFFD for each byte that is not UTF-8, and for each character that cannot be shown.
    /// @dev Escaping is not enough: XML has no way to write most control characters, and neither format allows bad UTF-8.
    function printable(string memory raw) internal pure returns (string memory clean) {
        uint256 from = 0;
        uint256 i = 0;
        while (i < bytes(raw).length) {
            (uint256 point, uint256 size) = Utf8.decode(bytes(raw), i);
            if (point == Utf8.MALFORMED || _isHidden(point)) {
                clean = string.concat(clean, LibString.slice(raw, from, i), "\uFFFD");
                from = i + size;
            }
            i += size;
        }
        return string.concat(clean, LibString.slice(raw, from));
    }

    /// @notice About how wide `raw` is in a broad bold font, in hundredths of the font's size.
    function width(string memory raw) internal pure returns (uint256 total) {
        uint256 i = 0;
        while (i < bytes(raw).length) {
            (uint256 point, uint256 size) = Utf8.decode(bytes(raw), i);
            total += _advance(point);
            i += size;
        }
    }

    /// @dev True for control characters, line separators, bidirectional controls (they would disturb the text after a
    /// name), and the characters that XML forbids.
    function _isHidden(uint256 point) private pure returns (bool) {
        if (point < 0xA0) return point < 0x20 || point >= 0x7F;
        return
            (point >= 0x2028 && point <= 0x202E) ||
            (point >= 0x2066 && point <= 0x2069) ||
            point == 0xFFFE ||
            point == 0xFFFF;
    }

    function _advance(uint256 point) private pure returns (uint256) {
        if (point < 0x20 || point >= 0x7F) return 125;
        bytes1 char = bytes1(uint8(point));
        if (char == "W" || char == "M" || char == "w" || char == "m" || char == "@" || char == "%") return 111;
        if (char == " " || char == "i" || char == "l" || char == "." || char == ",") return 38;
        if (char == "f" || char == "r" || char == "t") return 50;
        return (char >= "a" && char <= "z") || (char >= "0" && char <= "9") ? 71 : 85;
    }
}

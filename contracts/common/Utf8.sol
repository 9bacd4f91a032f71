// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Reading UTF-8
library Utf8 {
    /// @dev What `decode` gives for a byte that starts no character. It is above every code point.
    uint256 internal constant MALFORMED = type(uint256).max;

    /// @notice The code point at byte `i`, and its length in bytes. A byte that starts no well-formed character reads
    /// as `MALFORMED`, of length 1.
    function decode(bytes memory text, uint256 i) internal pure returns (uint256 point, uint256 size) {
        uint256 lead = uint8(text[i]);
        if (lead < 0x80) return (lead, 1);
        size = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
        if (lead < 0xC2 || lead > 0xF4 || i + size > text.length) return (MALFORMED, 1);
        point = lead & (0x7F >> size);
        for (uint256 k = 1; k < size; ++k) {
            uint256 next = uint8(text[i + k]);
            if (next >> 6 != 2) return (MALFORMED, 1);
            point = (point << 6) | (next & 0x3F);
        }
        bool overlong = (size == 3 && point < 0x800) || (size == 4 && point < 0x10000);
        bool surrogate = point >= 0xD800 && point <= 0xDFFF;
        if (overlong || surrogate || point > 0x10FFFF) return (MALFORMED, 1);
    }
}

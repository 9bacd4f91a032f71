// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Names of designs, decks, kits and drops
/// @notice A name is any well-formed UTF-8, so every client can decode it. Whoever shows one must escape it.
library Names {
    error NameLengthOutOfRange(uint256 length, uint256 maxLength);
    error NameIsNotUtf8(uint256 byteIndex);

    function check(string memory name, uint256 maxLength) internal pure {
        bytes memory text = bytes(name);
        require(text.length >= 1 && text.length <= maxLength, NameLengthOutOfRange(text.length, maxLength));
        for (uint256 i = 0; i < text.length; ++i) {
            if (text[i] >= 0x80) i += _checkSequence(text, i);
        }
    }

    /// @dev Table 3-7 of the Unicode standard. The second byte's range rules out overlong forms, surrogates and
    /// code points above U+10FFFF.
    /// @return tail How many bytes follow the one at `start`.
    function _checkSequence(bytes memory text, uint256 start) private pure returns (uint256 tail) {
        bytes1 lead = text[start];
        tail = lead < 0xe0 ? 1 : (lead < 0xf0 ? 2 : 3);
        require(lead >= 0xc2 && lead <= 0xf4 && start + tail < text.length, NameIsNotUtf8(start));

        uint8 low = lead == 0xe0 ? 0xa0 : (lead == 0xf0 ? 0x90 : 0x80);
        uint8 high = lead == 0xed ? 0x9f : (lead == 0xf4 ? 0x8f : 0xbf);
        for (uint256 i = 1; i <= tail; ++i) {
            uint8 next = uint8(text[start + i]);
            require(next >= low && next <= high, NameIsNotUtf8(start));
            (low, high) = (0x80, 0xbf);
        }
    }
}

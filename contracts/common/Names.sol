// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Utf8} from "./Utf8.sol";

/// @title Names of collections, designs, decks, kits and drops
/// @notice A name is any well-formed UTF-8, so every client can decode it. Whoever shows one must escape it.
library Names {
    uint256 internal constant MAX_COLLECTION_BYTES = 64;
    uint256 internal constant MAX_SYMBOL_BYTES = 16;

    /// @notice A name is empty, or has more bytes than its limit.
    error NameLengthOutOfRange(uint256 length, uint256 maxLength);
    /// @notice A name has a byte, at this index from 0, that starts no well-formed UTF-8 character.
    error NameIsNotUtf8(uint256 byteIndex);

    function checkCollection(string memory name, string memory symbol) internal pure {
        check(name, MAX_COLLECTION_BYTES);
        check(symbol, MAX_SYMBOL_BYTES);
    }

    function check(string memory name, uint256 maxLength) internal pure {
        bytes memory text = bytes(name);
        require(text.length >= 1 && text.length <= maxLength, NameLengthOutOfRange(text.length, maxLength));
        uint256 i = 0;
        while (i < text.length) {
            (uint256 point, uint256 size) = Utf8.decode(text, i);
            require(point != Utf8.MALFORMED, NameIsNotUtf8(i));
            i += size;
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {FixedPointMathLib} from "solady/src/utils/FixedPointMathLib.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";

/// @notice A shuffle of the numbers 1 to `size`, each a place of the base deck.
struct Shuffle {
    bytes32 key;
    uint256 size;
    /// What is left of the current word of the stream.
    uint256 word;
    /// How many places have been dealt.
    uint256 dealt;
    /// The base place that each of them got, as a hash table. A cell is zero, or a place above 16 bits of base place,
    /// and a place lies in the first cell from `place % 128` that no other has taken.
    uint256[128] places;
    /// A byte for each entry of the list 1 to `size`, which is zero until a swap changes it. A swap only ever moves one
    /// of the first 127 numbers there.
    bytes swapped;
}

using LazyShuffle for Shuffle global;

/// @title A Fisher-Yates shuffle that deals a place when it is first looked at
/// @notice Each new place gets any of the cards not yet dealt with equal chance, so every order of the whole deck is
/// equally likely. docs/randomness.md specifies the picks.
/// @dev For 1 to 16,384 cards, so that eight picks stay within 2^112. Fewer than 128 places may be looked at, and a
/// draw looks at 97 at most.
library LazyShuffle {
    uint256 private constant PICKS_PER_WORD = 8;

    /// @notice Starts a shuffle that is still all zero.
    /// @return start The starting place, which is the stream's first pick.
    function begin(Shuffle memory shuffle, bytes32 key, uint256 size) internal pure returns (uint256 start) {
        uint256 word = RandomStream.word(key, 0);
        (shuffle.key, shuffle.size, shuffle.word) = (key, size, word / size);
        shuffle.swapped = new bytes(size);
        start = (word % size) + 1;
    }

    /// @notice The place in the base deck of the card that lies at `place`, which runs from 1 to the size.
    function look(Shuffle memory shuffle, uint256 place) internal pure returns (uint256 basePlace) {
        uint256 cell = _find(shuffle.places, place);
        basePlace = _value(cell);
        if (basePlace == 0) {
            basePlace = _dealNext(shuffle);
            _store(cell, place, basePlace);
        }
    }

    function _dealNext(Shuffle memory shuffle) private pure returns (uint256 basePlace) {
        (uint256 first, uint256 chosen) = _pickSwap(shuffle);
        bytes memory swapped = shuffle.swapped;
        basePlace = _entry(swapped, chosen);
        // Half of the swap is enough, because entry `first` is never read again.
        _setEntry(swapped, chosen, _entry(swapped, first));
    }

    /// @dev The first entry of the list that is not dealt yet, and a random one from there to the end.
    function _pickSwap(Shuffle memory shuffle) private pure returns (uint256 first, uint256 chosen) {
        // Fewer than `size` places have been dealt, since one more is being looked at.
        unchecked {
            uint256 undealt = shuffle.size - shuffle.dealt;
            // The starting place was pick 0, so the n-th card dealt takes pick n.
            first = ++shuffle.dealt;
            uint256 word = shuffle.word;
            if (first % PICKS_PER_WORD == 0) word = RandomStream.word(shuffle.key, first / PICKS_PER_WORD);
            shuffle.word = FixedPointMathLib.rawDiv(word, undealt);
            chosen = first + FixedPointMathLib.rawMod(word, undealt);
        }
    }

    /// @dev Entries count from 1, so `swapped[entry - 1]` is the last byte of the word at `swapped + entry`.
    function _entry(bytes memory swapped, uint256 entry) private pure returns (uint256 value) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            value := and(mload(add(swapped, entry)), 0xff)
            value := or(value, mul(iszero(value), entry))
        }
    }

    function _setEntry(bytes memory swapped, uint256 entry, uint256 value) private pure {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore8(add(add(swapped, 31), entry), value)
        }
    }

    /// @dev The address of the cell that holds `key`, or of the empty one where it belongs.
    function _find(uint256[128] memory table, uint256 key) private pure returns (uint256 cell) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            cell := add(table, shl(5, and(key, 127)))
            for {} mload(cell) {} {
                if eq(shr(16, mload(cell)), key) {
                    break
                }
                cell := add(table, and(add(sub(cell, table), 32), 0xfff))
            }
        }
    }

    function _value(uint256 cell) private pure returns (uint256 value) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            value := and(mload(cell), 0xffff)
        }
    }

    function _store(uint256 cell, uint256 key, uint256 value) private pure {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(cell, or(shl(16, key), value))
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {FixedPointMathLib} from "solady/src/utils/FixedPointMathLib.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";

/// @dev A hash table in memory, with linear probing. A cell is zero, or a key above 16 bits of value. A draw looks at
/// 97 places at most, so no table fills up.
uint256 constant TABLE_CELLS = 256;
/// @dev Cells take 4 bytes, where Solidity would give each 32. One more word keeps the last cell's read inside.
uint256 constant TABLE_WORDS = TABLE_CELLS / 8 + 1;

/// @notice A shuffle of a list whose entry n, from 1, starts as the number n. Each number is a place of the base deck.
struct Shuffle {
    uint256 size;
    /// How many entries, from the first, are dealt.
    uint256 dealt;
    bytes32 key;
    /// What is left of the current word of the stream.
    uint256 word;
    /// A table of the number that each place got when it was first looked at.
    uint256[TABLE_WORDS] places;
    /// A table of the earlier entry that each picked entry last swapped with.
    uint256[TABLE_WORDS] swaps;
}

using LazyShuffle for Shuffle global;

/// @title A Fisher-Yates shuffle that deals a place when it is first looked at
/// @notice Each new place gets any of the cards not yet dealt with equal chance, so every order of the whole deck is
/// equally likely. docs/randomness.md specifies the picks.
/// @dev For 1 to 20,000 places, so that eight picks stay within 2^115, and nothing here overflows.
library LazyShuffle {
    uint256 private constant PICKS_PER_WORD = 8;

    /// @notice Starts a shuffle that is still all zero.
    /// @return start The starting place, which is the stream's first pick.
    function begin(Shuffle memory shuffle, bytes32 key, uint256 size) internal pure returns (uint256 start) {
        uint256 word = RandomStream.word(key, 0);
        (shuffle.size, shuffle.key, shuffle.word) = (size, key, word / size);
        start = (word % size) + 1;
    }

    /// @notice The place in the base deck of the card that lies at `place`, which runs from 1 to the size.
    function look(Shuffle memory shuffle, uint256 place) internal pure returns (uint256 basePlace) {
        uint256 cell;
        (cell, basePlace) = _find(shuffle.places, place);
        if (basePlace == 0) {
            basePlace = _dealNext(shuffle);
            _write(shuffle.places, cell, (place << 16) | basePlace);
        }
    }

    /// @dev One step of Fisher-Yates: the first undealt entry swaps with a random one from there to the end.
    function _dealNext(Shuffle memory shuffle) private pure returns (uint256 number) {
        unchecked {
            // The starting place was pick 0, so entry n takes pick n.
            uint256 first = ++shuffle.dealt;
            uint256 word = shuffle.word;
            if (first % PICKS_PER_WORD == 0) word = RandomStream.word(shuffle.key, first / PICKS_PER_WORD);
            uint256 undealt = shuffle.size - first + 1;
            uint256 picked = first + FixedPointMathLib.rawMod(word, undealt);
            shuffle.word = FixedPointMathLib.rawDiv(word, undealt);

            // An entry holds its own number, or else whatever the entry that it last swapped with held.
            uint256[TABLE_WORDS] memory swaps = shuffle.swaps;
            (uint256 cell, uint256 earlier) = _find(swaps, picked);
            for (number = picked; earlier != 0; (, earlier) = _find(swaps, earlier)) number = earlier;
            // Half of the swap is enough, because entry `first` is never picked again.
            _write(swaps, cell, (picked << 16) | first);
        }
    }

    /// @return cell The one that holds `key`, or else the empty one where it belongs.
    /// @return value Zero if the key is absent.
    function _find(uint256[TABLE_WORDS] memory table, uint256 key) private pure returns (uint256 cell, uint256 value) {
        cell = key % TABLE_CELLS;
        while ((value = _read(table, cell)) != 0) {
            if (value >> 16 == key) return (cell, value & 0xffff);
            cell = addmod(cell, 1, TABLE_CELLS);
        }
    }

    function _read(uint256[TABLE_WORDS] memory table, uint256 cell) private pure returns (uint256 content) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            content := shr(224, mload(add(table, shl(2, cell))))
        }
    }

    function _write(uint256[TABLE_WORDS] memory table, uint256 cell, uint256 content) private pure {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(0, content)
            mcopy(add(table, shl(2, cell)), 28, 4)
        }
    }
}

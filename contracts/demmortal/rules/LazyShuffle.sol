// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {FixedPointMathLib} from "solady/src/utils/FixedPointMathLib.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {Cell, SmallMap} from "./SmallMap.sol";

/// @notice A shuffle of a list whose entry n, from 1, starts as the number n. Each number is a place of the base deck.
struct Shuffle {
    /// The first entry that is not dealt yet.
    uint256 next;
    /// One past the last entry.
    uint256 end;
    bytes32 key;
    /// What is left of the current word of the stream.
    uint256 word;
    /// Maps each place that has been looked at to the base place that it got.
    uint256[33] places;
    /// Maps each entry that has been picked to the earlier one that it last swapped with. One that swapped with itself
    /// maps to itself, but is never picked again, and no other leads to it.
    uint256[33] swaps;
}

using LazyShuffle for Shuffle global;

/// @title A Fisher-Yates shuffle that deals a place when it is first looked at
/// @notice Each new place gets any of the cards not yet dealt with equal chance, so every order of the whole deck is
/// equally likely. docs/randomness.md specifies the picks.
/// @dev For 1 to 16,384 cards, so that eight picks stay within 2^112. Fewer than 256 places may be looked at, and a
/// draw looks at 97 at most.
library LazyShuffle {
    using SmallMap for uint256[33];

    uint256 private constant PICKS_PER_WORD = 8;

    /// @notice Starts a shuffle that is still all zero.
    /// @return start The starting place, which is the stream's first pick.
    function begin(Shuffle memory shuffle, bytes32 key, uint256 size) internal pure returns (uint256 start) {
        uint256 word = RandomStream.word(key, 0);
        (shuffle.next, shuffle.end, shuffle.key, shuffle.word) = (1, size + 1, key, word / size);
        start = (word % size) + 1;
    }

    /// @notice The place in the base deck of the card that lies at `place`, which runs from 1 to the size.
    function look(Shuffle memory shuffle, uint256 place) internal pure returns (uint256 basePlace) {
        Cell cell = shuffle.places.home(place);
        if (cell.value() != 0) {
            cell = shuffle.places.find(place);
            basePlace = cell.value();
        }
        if (basePlace == 0) {
            basePlace = _dealNext(shuffle);
            cell.fill(place, basePlace);
        }
    }

    function _dealNext(Shuffle memory shuffle) private pure returns (uint256 basePlace) {
        (uint256 first, uint256 picked) = _pickSwap(shuffle);
        Cell cell = shuffle.swaps.home(picked);
        basePlace = picked;
        if (cell.value() != 0) {
            (cell, basePlace) = _traceSwaps(shuffle.swaps, picked);
            cell.clear();
        }
        // Half of the swap is enough, because entry `first` is never picked again.
        cell.fill(picked, first);
    }

    /// @dev The first entry that is not dealt yet, and a random one from there to the end.
    function _pickSwap(Shuffle memory shuffle) private pure returns (uint256 first, uint256 picked) {
        // An entry is still undealt, since one more place is being looked at.
        unchecked {
            // The starting place was pick 0, so the n-th card dealt takes pick n.
            first = shuffle.next++;
            uint256 word = shuffle.word;
            if (first % PICKS_PER_WORD == 0) word = RandomStream.word(shuffle.key, first / PICKS_PER_WORD);
            uint256 undealt = shuffle.end - first;
            shuffle.word = FixedPointMathLib.rawDiv(word, undealt);
            picked = first + FixedPointMathLib.rawMod(word, undealt);
        }
    }

    /// @dev An entry holds its own number, or else whatever the entry that it last swapped with held.
    function _traceSwaps(uint256[33] memory swaps, uint256 entry) private pure returns (Cell cell, uint256 number) {
        (cell, number) = (swaps.find(entry), entry);
        for (uint256 earlier = cell.value(); earlier != 0; earlier = swaps.find(earlier).value()) number = earlier;
    }
}

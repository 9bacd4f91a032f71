// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {RandomStream} from "../../entropy/RandomStream.sol";
import {SmallMap} from "./SmallMap.sol";

struct Shuffle {
    bytes32 key;
    uint256 size;
    uint256 picks;
    uint256 word;
    SmallMap places;
    SmallMap moved;
}

using LazyShuffle for Shuffle global;

library LazyShuffle {
    uint256 private constant PICKS_PER_WORD = 8;
    uint256 private constant UNDEALT = 0xffff;

    function begin(Shuffle memory shuffle, bytes32 key, uint256 size) internal pure returns (uint256 start) {
        shuffle.key = key;
        shuffle.size = size;
        return _pick(shuffle, size) + 1;
    }

    function look(Shuffle memory shuffle, uint256 place) internal pure returns (uint256 index) {
        index = shuffle.places.get(place, UNDEALT);
        if (index != UNDEALT) return index;
        unchecked {
            uint256 dealt = shuffle.picks - 1;
            uint256 chosen = dealt + _pick(shuffle, shuffle.size - dealt);
            index = shuffle.moved.replace(chosen, shuffle.moved.get(dealt, dealt), chosen);
        }
        shuffle.places.replace(place, index, 0);
    }

    function _pick(Shuffle memory shuffle, uint256 bound) private pure returns (uint256) {
        uint256 picks = shuffle.picks++;
        uint256 word =
            picks % PICKS_PER_WORD == 0 ? RandomStream.word(shuffle.key, picks / PICKS_PER_WORD) : shuffle.word;
        shuffle.word = word / bound;
        return word % bound;
    }
}

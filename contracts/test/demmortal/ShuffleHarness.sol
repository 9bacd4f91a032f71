// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Shuffle} from "../../demmortal/rules/LazyShuffle.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";

/// @notice Opens the production shuffle to tests.
contract ShuffleHarness {
    /// @notice For each of `count` shuffles, two bytes of its start and two for the card at each of `places`.
    function sample(
        bytes32 seed,
        uint256 count,
        uint256 size,
        uint256[] memory places
    ) external pure returns (bytes memory all) {
        all = new bytes(count * (places.length + 1) * 2);
        uint256 length = 0;
        for (uint256 i = 0; i < count; ++i) {
            uint256 freeMemory;
            assembly {
                freeMemory := mload(0x40)
            }
            (uint256 start, uint256[] memory found) = look(bytes32(RandomStream.word(seed, i)), size, places);
            for (uint256 j = 0; j <= found.length; ++j) {
                uint256 value = j == 0 ? start : found[j - 1];
                all[length++] = bytes1(uint8(value >> 8));
                all[length++] = bytes1(uint8(value));
            }
            // Gives the shuffle's memory back, or a thousand of them would not fit in one call.
            assembly {
                mstore(0x40, freeMemory)
            }
        }
    }

    function look(
        bytes32 key,
        uint256 size,
        uint256[] memory places
    ) public pure virtual returns (uint256 start, uint256[] memory found) {
        Shuffle memory shuffle;
        start = shuffle.begin(key, size);
        found = new uint256[](places.length);
        for (uint256 i = 0; i < places.length; ++i) found[i] = shuffle.look(places[i]);
    }
}

/// @notice Deliberately biased: when its pick is a card that is dealt already, it steps to the next.
contract SteppingShuffle is ShuffleHarness {
    function look(
        bytes32 key,
        uint256 size,
        uint256[] memory places
    ) public pure override returns (uint256 start, uint256[] memory found) {
        start = (RandomStream.word(key, 0) % size) + 1;
        found = new uint256[](places.length);
        bool[] memory dealt = new bool[](size);
        for (uint256 i = 0; i < places.length; ++i) {
            uint256 card = RandomStream.word(key, i + 1) % size;
            while (dealt[card]) card = (card + 1) % size;
            dealt[card] = true;
            found[i] = card + 1;
        }
    }
}

/// @notice Deliberately biased: it takes 14 bits modulo the size.
contract NarrowShuffle is ShuffleHarness {
    function look(
        bytes32 key,
        uint256 size,
        uint256[] memory places
    ) public pure override returns (uint256 start, uint256[] memory found) {
        start = ((RandomStream.word(key, 0) % 2 ** 14) % size) + 1;
        found = new uint256[](places.length);
        for (uint256 i = 0; i < places.length; ++i) found[i] = ((RandomStream.word(key, i + 1) % 2 ** 14) % size) + 1;
    }
}

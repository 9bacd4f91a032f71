// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {MinHeapLib} from "solady/src/utils/MinHeapLib.sol";

/// @dev A tree whose nodes are eight scores of 32 bits, the first in the lowest bits. Level 0 has the players' scores
/// by position, and each level above has the highest score of each node below. The root is node 0 of level `height`.
struct Ranking {
    uint256 height;
    mapping(uint256 level => mapping(uint256 index => uint256 scores)) nodes;
}

using Rankings for Ranking global;

/// @title Finds the best players without reading the others
/// @notice Positions have 32 bits, so a tree has at most 11 levels. A score of zero stands for nobody.
library Rankings {
    using MinHeapLib for MinHeapLib.MemHeap;

    uint256 private constant WIDTH = 8;
    uint256 private constant SCORE_BITS = 32;

    /// @notice It seldom writes more than one slot, since few scores are the highest of their node.
    function set(Ranking storage ranking, uint32 position, uint32 score) internal {
        uint256 height = ranking.height;
        while (position >= _span(height + 1)) {
            ranking.nodes[height + 1][0] = _highest(ranking.nodes[height][0]);
            ranking.height = ++height;
        }
        (uint256 cell, uint256 value) = (position, score);
        for (uint256 level = 0; level <= height; ++level) {
            uint256 node = ranking.nodes[level][cell / WIDTH];
            uint256 difference = _score(node, cell % WIDTH) ^ value;
            if (difference == 0) return;
            node ^= difference << ((cell % WIDTH) * SCORE_BITS);
            ranking.nodes[level][cell / WIDTH] = node;
            if (level < height) (cell, value) = (cell / WIDTH, _highest(node));
        }
    }

    /// @notice The positions of the `count` highest scores. Of equal scores, the lower position comes first.
    /// @return positions Only the first `found` are filled in.
    function best(
        Ranking storage ranking,
        uint256 count
    ) internal view returns (uint256[] memory positions, uint256 found) {
        positions = new uint256[](count);
        // The branches that are not searched yet, the most promising first. Each is
        // 32 bits of its highest score, inverted | 32 of its first position | 8 of its level, 0 for one player.
        MinHeapLib.MemHeap memory branches;
        branches.push(ranking.height + 1);
        // Levels stay below 12, and positions within 32 bits.
        unchecked {
            while (found < count && branches.length() != 0) {
                uint256 branch = branches.pop();
                (uint256 first, uint256 level) = (uint32(branch >> 8), uint8(branch));
                if (level == 0) {
                    positions[found++] = first;
                    continue;
                }
                uint256 node = ranking.nodes[level - 1][first / _span(level)];
                for (uint256 i = 0; i < WIDTH; ++i) {
                    uint32 score = _score(node, i);
                    if (score == 0) continue;
                    branches.push((uint256(~score) << 40) | ((first + i * _span(level - 1)) << 8) | (level - 1));
                }
            }
        }
    }

    /// @dev How many positions so many levels hold.
    function _span(uint256 levels) private pure returns (uint256) {
        unchecked {
            return 1 << (3 * levels);
        }
    }

    function _score(uint256 node, uint256 index) private pure returns (uint32) {
        unchecked {
            return uint32(node >> (index * SCORE_BITS));
        }
    }

    function _highest(uint256 node) private pure returns (uint256 highest) {
        for (; node != 0; node >>= SCORE_BITS) highest = Math.max(highest, uint32(node));
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {RandomStream} from "../../entropy/RandomStream.sol";
import {Hand} from "../../pepemon/rules/Hands.sol";
import {Piles} from "../../pepemon/rules/Piles.sol";

/// @notice The production draw beside a plain one, and beside a biased one that the statistical tests must reject.
contract PileHarness {
    enum Method {
        Production,
        Plain,
        Biased
    }

    /// @notice The first `count` cards of each of `shuffles` fresh piles of `size` cards, drawn in hands of `handSize`.
    function sample(
        Method method,
        uint256 size,
        uint256 handSize,
        uint256 count,
        uint256 shuffles,
        bytes32 key
    ) external pure returns (bytes memory cards) {
        Hand[] memory faces = new Hand[](2 * size);
        bytes memory sorted = new bytes(size);
        for (uint256 i = 0; i < size; ++i) sorted[i] = bytes1(uint8(i));
        cards = new bytes(shuffles * count);
        for (uint256 offset = 0; offset < cards.length; offset += count) {
            bytes memory pile = bytes.concat(sorted);
            for (uint256 drawn = 0; drawn < count; drawn += handSize) {
                draw(method, pile, faces, drawn, handSize, RandomStream.word(key, offset + drawn));
            }
            for (uint256 i = 0; i < count; ++i) cards[offset + i] = pile[i];
        }
    }

    function draw(
        Method method,
        bytes memory pile,
        Hand[] memory faces,
        uint256 drawn,
        uint256 count,
        uint256 word
    ) public pure returns (bytes memory, Hand[2] memory hands, uint256) {
        if (method == Method.Production) {
            (hands[0], hands[1], word) = Piles.draw(pile, faces, drawn, count, word);
            return (pile, hands, word);
        }
        for (uint256 top = drawn; top < drawn + count; ++top) {
            // The classic mistake is to swap with any card, and not only with those left.
            uint256 from = method == Method.Biased ? 0 : top;
            uint256 picked = from + (word % (pile.length - from));
            word /= pile.length - from;
            (pile[top], pile[picked]) = (pile[picked], pile[top]);
            _addFace(hands, faces, uint8(pile[top]));
        }
        return (pile, hands, word);
    }

    function _addFace(Hand[2] memory hands, Hand[] memory faces, uint256 face) private pure {
        for (uint256 side = 0; side < 2; ++side) {
            hands[side] = Hand.wrap(Hand.unwrap(hands[side]) + Hand.unwrap(faces[2 * face + side]));
        }
    }
}

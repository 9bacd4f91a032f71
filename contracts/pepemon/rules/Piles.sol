// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Hand} from "./Hands.sol";

/// @title Drawing a hand
library Piles {
    /// @notice Takes `count` steps of a Fisher-Yates shuffle, from position `drawn` on, and adds up the cards drawn.
    /// @dev The caller sees to it that `count` is at least 1, that `drawn + count` is at most the pile's length, and
    /// that `faces` has two entries for each number in the pile.
    /// @param pile One byte for each card: the number of its face. It is shuffled in place.
    /// @param faces Face n is an offense hand at 2n, and a defense hand at 2n + 1.
    /// @return offense The offense cards drawn.
    /// @return defense The defense cards drawn.
    /// @return rest What the picks have left of `word`.
    function draw(
        bytes memory pile,
        Hand[] memory faces,
        uint256 drawn,
        uint256 count,
        uint256 word
    ) internal pure returns (Hand offense, Hand defense, uint256 rest) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let top := add(add(pile, 0x20), drawn)
            let bottom := add(add(pile, 0x20), mload(pile))
            let end := add(top, count)
            faces := add(faces, 0x20)
            // prettier-ignore
            for {} 1 {} {
                let left := sub(bottom, top)
                let picked := add(top, mod(word, left))
                word := div(word, left)

                let card := byte(0, mload(picked))
                mstore8(picked, byte(0, mload(top)))
                mstore8(top, card)

                let face := add(faces, shl(6, card))
                offense := add(offense, mload(face))
                defense := add(defense, mload(add(face, 0x20)))

                top := add(top, 1)
                if eq(top, end) { break }
            }
            rest := word
        }
    }

    /// @notice Adds up the cards that `draw` has just drawn, using another table of faces. It has the same
    /// preconditions as `draw`.
    function sum(
        bytes memory pile,
        Hand[] memory faces,
        uint256 drawn,
        uint256 count
    ) internal pure returns (Hand offense, Hand defense) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let top := add(add(pile, 0x20), drawn)
            faces := add(faces, 0x20)
            // prettier-ignore
            for { let end := add(top, count) } lt(top, end) { top := add(top, 1) } {
                let face := add(faces, shl(6, byte(0, mload(top))))
                offense := add(offense, mload(face))
                defense := add(defense, mload(add(face, 0x20)))
            }
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Hand} from "./Hands.sol";

/// @title Drawing a hand
library Piles {
    /// @notice Takes `count` steps of a Fisher-Yates shuffle, from position `drawn` on, and adds up the cards drawn.
    /// @dev The caller sees to it that `drawn + count` is at most the pile's length, and that `faces` has two entries
    /// for each number in the pile.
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
            let left := sub(mload(pile), drawn)
            faces := add(faces, 0x20)
            for {
                let end := add(top, count)
            } lt(top, end) {
                top := add(top, 1)
                left := sub(left, 1)
            } {
                let picked := add(top, mod(word, left))
                word := div(word, left)

                let card := byte(0, mload(picked))
                mstore8(picked, byte(0, mload(top)))
                mstore8(top, card)

                let face := add(faces, shl(6, card))
                offense := add(offense, mload(face))
                defense := add(defense, mload(add(face, 0x20)))
            }
            rest := word
        }
    }
}

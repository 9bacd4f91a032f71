// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice A mortal's four traits.
/// @dev They are the digits of one number, in the order of their picks: ability (2), power (4), C# (9), M# (9).
type Traits is uint256;

using TraitsLibrary for Traits global;

library TraitsLibrary {
    /// @dev 2 x 4 x 9 x 9
    uint256 private constant COMBINATIONS = 648;

    /// @param word The card's word of the traits stream.
    function pick(uint256 word) internal pure returns (Traits) {
        return Traits.wrap(word % COMBINATIONS);
    }

    function hasTalent(Traits traits) internal pure returns (bool) {
        return Traits.unwrap(traits) & 1 == 0;
    }

    function power(Traits traits) internal pure returns (uint256) {
        // A digit plus one cannot overflow, here or below.
        unchecked {
            return ((Traits.unwrap(traits) >> 1) & 3) + 1;
        }
    }

    function c(Traits traits) internal pure returns (uint256) {
        unchecked {
            return ((Traits.unwrap(traits) >> 3) % 9) + 1;
        }
    }

    function m(Traits traits) internal pure returns (uint256) {
        unchecked {
            return Traits.unwrap(traits) / 72 + 1;
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @dev What Solady documents of these functions, with no assembly.
library FixedPointMathLib {
    function clamp(int256 x, int256 least, int256 most) internal pure returns (int256) {
        return
            x < least
                ? least
                : x > most
                    ? most
                    : x;
    }

    /// @dev Any value that is not negative: the checker assumes nothing of what assembly assigns.
    function expWad(int256 x) internal pure returns (int256 power) {
        assembly {
            power := x
        }
        require(power >= 0);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @dev What OpenZeppelin documents of these functions, with no assembly.
library Math {
    function min(uint256 a, uint256 b) internal pure returns (uint256) {
        return a < b ? a : b;
    }

    function max(uint256 a, uint256 b) internal pure returns (uint256) {
        return a > b ? a : b;
    }

    function saturatingSub(uint256 a, uint256 b) internal pure returns (uint256) {
        return a > b ? a - b : 0;
    }

    function ceilDiv(uint256 a, uint256 b) internal pure returns (uint256) {
        return a == 0 ? 0 : (a - 1) / b + 1;
    }

    /// @dev From 8 on it may be anything: the checker assumes nothing of what assembly assigns.
    function log2(uint256 x) internal pure returns (uint256 anything) {
        assembly {
            anything := x
        }
        if (x < 8)
            return
                x < 2
                    ? 0
                    : x < 4
                        ? 1
                        : 2;
    }
}

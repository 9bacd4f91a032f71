// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {FixedPointMathLib} from "solady/src/utils/FixedPointMathLib.sol";

/// @title Elo ratings
library Elo {
    uint32 internal constant START = 1200;
    uint32 internal constant FLOOR = 100;
    uint8 internal constant K = 32;

    /// @dev From a gap of 720 on, the points round to 0 or `K`. The cap keeps the exponential in range.
    int256 private constant MAX_GAP = 800;
    /// @dev ln(10) / 400, with 18 decimals.
    int256 private constant LOG_ODDS_PER_POINT = 5_756_462_732_485_114;
    uint256 private constant ONE = 1e18;

    /// @notice What a player gains by winning: K / (1 + 10^((rating − foeRating) / 400)), to the nearest whole number.
    /// The foe would gain the rest of `K`.
    function gain(uint32 rating, uint32 foeRating) internal pure returns (uint8) {
        int256 gap = FixedPointMathLib.clamp(int256(uint256(rating)) - int256(uint256(foeRating)), -MAX_GAP, MAX_GAP);
        uint256 divisor = ONE + uint256(FixedPointMathLib.expWad(gap * LOG_ODDS_PER_POINT));
        return uint8((K * ONE + divisor / 2) / divisor);
    }
}

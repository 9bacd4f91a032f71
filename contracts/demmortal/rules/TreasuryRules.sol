// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {BASIS_POINTS} from "../DemmortalTypes.sol";

/// @title What a draw may take from the treasury
library TreasuryRules {
    /// @notice The balance less what is reserved for prizes. It is capped at 96 bits (79 billion ether), so that no
    /// donation can overflow a draw's record and block the draw.
    function prizeBase(uint256 balance, uint256 reserved) internal pure returns (uint96) {
        return uint96(Math.min(balance - reserved, type(uint96).max));
    }

    /// @notice A keeper's reward. A draw pays it twice, at commitment and at settlement, out of what its prize leaves
    /// of the free treasury. Nothing else takes from the free treasury while the draw is pending, so a reward cannot
    /// reach money that is owed.
    function reward(uint256 treasury, uint256 prize, uint256 bps, uint256 cap) internal pure returns (uint256) {
        return Math.min(Math.min((prize * bps) / BASIS_POINTS, cap), (treasury - prize) / 2);
    }
}

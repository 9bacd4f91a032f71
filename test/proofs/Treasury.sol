// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {TreasuryRules} from "contracts/demmortal/rules/TreasuryRules.sol";

/// @dev A draw reserves its prize and pays its reward twice. Any other call pays only what it takes from the reserve.
contract Treasury {
    function aDrawOwesNoMoreThanIsHeld(
        uint256 balance,
        uint256 reserved,
        uint256 prize,
        uint256 bps,
        uint256 cap
    ) external pure {
        uint256 treasury = TreasuryRules.prizeBase(balance, reserved);
        uint256 reward = TreasuryRules.reward(treasury, prize, bps, cap);
        assert(reserved + prize + 2 * reward <= balance);
    }
}

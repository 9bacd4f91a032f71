// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {IERC20Metadata} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Metadata.sol";

/// @title A stand-in for PPDEX on test networks
/// @notice Anyone can take some from the faucet, so it is worth nothing. It has no owner.
interface ITestPPDEX is IERC20Metadata {
    /// @notice The deployment's faucet would give nothing.
    error FaucetAmountIsZero();
    /// @notice The deployment's faucet would have no wait between calls.
    error FaucetCooldownIsZero();
    /// @notice The caller has used the faucet, and must wait until this Unix time.
    error FaucetCoolingDown(uint256 nextTime);

    /// @notice Mints `FAUCET_AMOUNT` to the caller, at most once in `COOLDOWN_SECONDS`.
    function faucet() external;

    /// @notice What one call of `faucet` gives.
    function FAUCET_AMOUNT() external view returns (uint256);

    /// @notice How long an account waits between two calls.
    function COOLDOWN_SECONDS() external view returns (uint32);

    /// @notice The Unix time from which an account may use the faucet again.
    function nextFaucetTime(address account) external view returns (uint256 time);
}

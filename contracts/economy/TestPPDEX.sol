// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";

/// @title A stand-in for PPDEX on test networks
/// @notice Anyone can take some from the faucet, so it is worth nothing. It has no owner.
contract TestPPDEX is ERC20 {
    /// @notice What one call of `faucet` gives.
    uint256 public immutable FAUCET_AMOUNT;
    /// @notice How long an account waits between two calls.
    uint32 public immutable COOLDOWN_SECONDS;

    /// @notice The Unix time from which an account may use the faucet again.
    mapping(address account => uint256 time) public nextFaucetTime;

    /// @notice The deployment's faucet would give nothing.
    error FaucetAmountIsZero();
    /// @notice The deployment's faucet would have no wait between calls.
    error FaucetCooldownIsZero();
    /// @notice The caller has used the faucet, and must wait until this Unix time.
    error FaucetCoolingDown(uint256 nextTime);

    constructor(uint256 faucetAmount, uint32 cooldownSeconds) ERC20("Test PPDEX", "PPDEX") {
        require(faucetAmount > 0, FaucetAmountIsZero());
        require(cooldownSeconds > 0, FaucetCooldownIsZero());
        FAUCET_AMOUNT = faucetAmount;
        COOLDOWN_SECONDS = cooldownSeconds;
    }

    /// @notice Mints `FAUCET_AMOUNT` to the caller, at most once in `COOLDOWN_SECONDS`.
    function faucet() external {
        uint256 nextTime = nextFaucetTime[msg.sender];
        require(block.timestamp >= nextTime, FaucetCoolingDown(nextTime));
        nextFaucetTime[msg.sender] = block.timestamp + COOLDOWN_SECONDS;
        _mint(msg.sender, FAUCET_AMOUNT);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {Limits} from "../common/Limits.sol";
import {ITestPPDEX} from "./ITestPPDEX.sol";

/// @title A stand-in for PPDEX on test networks
contract TestPPDEX is ITestPPDEX, ERC20 {
    /// @inheritdoc ITestPPDEX
    uint256 public immutable FAUCET_AMOUNT;
    /// @inheritdoc ITestPPDEX
    uint32 public immutable COOLDOWN_SECONDS;

    /// @inheritdoc ITestPPDEX
    mapping(address account => uint256 time) public nextFaucetTime;

    constructor(
        uint256 faucetAmount,
        uint32 cooldownSeconds,
        string memory name_,
        string memory symbol_
    ) ERC20(name_, symbol_) {
        require(faucetAmount > 0, FaucetAmountIsZero());
        require(cooldownSeconds > 0, FaucetCooldownIsZero());
        Limits.checkRange("the seconds of the cooldown", cooldownSeconds, 1, Limits.YEAR);
        FAUCET_AMOUNT = faucetAmount;
        COOLDOWN_SECONDS = cooldownSeconds;
    }

    /// @inheritdoc ITestPPDEX
    function faucet() external {
        uint256 nextTime = nextFaucetTime[msg.sender];
        require(block.timestamp >= nextTime, FaucetCoolingDown(nextTime));
        nextFaucetTime[msg.sender] = block.timestamp + COOLDOWN_SECONDS;
        _mint(msg.sender, FAUCET_AMOUNT);
    }
}

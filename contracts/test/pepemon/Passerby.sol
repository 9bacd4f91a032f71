// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {PuppetPlayer} from "./PuppetPlayer.sol";

/// @notice A new account that makes its calls as it is created, so that a test gets a player for one transaction.
contract Passerby {
    constructor(PuppetPlayer.Call[] memory calls) payable {
        for (uint256 i = 0; i < calls.length; ++i) {
            Address.functionCallWithValue(calls[i].target, calls[i].data, calls[i].value);
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @notice A contract account that makes any calls in one transaction, and receives coin as badly as it is told to.
contract PuppetPlayer {
    enum Manner {
        Accept,
        Revert,
        BurnGas,
        Reenter
    }

    struct Call {
        address target;
        uint256 value;
        bytes data;
    }

    Manner public manner;
    Call private _reentry;

    receive() external payable {
        require(manner != Manner.Revert, "refused");
        while (manner == Manner.BurnGas) {}
        if (manner == Manner.Reenter) {
            manner = Manner.Accept;
            // Whether it works shows in the balances.
            (bool worked, ) = _reentry.target.call(_reentry.data);
            worked;
        }
    }

    function behave(Manner newManner, Call calldata reentry) external {
        (manner, _reentry) = (newManner, reentry);
    }

    function act(Call[] calldata calls) external payable {
        for (uint256 i = 0; i < calls.length; ++i) {
            Address.functionCallWithValue(calls[i].target, calls[i].data, calls[i].value);
        }
    }
}

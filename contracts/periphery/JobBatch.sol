// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {JobRunner} from "./JobRunner.sol";

/// @title Many jobs in one transaction
/// @notice Send its creation code, with no `to`. A job that fails undoes no other, the sender gets all that the jobs
/// pay, and no code is left behind.
contract JobBatch is JobRunner {
    /// @notice A job was attempted. The events between the previous `JobEnded` and this one belong to that job.
    event JobEnded(Ending ending);

    /// @notice The transaction has less gas than its jobs are expected to need.
    error BatchLacksGas(uint256 gas, uint256 leastGas);

    /// @param leastGas The least gas that the transaction must have. Without this check, `eth_estimateGas` would return
    /// an amount at which every job runs out of gas, since a failed job does not revert the batch.
    constructor(Job[] memory jobs, uint256 leastGas) {
        require(gasleft() >= leastGas + RESERVE, BatchLacksGas(gasleft(), leastGas));
        for (uint256 i = 0; i < jobs.length && gasleft() > RESERVE; ++i) emit JobEnded(_run(jobs[i]));
        Address.sendValue(payable(msg.sender), address(this).balance);
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            return(0, 0)
        }
    }
}

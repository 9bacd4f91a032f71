// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {JobRunner} from "./JobRunner.sol";

/// @title Simulates many calls in one request
/// @notice Give its creation code to `eth_call`. It always reverts, with the answer as its error, because data that a
/// constructor returns costs as much gas as deployed code.
contract JobRehearsal is JobRunner {
    /// @notice How each call ended. Those that were not reached used no gas.
    error Rehearsed(Ending[] endings);

    /// @param mostGas No further call is started once the calls so far have used this much gas.
    constructor(Job[] memory jobs, uint256 mostGas) {
        Ending[] memory endings = new Ending[](jobs.length);
        uint256 used = 0;
        for (uint256 i = 0; i < jobs.length && used < mostGas; ++i) {
            endings[i] = _run(jobs[i]);
            used += endings[i].gasUsed;
        }
        revert Rehearsed(endings);
    }
}

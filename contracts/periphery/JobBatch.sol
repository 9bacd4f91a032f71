// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @title Makes a keeper's calls one after another, and measures each
/// @dev Its heirs do all their work in a constructor. So they need no deployment, serve games that are older than they
/// are, and never hold anything between transactions.
abstract contract JobRunner {
    struct Job {
        address to;
        bytes data;
    }

    /// @param earned The wei that the call paid its caller.
    /// @param answer What it returned, or reverted with.
    struct Ending {
        bool succeeded;
        uint256 gasUsed;
        uint256 earned;
        bytes answer;
    }

    /// @dev Kept back from each job, so that one which runs out of gas does not undo those before it.
    uint256 internal constant RESERVE = 60_000;

    function _run(Job memory job) internal returns (Ending memory ending) {
        (uint256 balance, uint256 gas) = (address(this).balance, gasleft());
        // solhint-disable-next-line avoid-low-level-calls
        (ending.succeeded, ending.answer) = job.to.call{gas: gas > RESERVE ? gas - RESERVE : 0}(job.data);
        (ending.gasUsed, ending.earned) = (gas - gasleft(), address(this).balance - balance);
    }
}

/// @title Many jobs in one transaction
/// @notice Send its creation code, with no `to`. A job that fails undoes no other, the sender gets all that the jobs
/// pay, and no code is left behind.
contract JobBatch is JobRunner {
    /// @notice A job was tried. The events before this one, as far back as the last of its kind, are that job's.
    event JobEnded(Ending ending);

    /// @notice The transaction has less gas than its jobs are expected to need.
    error BatchLacksGas(uint256 gas, uint256 leastGas);

    /// @param leastGas Without it a node's estimate would be the gas at which every job fails.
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

/// @title What many calls would do, in one request
/// @notice Give its creation code to `eth_call`. It always reverts, since a node charges for an answer as for code.
contract JobRehearsal is JobRunner {
    /// @notice How each call ended. Those that were not reached used no gas.
    error Rehearsed(Ending[] endings);

    /// @param mostGas No call is begun once those before it have used this much.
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

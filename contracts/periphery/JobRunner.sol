// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Makes a keeper's calls one after another, and measures each
/// @dev Contracts that inherit from this do all their work in their constructor. So they need no deployment, work with
/// games of earlier releases, and never hold anything between transactions.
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

    /// @dev Gas that is withheld from each job, so that a job which runs out of gas does not undo those before it.
    uint256 internal constant RESERVE = 60_000;

    function _run(Job memory job) internal returns (Ending memory ending) {
        (uint256 balance, uint256 gas) = (address(this).balance, gasleft());
        // solhint-disable-next-line avoid-low-level-calls
        (ending.succeeded, ending.answer) = job.to.call{gas: gas > RESERVE ? gas - RESERVE : 0}(job.data);
        (ending.gasUsed, ending.earned) = (gas - gasleft(), address(this).balance - balance);
    }
}

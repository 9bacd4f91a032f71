// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IEntropy} from "../../entropy/IEntropy.sol";

/// @notice A source whose seeds a test chooses.
contract FixedEntropy is IEntropy {
    uint48 public nextTicket = 1;
    mapping(uint48 ticket => bytes32 seed) public keptSeed;
    mapping(uint48 ticket => Status) public status;
    bool public refundsOnExpiry;

    /// @notice Has games treat an expiry as they do under drand.
    function refundFromNowOn() external {
        refundsOnExpiry = true;
    }

    /// @notice Gives the open ticket its seed, and opens the next.
    function provide(bytes32 seed) external {
        keptSeed[nextTicket] = seed;
        status[nextTicket++] = Status.Ready;
    }

    /// @notice Lets the open ticket expire, and opens the next.
    function expire() external {
        status[nextTicket++] = Status.Expired;
    }

    function keep(uint48 ticket) external view returns (bytes32) {
        require(status[ticket] != Status.Pending, SeedPending(ticket));
        require(status[ticket] != Status.Expired, SeedExpired(ticket));
        return keptSeed[ticket];
    }

    function expectedTime(uint48) external view returns (uint256) {
        return block.timestamp;
    }
}

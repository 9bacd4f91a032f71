// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IEntropy} from "./IEntropy.sol";

/// @title Chance from a future round of drand's evmnet
/// @notice A ticket is a round, and its seed is the hash of that round's BLS signature. A round has exactly one valid
/// signature, so whoever builds a block or submits a beacon can delay a seed, but not choose it.
/// @dev It trusts that fewer than a threshold of the network's members collude, and that the chain's clock is never
/// `LEAD_SECONDS` behind. The key is a constructor argument, so a verifier must compare `terms()` with evmnet's.
interface IDrandEntropy is IEntropy {
    struct Terms {
        /// The G2 point as drand publishes it: x and then y, each with its imaginary part first.
        uint256[4] publicKey;
        /// The Unix time of round 1.
        uint48 genesisTime;
        uint32 periodSeconds;
        /// The least time between a commitment and its round.
        uint32 leadSeconds;
        /// How long after its round a ticket that has no beacon counts as expired.
        uint32 waitSeconds;
    }

    /// @notice The deployment's key is not a point of BN254's G2.
    error PublicKeyIsNotOnTheCurve();
    /// @notice The deployment's round 1 is later than the chain's clock.
    error GenesisIsInTheFuture(uint256 genesisTime);
    /// @notice The deployment's rounds last no time.
    error BeaconPeriodIsZero();
    /// @notice The deployment would let a commitment take a round that is less than one period away.
    error LeadIsShorterThanOneRound(uint256 leadSeconds, uint256 periodSeconds);
    /// @notice The deployment would let a ticket expire in less than a day.
    error WaitIsTooShort(uint256 waitSeconds, uint256 minSeconds);
    /// @notice A beacon was submitted for round 0, and drand counts from 1.
    error RoundIsZero();
    /// @notice The submitted signature is not the network's for this round.
    error BeaconIsNotValid(uint48 round);

    /// @notice Checks a round's signature and stores it for good. Anyone may call it, at any time: a late beacon
    /// still settles every game that has not been released. For a round that is already stored it does nothing.
    function submitBeacon(uint48 round, uint256[2] calldata signature) external;

    /// @notice A round's stored signature, or zeros.
    function signatureOf(uint48 round) external view returns (uint256[2] memory);

    /// @notice The network's key and clock, and the lead and the wait, as they were deployed.
    function terms() external view returns (Terms memory);
}

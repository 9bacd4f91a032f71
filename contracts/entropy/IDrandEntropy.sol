// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IEntropy} from "./IEntropy.sol";

/// @title Chance from a future round of drand's evmnet
/// @notice A ticket is a round, and its seed is the hash of that round's BLS signature. A round has exactly one valid
/// signature, so whoever builds a block or submits a beacon can delay a seed, but not choose it.
///
/// A ticket never expires just because its beacon is late. If drand stops for good, anyone can post an outage notice.
/// Any beacon that is due after the notice cancels it. If none comes for `waitSeconds`, every ticket that has no beacon
/// expires.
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
        /// How long an outage notice must stay uncancelled before the tickets that have no beacon expire.
        uint32 waitSeconds;
    }

    /// @notice Someone says that drand has stopped. Unless a beacon cancels this, open tickets expire after `endsAt`.
    event NoticePosted(uint256 endsAt);
    /// @notice The beacon of this round showed that drand is running.
    event NoticeCancelled(uint48 round);

    /// @notice An outage notice was posted while another is active.
    error NoticeAlreadyPosted(uint256 postedAt);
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

    /// @notice Checks a round's signature and stores it for good. Anyone may call it, however late, unless the round
    /// has expired. A round that is due after the notice cancels that notice. If the notice has run out, the tickets
    /// that were taken until now stay expired, and later ones work again. For a stored round it does nothing.
    function submitBeacon(uint48 round, uint256[2] calldata signature) external;

    /// @notice Posts an outage notice, which starts the wait of `waitSeconds`. Anyone may call it.
    function postNotice() external;

    /// @notice The Unix time of the active outage notice, or zero.
    function noticeTime() external view returns (uint48);

    /// @notice A round's stored signature, or zeros.
    function signatureOf(uint48 round) external view returns (uint256[2] memory);

    /// @notice The network's key and clock, and the lead and the wait, as they were deployed.
    function terms() external view returns (Terms memory);
}

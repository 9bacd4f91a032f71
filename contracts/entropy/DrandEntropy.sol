// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BLS} from "@kevincharm/bls-bn254/contracts/BLS.sol";
import {IEntropy} from "./IEntropy.sol";

/// @title Chance from a future round of drand's evmnet
/// @notice A ticket is a round, and its seed is the hash of that round's BLS signature. A round has exactly one valid
/// signature, so whoever builds a block or submits a beacon can delay a seed, but not choose it.
/// @dev It trusts that fewer than a threshold of the network's members collude, and that the chain's clock is never
/// `LEAD_SECONDS` behind. The key is a constructor argument, so a verifier must compare `terms()` with evmnet's.
contract DrandEntropy is IEntropy {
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

    bytes private constant DOMAIN = "BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_";
    uint32 private constant MIN_WAIT_SECONDS = 1 days;

    uint256 private immutable KEY_X_IMAGINARY;
    uint256 private immutable KEY_X_REAL;
    uint256 private immutable KEY_Y_IMAGINARY;
    uint256 private immutable KEY_Y_REAL;
    uint48 private immutable GENESIS_TIME;
    uint32 private immutable PERIOD_SECONDS;
    uint32 private immutable LEAD_SECONDS;
    uint32 private immutable WAIT_SECONDS;

    /// @dev All zero, which is not on the curve, until a round's beacon is submitted.
    mapping(uint48 round => uint256[2] signature) private _signatures;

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

    constructor(Terms memory chosen) {
        (KEY_X_IMAGINARY, KEY_X_REAL) = (chosen.publicKey[0], chosen.publicKey[1]);
        (KEY_Y_IMAGINARY, KEY_Y_REAL) = (chosen.publicKey[2], chosen.publicKey[3]);
        require(BLS.isValidPublicKey(_keyWithRealPartsFirst()), PublicKeyIsNotOnTheCurve());
        require(chosen.genesisTime <= block.timestamp, GenesisIsInTheFuture(chosen.genesisTime));
        require(chosen.periodSeconds != 0, BeaconPeriodIsZero());
        require(
            chosen.leadSeconds >= chosen.periodSeconds,
            LeadIsShorterThanOneRound(chosen.leadSeconds, chosen.periodSeconds)
        );
        require(chosen.waitSeconds >= MIN_WAIT_SECONDS, WaitIsTooShort(chosen.waitSeconds, MIN_WAIT_SECONDS));
        GENESIS_TIME = chosen.genesisTime;
        PERIOD_SECONDS = chosen.periodSeconds;
        LEAD_SECONDS = chosen.leadSeconds;
        WAIT_SECONDS = chosen.waitSeconds;
    }

    /// @notice Checks a round's signature and stores it for good. Anyone may call it, at any time: a late beacon
    /// still settles every game that has not been released. For a round that is already stored it does nothing.
    function submitBeacon(uint48 round, uint256[2] calldata signature) external {
        if (_hasBeacon(round)) return;
        require(round != 0, RoundIsZero());
        require(_isSignatureOf(round, signature), BeaconIsNotValid(round));
        _signatures[round] = signature;
        emit SeedKept(round, keptSeed(round));
    }

    /// @inheritdoc IEntropy
    /// @dev `submitBeacon` has already stored it.
    function keep(uint48 ticket) external view returns (bytes32 seed) {
        seed = keptSeed(ticket);
        if (seed != 0) return seed;
        require(_isOverdue(ticket), SeedPending(ticket));
        revert SeedExpired(ticket);
    }

    /// @inheritdoc IEntropy
    function nextTicket() external view returns (uint48) {
        uint256 sinceGenesis = block.timestamp + LEAD_SECONDS - GENESIS_TIME;
        return uint48((sinceGenesis + PERIOD_SECONDS - 1) / PERIOD_SECONDS + 1);
    }

    /// @inheritdoc IEntropy
    function status(uint48 ticket) external view returns (Status) {
        if (_hasBeacon(ticket)) return Status.Ready;
        return _isOverdue(ticket) ? Status.Expired : Status.Pending;
    }

    /// @notice A round's stored signature, or zeros.
    function signatureOf(uint48 round) external view returns (uint256[2] memory) {
        return _signatures[round];
    }

    /// @notice The network's key and clock, and the lead and the wait, as they were deployed.
    function terms() external view returns (Terms memory) {
        uint256[4] memory publicKey = [KEY_X_IMAGINARY, KEY_X_REAL, KEY_Y_IMAGINARY, KEY_Y_REAL];
        return Terms(publicKey, GENESIS_TIME, PERIOD_SECONDS, LEAD_SECONDS, WAIT_SECONDS);
    }

    /// @inheritdoc IEntropy
    function keptSeed(uint48 ticket) public view returns (bytes32) {
        return _hasBeacon(ticket) ? keccak256(abi.encode(_signatures[ticket])) : bytes32(0);
    }

    /// @inheritdoc IEntropy
    /// @dev Exact, for past rounds too.
    function expectedTime(uint48 ticket) public view returns (uint256) {
        return GENESIS_TIME + uint256(ticket) * PERIOD_SECONDS - PERIOD_SECONDS;
    }

    /// @dev No point of the curve has y = 0.
    function _hasBeacon(uint48 round) private view returns (bool) {
        return _signatures[round][1] != 0;
    }

    function _isOverdue(uint48 round) private view returns (bool) {
        return block.timestamp > expectedTime(round) + WAIT_SECONDS;
    }

    function _isSignatureOf(uint48 round, uint256[2] memory signature) private view returns (bool) {
        // The pairing would burn all the gas on a point that is not on the curve.
        if (!BLS.isValidSignature(signature)) return false;
        bytes memory message = abi.encode(keccak256(abi.encodePacked(uint64(round))));
        (bool holds, bool ran) = BLS.verifySingle(
            signature,
            _keyWithRealPartsFirst(),
            BLS.hashToPoint(DOMAIN, message)
        );
        return holds && ran;
    }

    function _keyWithRealPartsFirst() private view returns (uint256[4] memory) {
        return [KEY_X_REAL, KEY_X_IMAGINARY, KEY_Y_REAL, KEY_Y_IMAGINARY];
    }
}

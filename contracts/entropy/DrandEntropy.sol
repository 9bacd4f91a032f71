// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BLS} from "@kevincharm/bls-bn254/contracts/BLS.sol";
import {Limits} from "../common/Limits.sol";
import {IDrandEntropy} from "./IDrandEntropy.sol";
import {IEntropy} from "./IEntropy.sol";

/// @title Chance from a future round of drand's evmnet
contract DrandEntropy is IDrandEntropy {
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
    /// @inheritdoc IDrandEntropy
    uint48 public noticeTime;
    /// @dev After drand recovers from an outage that expired tickets, those up to this one that have no beacon stay
    /// expired.
    uint48 private _lastLostTicket;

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
        Limits.checkRange("the seconds of a round", chosen.periodSeconds, 1, 10 minutes);
        Limits.checkRange("the seconds of the lead", chosen.leadSeconds, 3, 1 days);
        Limits.checkRange("the seconds of the wait", chosen.waitSeconds, MIN_WAIT_SECONDS, Limits.YEAR);
        GENESIS_TIME = chosen.genesisTime;
        PERIOD_SECONDS = chosen.periodSeconds;
        LEAD_SECONDS = chosen.leadSeconds;
        WAIT_SECONDS = chosen.waitSeconds;
    }

    /// @inheritdoc IDrandEntropy
    function submitBeacon(uint48 round, uint256[2] calldata signature) external {
        if (_hasBeacon(round)) return;
        require(round != 0, RoundIsZero());
        require(_isSignatureOf(round, signature), BeaconIsNotValid(round));
        bool cancelsNotice = noticeTime != 0 && expectedTime(round) > noticeTime;
        if (cancelsNotice) {
            // Some games may have been refunded. The others must not get to choose between a refund and their result.
            if (_hasStopped()) _lastLostTicket = nextTicket();
            noticeTime = 0;
            emit NoticeCancelled(round);
        }
        if (_isLost(round)) {
            require(cancelsNotice, SeedExpired(round));
        } else {
            _signatures[round] = signature;
            emit SeedKept(round, keptSeed(round));
        }
    }

    /// @inheritdoc IDrandEntropy
    function postNotice() external {
        require(noticeTime == 0, NoticeAlreadyPosted(noticeTime));
        noticeTime = uint48(block.timestamp);
        emit NoticePosted(block.timestamp + WAIT_SECONDS);
    }

    /// @inheritdoc IEntropy
    /// @dev This only reads, because `submitBeacon` has already stored the signature.
    function keep(uint48 ticket) external view returns (bytes32 seed) {
        seed = keptSeed(ticket);
        if (seed != 0) return seed;
        require(_isLost(ticket), SeedPending(ticket));
        revert SeedExpired(ticket);
    }

    /// @inheritdoc IEntropy
    function status(uint48 ticket) external view returns (Status) {
        if (_hasBeacon(ticket)) return Status.Ready;
        return _isLost(ticket) ? Status.Expired : Status.Pending;
    }

    /// @inheritdoc IDrandEntropy
    function signatureOf(uint48 round) external view returns (uint256[2] memory) {
        return _signatures[round];
    }

    /// @inheritdoc IDrandEntropy
    function terms() external view returns (Terms memory) {
        uint256[4] memory publicKey = [KEY_X_IMAGINARY, KEY_X_REAL, KEY_Y_IMAGINARY, KEY_Y_REAL];
        return Terms(publicKey, GENESIS_TIME, PERIOD_SECONDS, LEAD_SECONDS, WAIT_SECONDS);
    }

    /// @inheritdoc IEntropy
    function refundsOnExpiry() external pure returns (bool) {
        return true;
    }

    /// @inheritdoc IEntropy
    function nextTicket() public view returns (uint48) {
        uint256 sinceGenesis = block.timestamp + LEAD_SECONDS - GENESIS_TIME;
        return uint48((sinceGenesis + PERIOD_SECONDS - 1) / PERIOD_SECONDS + 1);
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

    function _hasStopped() private view returns (bool) {
        return noticeTime != 0 && block.timestamp > uint256(noticeTime) + WAIT_SECONDS;
    }

    /// @dev Whether a round has expired. Call it only for a round that has no beacon.
    function _isLost(uint48 round) private view returns (bool) {
        return round <= _lastLostTicket || _hasStopped();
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

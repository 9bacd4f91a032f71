// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SSTORE2} from "solady/src/utils/SSTORE2.sol";
import {IFormats} from "../IFormats.sol";
import {ITournaments} from "../ITournaments.sol";
import {Fees} from "../mode/Fees.sol";
import {Fights} from "../mode/Fights.sol";
import {Stakes} from "../mode/Stakes.sol";
import {PackedNumbers} from "../rules/PackedNumbers.sol";
import {IdList} from "../state/IdLists.sol";
import {Bracket} from "./Bracket.sol";
import {LogBlocks} from "./LogBlocks.sol";

/// @title A tournament until opening is over: its terms, its entries and their opening
abstract contract SealedEntries is ITournaments, Fees, Stakes, Fights {
    /// @dev One slot. The envelope is only logged: as storage or code it would cost a million gas under Amsterdam.
    struct Entry {
        address player;
        uint48 blockNumber;
        uint32 versionId;
    }

    /// @param shares Four times 16 bits, the champion's lowest.
    /// @param phase Stays `Entering` until the start, since the clock decides the phases before it.
    /// @param firstSeatWins The games that seat 0 has won in the match being played.
    /// @param livePosition In `_liveIds`.
    /// @param invited A contract whose code is the invited addresses, or zero.
    /// @param openedBits Bit i is set once entry i is opened.
    struct Tournament {
        uint96 stake;
        uint40 closesAt;
        uint32 openingSeconds;
        uint32 formatId;
        uint16 places;
        uint8 games;
        address creator;
        uint64 shares;
        Phase phase;
        uint16 entered;
        uint16 opened;
        uint16 stepsLeft;
        uint8 firstSeatWins;
        uint48 ticket;
        uint96 fees;
        uint32 livePosition;
        address invited;
        uint256 openedBits;
        uint256 results;
        bytes32 gamesHash;
        mapping(uint256 entry => Entry) entries;
        mapping(address player => bytes32) commitments;
    }

    uint256 private constant MAX_PHASE_SECONDS = 30 days;
    uint256 private constant MAX_ENVELOPE_BYTES = 1024;
    uint256 private constant ADDRESS_BYTES = 20;

    IFormats internal immutable FORMATS;
    uint64 internal immutable OPEN_FEE;
    uint64 internal immutable GAME_FEE;
    uint256 private immutable MIN_OPENING_SECONDS;

    /// @inheritdoc ITournaments
    uint32 public tournamentCount;
    mapping(uint256 tournamentId => Tournament) internal _tournaments;
    mapping(address player => IdList) internal _enteredIds;
    /// @dev A tournament joins with its first entry, so empty ones cost a keeper nothing.
    IdList internal _liveIds;

    constructor(IFormats formats, uint64 openFee, uint64 gameFee, uint256 minOpeningSeconds) {
        (FORMATS, OPEN_FEE, GAME_FEE, MIN_OPENING_SECONDS) = (formats, openFee, gameFee, minOpeningSeconds);
    }

    /// @inheritdoc ITournaments
    function create(Terms calldata terms, address[] calldata invitedPlayers) external returns (uint256 tournamentId) {
        _checkTerms(terms);
        tournamentId = ++tournamentCount;
        Tournament storage t = _tournaments[tournamentId];
        (t.stake, t.closesAt, t.openingSeconds) = (terms.stake, terms.closesAt, terms.openingSeconds);
        (t.formatId, t.places, t.games) = (terms.formatId, terms.places, terms.games);
        (t.creator, t.shares, t.phase) = (msg.sender, _packShares(terms.shares), Phase.Entering);
        if (invitedPlayers.length != 0) t.invited = _writeInvited(invitedPlayers);
        emit TournamentCreated(tournamentId, msg.sender);
    }

    /// @inheritdoc ITournaments
    function enter(
        uint256 tournamentId,
        uint256 stake,
        bytes32 commitment,
        bytes calldata envelope
    ) external payable returns (uint256 entry) {
        Tournament storage t = _inPhase(tournamentId, Phase.Entering);
        _requireFee(OPEN_FEE + uint256(GAME_FEE) * t.games);
        require(stake == t.stake, TournamentStakeDiffers(t.stake));
        require(t.commitments[msg.sender] == 0, AlreadyEntered(tournamentId, msg.sender));
        require(t.entered < t.places, TournamentIsFull(tournamentId));
        require(_mayEnter(t, msg.sender), NotInvited(tournamentId, msg.sender));
        require(commitment != 0, CommitmentIsZero());
        require(envelope.length <= MAX_ENVELOPE_BYTES, EnvelopeTooLong(envelope.length, MAX_ENVELOPE_BYTES));

        entry = t.entered++;
        t.fees += uint96(msg.value);
        if (entry == 0) t.livePosition = _liveIds.push(uint32(tournamentId));
        t.entries[entry] = Entry(msg.sender, LogBlocks.current(), 0);
        t.commitments[msg.sender] = commitment;
        _enteredIds[msg.sender].push(uint32(tournamentId));
        emit Entered(tournamentId, msg.sender, commitment, envelope);
        _collectStake(stake);
    }

    /// @inheritdoc ITournaments
    function open(
        uint256 tournamentId,
        uint256 entry,
        uint256 pepemonId,
        uint256[] memory actionIds,
        bytes32 salt
    ) external {
        Tournament storage t = _inPhase(tournamentId, Phase.Opening);
        Entry storage opening = t.entries[entry];
        address player = opening.player;
        require(player != address(0) && opening.versionId == 0, EntryIsNotSealed(tournamentId, entry));
        require(
            t.commitments[player] == _commitment(tournamentId, player, pepemonId, actionIds, salt),
            SecretDoesNotFit(tournamentId, entry)
        );

        opening.versionId = DECKS.recordVersion(player, pepemonId, actionIds);
        FORMATS.checkVersion(t.formatId, opening.versionId);
        ++t.opened;
        t.openedBits |= 1 << entry;
        t.fees -= OPEN_FEE;
        emit Opened(tournamentId, player, opening.versionId, salt);
        _payFees(msg.sender, OPEN_FEE);
    }

    function _existing(uint256 tournamentId) internal view returns (Tournament storage t) {
        t = _tournaments[tournamentId];
        require(t.phase != Phase.None, UnknownTournament(tournamentId));
    }

    function _inPhase(uint256 tournamentId, Phase expected) internal view returns (Tournament storage t) {
        t = _existing(tournamentId);
        Phase phase = _phaseOf(t);
        require(phase == expected, TournamentInWrongPhase(tournamentId, phase));
    }

    /// @dev Opening is over when its time is up, and as soon as nothing is left that it could change.
    function _phaseOf(Tournament storage t) internal view returns (Phase) {
        if (t.phase != Phase.Entering || block.timestamp < t.closesAt) return t.phase;
        if (t.entered == 0) return Phase.Refunded;
        bool hasTime = block.timestamp < t.closesAt + t.openingSeconds;
        return hasTime && t.entered >= 2 && t.opened < t.entered ? Phase.Opening : Phase.Due;
    }

    function _invitedTo(Tournament storage t) internal view returns (address[] memory players) {
        if (t.invited == address(0)) return players;
        bytes memory packed = SSTORE2.read(t.invited);
        players = new address[](packed.length / ADDRESS_BYTES);
        for (uint256 i = 0; i < players.length; ++i) {
            players[i] = address(uint160(PackedNumbers.get(packed, i, ADDRESS_BYTES)));
        }
    }

    function _sharesOf(Tournament storage t) internal view returns (uint16[4] memory shares) {
        for (uint256 i = 0; i < shares.length; ++i) shares[i] = uint16(t.shares >> (16 * i));
    }

    function _writeInvited(address[] calldata players) private returns (address) {
        uint256 count = players.length;
        require(count >= 2 && count <= Bracket.MAX_PLACES, InvitationsOutOfRange(count, Bracket.MAX_PLACES));
        bytes memory packed = PackedNumbers.create(count, ADDRESS_BYTES);
        for (uint256 i = 0; i < count; ++i) PackedNumbers.append(packed, i, ADDRESS_BYTES, uint160(players[i]));
        return SSTORE2.write(packed);
    }

    function _checkTerms(Terms calldata terms) private view {
        (uint256 places, uint256 games) = (terms.places, terms.games);
        require(terms.formatId <= FORMATS.formatCount(), IFormats.UnknownFormat(terms.formatId));
        require(places >= 2 && places <= Bracket.MAX_PLACES, PlacesOutOfRange(places, 2, Bracket.MAX_PLACES));
        require(games == 1 || games == 3 || games == 5, GamesNotAllowed(games));
        (uint256 earliest, uint256 latest) = (block.timestamp + 1, block.timestamp + MAX_PHASE_SECONDS);
        require(
            terms.closesAt >= earliest && terms.closesAt <= latest,
            ClosingTimeOutOfRange(terms.closesAt, earliest, latest)
        );
        require(
            terms.openingSeconds >= MIN_OPENING_SECONDS && terms.openingSeconds <= MAX_PHASE_SECONDS,
            OpeningTimeOutOfRange(terms.openingSeconds, MIN_OPENING_SECONDS, MAX_PHASE_SECONDS)
        );
    }

    function _mayEnter(Tournament storage t, address player) private view returns (bool) {
        address[] memory players = _invitedTo(t);
        for (uint256 i = 0; i < players.length; ++i) if (players[i] == player) return true;
        return players.length == 0;
    }

    function _commitment(
        uint256 tournamentId,
        address player,
        uint256 pepemonId,
        uint256[] memory actionIds,
        bytes32 salt
    ) private view returns (bytes32) {
        return keccak256(abi.encode(block.chainid, address(this), tournamentId, player, pepemonId, actionIds, salt));
    }

    function _packShares(uint16[4] calldata shares) private pure returns (uint64 packed) {
        uint256 total = 0;
        for (uint256 i = 0; i < shares.length; ++i) {
            total += shares[i];
            packed |= uint64(shares[i]) << uint64(16 * i);
        }
        require(total == Bracket.WHOLE_BPS, PrizeSharesDoNotAddUp(total));
    }
}

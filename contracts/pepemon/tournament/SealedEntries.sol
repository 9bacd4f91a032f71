// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SSTORE2} from "solady/src/utils/SSTORE2.sol";
import {Limits} from "../../common/Limits.sol";
import {ICatalogue} from "../ICatalogue.sol";
import {IFormats} from "../IFormats.sol";
import {ITournaments} from "../ITournaments.sol";
import {Fees} from "../mode/Fees.sol";
import {Fights} from "../mode/Fights.sol";
import {Stakes} from "../mode/Stakes.sol";
import {PackedNumbers} from "../rules/PackedNumbers.sol";
import {DeckVersion, DeckVersions} from "../state/DeckVersions.sol";
import {IdList} from "../state/IdLists.sol";
import {Bracket} from "./Bracket.sol";
import {LentDecks} from "./LentDecks.sol";

/// @title A tournament until opening is over: its terms, its entries and their opening
/// @dev Invitation lists, envelopes and decks are stored as the code of small contracts, which is cheaper than storage.
/// Each is known by its blob id: the nonce with which this contract created it.
abstract contract SealedEntries is ITournaments, Fees, Stakes, Fights {
    /// @param sealedBlob The commitment, followed by the envelope.
    /// @param deckBlob Zero until the entry is opened.
    struct Entry {
        address player;
        uint32 sealedBlob;
        uint32 deckBlob;
    }

    /// @param position The tournament's index in the player's `_unfinishedIds`.
    struct Entrant {
        bool hasEntered;
        uint32 position;
    }

    /// @param sealedCursor Sealed entries below this number have been forfeited.
    /// @param shares Four times 16 bits, the champion's lowest.
    /// @param phase Stays `Entering` until the start, since the clock decides the phases before it.
    /// @param firstSeatWins The games that seat 0 has won in the match being played.
    /// @param livePosition The tournament's index in `_liveIds`.
    /// @param invitedBlob The invited addresses, or zero.
    /// @param openedBits Bit i is set once entry i is opened.
    struct Tournament {
        uint96 stake;
        uint40 closesAt;
        uint32 openingSeconds;
        uint32 formatId;
        uint16 places;
        uint8 games;
        uint16 designCount;
        uint16 sealedCursor;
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
        uint32 invitedBlob;
        uint256 openedBits;
        uint256 results;
        bytes32 gamesHash;
        mapping(uint256 entry => Entry) entries;
        mapping(address player => Entrant) entrants;
    }

    uint256 internal constant MAX_PHASE_SECONDS = 30 days;
    uint256 private constant MAX_ENVELOPE_BYTES = 1024;
    uint256 private constant ADDRESS_BYTES = 20;

    IFormats internal immutable FORMATS;
    uint64 internal immutable OPEN_FEE;
    uint64 internal immutable GAME_FEE;
    ICatalogue private immutable CATALOGUE;
    uint256 private immutable MIN_OPENING_SECONDS;

    /// @inheritdoc ITournaments
    uint32 public tournamentCount;
    uint32 private _blobCount;
    mapping(uint256 tournamentId => Tournament) internal _tournaments;
    mapping(address player => IdList) internal _enteredIds;
    mapping(address player => IdList) internal _unfinishedIds;
    mapping(address player => IdList) internal _invitedIds;
    /// @dev A tournament is added to this list at its first entry, so empty ones cost a keeper nothing.
    IdList internal _liveIds;

    constructor(IFormats formats, uint64 openFee, uint64 gameFee, uint256 minOpeningSeconds) {
        (FORMATS, OPEN_FEE, GAME_FEE, MIN_OPENING_SECONDS) = (formats, openFee, gameFee, minOpeningSeconds);
        Limits.checkContract(address(formats));
        CATALOGUE = formats.CATALOGUE();
    }

    /// @inheritdoc ITournaments
    function createAndEnter(
        Terms calldata terms,
        address[] calldata invitedPlayers,
        bytes32 commitment,
        bytes calldata envelope
    ) external payable returns (uint256 tournamentId) {
        tournamentId = create(terms, invitedPlayers);
        enter(tournamentId, terms.stake, commitment, envelope);
    }

    /// @inheritdoc ITournaments
    function open(
        uint256 tournamentId,
        uint256 entry,
        uint256 pepemonId,
        uint256[] calldata actionIds,
        bytes32 salt
    ) external {
        Tournament storage t = _inPhase(tournamentId, Phase.Opening);
        address player = t.entries[entry].player;
        require(player != address(0) && !_isOpen(t, entry), EntryIsNotSealed(tournamentId, entry));
        require(_fits(tournamentId, entry, pepemonId, actionIds, salt), SecretDoesNotFit(tournamentId, entry));

        LentDecks.check(FORMATS, t.formatId, t.designCount, pepemonId, actionIds);
        LentDecks.write(CATALOGUE, player, pepemonId, actionIds);
        t.entries[entry].deckBlob = ++_blobCount;
        t.openedBits |= 1 << entry;
        t.fees -= OPEN_FEE;
        emit Opened(tournamentId, player, salt);
        if (++t.opened == t.entered) _commitSeed(tournamentId, t);
        _payFees(msg.sender, OPEN_FEE);
    }

    /// @inheritdoc ITournaments
    function create(Terms calldata terms, address[] calldata invitedPlayers) public returns (uint256 tournamentId) {
        _checkTerms(terms);
        tournamentId = ++tournamentCount;
        Tournament storage t = _tournaments[tournamentId];
        (t.stake, t.closesAt, t.openingSeconds) = (terms.stake, terms.closesAt, terms.openingSeconds);
        (t.formatId, t.places, t.games) = (terms.formatId, terms.places, terms.games);
        (t.creator, t.shares, t.phase) = (msg.sender, _packShares(terms.shares), Phase.Entering);
        t.designCount = uint16(CATALOGUE.designCount());
        emit TournamentCreated(tournamentId, msg.sender);
        if (invitedPlayers.length != 0) t.invitedBlob = _invite(tournamentId, invitedPlayers);
    }

    /// @inheritdoc ITournaments
    function enter(
        uint256 tournamentId,
        uint256 stake,
        bytes32 commitment,
        bytes calldata envelope
    ) public payable returns (uint256 entry) {
        Tournament storage t = _inPhase(tournamentId, Phase.Entering);
        _requireFee(OPEN_FEE + uint256(GAME_FEE) * t.games);
        require(stake == t.stake, TournamentStakeDiffers(t.stake));
        require(!t.entrants[msg.sender].hasEntered, AlreadyEntered(tournamentId, msg.sender));
        require(t.entered < t.places, TournamentIsFull(tournamentId));
        require(_mayEnter(t, msg.sender), NotInvited(tournamentId, msg.sender));
        require(commitment != 0, CommitmentIsZero());
        require(envelope.length <= MAX_ENVELOPE_BYTES, EnvelopeTooLong(envelope.length, MAX_ENVELOPE_BYTES));

        entry = t.entered++;
        t.fees += uint96(msg.value);
        if (entry == 0) t.livePosition = _liveIds.push(uint32(tournamentId));
        t.entries[entry] = Entry(msg.sender, _writeBlob(bytes.concat(commitment, envelope)), 0);
        t.entrants[msg.sender] = Entrant(true, _unfinishedIds[msg.sender].push(uint32(tournamentId)));
        _enteredIds[msg.sender].push(uint32(tournamentId));
        emit Entered(tournamentId, msg.sender, commitment);
        _collectStake(stake);
    }

    /// @dev The steps are one for each sealed entry, and `games` for each match.
    function _commitSeed(uint256 tournamentId, Tournament storage t) internal {
        uint256 steps = t.entered - t.opened + _gameSteps(t);
        (t.phase, t.ticket, t.stepsLeft) = (Phase.Playing, ENTROPY.nextTicket(), uint16(steps));
        emit TournamentStarted(tournamentId, t.ticket);
    }

    function _gameSteps(Tournament storage t) internal view returns (uint256) {
        return t.opened == 0 ? 0 : (uint256(t.opened) - 1) * t.games;
    }

    function _isOpen(Tournament storage t, uint256 entry) internal view returns (bool) {
        return t.entries[entry].deckBlob != 0;
    }

    function _blob(uint32 blobId) internal view returns (address) {
        return DeckVersion.unwrap(DeckVersions.find(address(this), blobId));
    }

    function _commitmentOf(Entry storage entry) internal view returns (bytes32) {
        return bytes32(SSTORE2.read(_blob(entry.sealedBlob), 0, 32));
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

    function _phaseOf(Tournament storage t) internal view returns (Phase) {
        if (t.phase != Phase.Entering) return t.phase;
        bool isFullDuel = t.entered == 2 && t.places == 2 && t.invitedBlob != 0;
        if (block.timestamp < t.closesAt && !isFullDuel) return Phase.Entering;
        if (t.entered == 0) return Phase.Refunded;
        return t.entered >= 2 && block.timestamp < t.closesAt + t.openingSeconds ? Phase.Opening : Phase.Due;
    }

    function _termsOf(Tournament storage t) internal view returns (Terms memory) {
        return Terms(t.formatId, t.places, t.games, t.stake, t.closesAt, t.openingSeconds, _sharesOf(t));
    }

    function _invitedTo(Tournament storage t) internal view returns (address[] memory players) {
        if (t.invitedBlob == 0) return players;
        bytes memory packed = SSTORE2.read(_blob(t.invitedBlob));
        players = new address[](packed.length / ADDRESS_BYTES);
        for (uint256 i = 0; i < players.length; ++i) {
            players[i] = address(uint160(PackedNumbers.get(packed, i, ADDRESS_BYTES)));
        }
    }

    function _sharesOf(Tournament storage t) internal view returns (uint16[4] memory shares) {
        for (uint256 i = 0; i < shares.length; ++i) shares[i] = uint16(t.shares >> (16 * i));
    }

    function _writeBlob(bytes memory content) private returns (uint32 blobId) {
        SSTORE2.write(content);
        return ++_blobCount;
    }

    function _invite(uint256 tournamentId, address[] calldata players) private returns (uint32 blobId) {
        uint256 count = players.length;
        require(count >= 2 && count <= Bracket.MAX_PLACES, InvitationsOutOfRange(count, Bracket.MAX_PLACES));
        bytes memory packed = PackedNumbers.create(count, ADDRESS_BYTES);
        for (uint256 i = 0; i < count; ++i) {
            address player = players[i];
            require(player != address(0), ZeroAddressInvited());
            PackedNumbers.append(packed, i, ADDRESS_BYTES, uint160(player));
            if (player == msg.sender) continue;
            _invitedIds[player].push(uint32(tournamentId));
            emit Invited(tournamentId, player);
        }
        return _writeBlob(packed);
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

    /// @dev Whether a deck and salt match an entry's commitment. A commitment made with `createAndEnter` has the hash
    /// of the terms in place of the tournament's id.
    function _fits(
        uint256 tournamentId,
        uint256 entry,
        uint256 pepemonId,
        uint256[] memory actionIds,
        bytes32 salt
    ) private view returns (bool) {
        Tournament storage t = _tournaments[tournamentId];
        (address player, bytes32 commitment) = (t.entries[entry].player, _commitmentOf(t.entries[entry]));
        if (commitment == _hash(tournamentId, player, pepemonId, actionIds, salt)) return true;
        uint256 termsHash = uint256(keccak256(abi.encode(_termsOf(t))));
        return player == t.creator && commitment == _hash(termsHash, player, pepemonId, actionIds, salt);
    }

    function _hash(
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

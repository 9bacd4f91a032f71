// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {IBattleEngine} from "../IBattleEngine.sol";
import {ITournaments} from "../ITournaments.sol";
import {DeckVersion} from "../state/DeckVersions.sol";
import {Bracket} from "./Bracket.sol";
import {SealedEntries} from "./SealedEntries.sol";

/// @title A tournament from its start: the games and prizes, or else the refunds
/// @notice Its work is counted in steps. A match is `games` steps, however soon it is decided, and a refund is one.
/// @dev A batch may end within a match, since five of the longest battles would not fit in one transaction. Prizes are
/// paid between the games of a batch, so every function here is guarded against a token that calls back.
abstract contract Knockout is SealedEntries {
    /// @inheritdoc ITournaments
    function start(uint256 tournamentId) external nonReentrant {
        Tournament storage t = _inPhase(tournamentId, Phase.Due);
        uint256 opened = t.opened;
        if (opened == 0) {
            _callOff(tournamentId, t);
        } else if (opened == 1) {
            _crown(tournamentId, t, Math.log2(t.openedBits));
        } else {
            (t.phase, t.ticket, t.stepsLeft) = (Phase.Playing, ENTROPY.nextTicket(), uint16((opened - 1) * t.games));
            emit TournamentStarted(tournamentId, t.ticket);
        }
        _payWork(t, t.stepsLeft + 1);
    }

    /// @inheritdoc ITournaments
    function settle(uint256 tournamentId, uint256 count) external nonReentrant {
        Tournament storage t = _existing(tournamentId);
        if (t.phase == Phase.Refunding) return _refund(tournamentId, t, count);

        uint256 stepsBefore = _inPhase(tournamentId, Phase.Playing).stepsLeft;
        bytes32 seed = ENTROPY.keep(t.ticket);
        bytes memory seats = _draw(tournamentId, t, seed);
        for (; count != 0 && t.stepsLeft != 0; --count) _playGame(tournamentId, t, seats, seed);
        if (t.stepsLeft == 0) _crown(tournamentId, t, Bracket.entryAt(seats, t.results, 1));
        _payWork(t, stepsBefore);
    }

    /// @inheritdoc ITournaments
    function release(uint256 tournamentId, uint256 count) external nonReentrant {
        Tournament storage t = _inPhase(tournamentId, Phase.Playing);
        _requireExpired(t.ticket);
        _callOff(tournamentId, t);
        _refund(tournamentId, t, count);
    }

    function _draw(uint256 tournamentId, Tournament storage t, bytes32 seed) internal view returns (bytes memory) {
        bytes32 key = RandomStream.key(Bracket.SEATING, block.chainid, address(this), tournamentId, seed);
        return Bracket.draw(t.openedBits, t.opened, key);
    }

    /// @dev Matches are played from the highest number down, so this is also how many are not decided.
    function _currentMatch(Tournament storage t) internal view returns (uint256) {
        return Math.ceilDiv(t.stepsLeft, t.games);
    }

    /// @dev The stakes of entries that were never opened are in it too.
    function _potOf(Tournament storage t) internal view returns (uint256) {
        return uint256(t.stake) * t.entered;
    }

    function _playGame(uint256 tournamentId, Tournament storage t, bytes memory seats, bytes32 seed) private {
        uint256 matchId = _currentMatch(t);
        uint256 game = matchId * t.games - t.stepsLeft;
        uint256 id = Bracket.gameId(tournamentId, matchId, game);
        (uint256 seat, address winner) = _fightIn(
            t,
            seats,
            matchId,
            RandomStream.key(Bracket.GAME, block.chainid, address(this), id, seed)
        );
        emit GamePlayed(tournamentId, matchId, game, winner);

        uint256 firstSeatWins = t.firstSeatWins + 1 - seat;
        if ((seat == 0 ? firstSeatWins : game + 1 - firstSeatWins) > t.games / 2) {
            _endMatch(tournamentId, t, seats, matchId, seat);
        } else {
            (t.firstSeatWins, t.stepsLeft) = (uint8(firstSeatWins), t.stepsLeft - 1);
        }
    }

    function _fightIn(
        Tournament storage t,
        bytes memory seats,
        uint256 matchId,
        bytes32 streamKey
    ) private returns (uint256 seat, address winner) {
        (DeckVersion deck0, DeckVersion deck1) = (_seated(t, seats, 2 * matchId), _seated(t, seats, 2 * matchId + 1));
        IBattleEngine.FightResult memory result = _fight(deck0, deck1, streamKey);
        t.gamesHash = keccak256(abi.encode(t.gamesHash, result));
        return (result.winner, (result.winner == 0 ? deck0 : deck1).owner());
    }

    function _endMatch(
        uint256 tournamentId,
        Tournament storage t,
        bytes memory seats,
        uint256 matchId,
        uint256 seat
    ) private {
        t.results |= seat << matchId;
        (t.firstSeatWins, t.stepsLeft) = (0, uint16((matchId - 1) * t.games));
        uint256 prize = Bracket.loserPrize(_potOf(t), _sharesOf(t), matchId);
        _payPlayer(tournamentId, t, Bracket.loserOf(seats, t.results, matchId), prize);
    }

    function _crown(uint256 tournamentId, Tournament storage t, uint256 entry) private {
        _end(t, Phase.Finished);
        emit TournamentWon(tournamentId, t.entries[entry].player);
        _payPlayer(tournamentId, t, entry, Bracket.championPrize(_potOf(t), _sharesOf(t), t.opened));
    }

    function _callOff(uint256 tournamentId, Tournament storage t) private {
        (t.phase, t.stepsLeft) = (Phase.Refunding, t.entered);
        emit TournamentCalledOff(tournamentId);
    }

    /// @dev From the last entry down.
    function _refund(uint256 tournamentId, Tournament storage t, uint256 count) private {
        uint256 stepsBefore = t.stepsLeft;
        for (; count != 0 && t.stepsLeft != 0; --count) _payPlayer(tournamentId, t, --t.stepsLeft, t.stake);
        if (t.stepsLeft == 0) _end(t, Phase.Refunded);
        emit EntriesRefunded(tournamentId, t.stepsLeft);
        _payWork(t, stepsBefore);
    }

    function _end(Tournament storage t, Phase phase) private {
        t.phase = phase;
        _tournaments[_liveIds.swapOut(t.livePosition)].livePosition = t.livePosition;
    }

    function _payPlayer(uint256 tournamentId, Tournament storage t, uint256 entry, uint256 amount) private {
        if (amount == 0) return;
        address player = t.entries[entry].player;
        emit PlayerPaid(tournamentId, player, amount);
        _payStakes(player, amount);
    }

    /// @dev Each step earns an equal part of the fees that are left, so the last one empties them.
    function _payWork(Tournament storage t, uint256 stepsBefore) private {
        uint96 earned = uint96((t.fees * (stepsBefore - t.stepsLeft)) / stepsBefore);
        t.fees -= earned;
        _payFees(msg.sender, earned);
    }

    function _seated(Tournament storage t, bytes memory seats, uint256 node) private view returns (DeckVersion) {
        return _version(t.entries[Bracket.entryAt(seats, t.results, node)].versionId);
    }
}

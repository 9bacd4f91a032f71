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
/// @notice Its work is counted in steps. A match is `games` steps, however soon it is decided, and an entry that is
/// refunded or forfeited is one. The loser's fee pays for a match's games. Any other entry pays one game's fee for the
/// step that ends it, and the champion's fee for that step pays whoever brings the seed on chain. What is left of a fee
/// goes back.
/// @dev A batch may end within a match, since five of the longest battles would not fit in one transaction. Prizes are
/// paid between the games of a batch, so every function here is guarded against a token that calls back.
abstract contract Knockout is SealedEntries {
    /// @inheritdoc ITournaments
    function start(uint256 tournamentId) external nonReentrant {
        Tournament storage t = _inPhase(tournamentId, Phase.Due);
        if (t.entered >= 2) return _commitSeed(tournamentId, t);
        _callOff(tournamentId, t, 1);
    }

    /// @inheritdoc ITournaments
    function settle(uint256 tournamentId, uint256 count) external nonReentrant {
        Tournament storage t = _existing(tournamentId);
        if (t.phase == Phase.Refunding) return _refund(tournamentId, t, count);

        bytes32 seed = ENTROPY.keep(_inPhase(tournamentId, Phase.Playing).ticket);
        bytes memory seats = _draw(tournamentId, t, seed);
        uint256 steps = 0;
        for (uint256 gameSteps = _gameSteps(t); steps < count && t.stepsLeft != 0; ++steps) {
            if (t.stepsLeft > gameSteps) _forfeitNextSealed(tournamentId, t);
            else _playGame(tournamentId, t, seats, seed);
        }
        if (t.stepsLeft == 0) {
            _end(t, Phase.Finished);
            if (t.opened != 0) {
                _crown(tournamentId, t, Bracket.entryAt(seats, t.results, 1));
                ++steps;
            }
        }
        _payWork(t, steps);
    }

    /// @inheritdoc ITournaments
    function release(uint256 tournamentId, uint256 count) external nonReentrant {
        Tournament storage t = _inPhase(tournamentId, Phase.Playing);
        _requireExpired(t.ticket);
        _callOff(tournamentId, t, count);
    }

    function _draw(uint256 tournamentId, Tournament storage t, bytes32 seed) internal view returns (bytes memory) {
        bytes32 key = RandomStream.key(Bracket.SEATING, block.chainid, address(this), tournamentId, seed);
        return Bracket.draw(t.openedBits, t.opened, key);
    }

    /// @dev Matches are played from the highest number down, so this is also how many are not decided.
    function _currentMatch(Tournament storage t) internal view returns (uint256) {
        return Math.ceilDiv(t.stepsLeft, t.games);
    }

    function _potOf(Tournament storage t) internal view returns (uint256) {
        return uint256(t.stake) * t.opened;
    }

    /// @dev For a called-off tournament: whether every stake and fee goes back, even those of sealed entries. Only a
    /// drand outage allows that, because no player can cause one.
    function _isAsIfNeverEntered(Tournament storage t) internal view returns (bool) {
        return t.ticket != 0 && ENTROPY.refundsOnExpiry();
    }

    /// @dev For a called-off tournament: whether an entry's stake is refunded. A lone entry's always is, because it
    /// never had the chance to be opened.
    function _getsStakeBack(Tournament storage t, uint256 entry) internal view returns (bool) {
        return t.entered == 1 || _isOpen(t, entry) || _isAsIfNeverEntered(t);
    }

    function _forfeitNextSealed(uint256 tournamentId, Tournament storage t) private {
        uint256 entry = t.sealedCursor;
        while ((t.openedBits >> entry) & 1 == 1) ++entry;
        (t.sealedCursor, t.stepsLeft) = (uint16(entry + 1), t.stepsLeft - 1);
        emit StakeForfeited(tournamentId, t.entries[entry].player, t.stake);
        _finishEntry(tournamentId, t, entry, 0, 1);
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
        uint256 gamesPlayed = matchId * t.games - t.stepsLeft + 1;
        t.results |= seat << matchId;
        (t.firstSeatWins, t.stepsLeft) = (0, uint16((matchId - 1) * t.games));
        uint256 prize = Bracket.loserPrize(_potOf(t), _sharesOf(t), matchId);
        _finishEntry(tournamentId, t, Bracket.loserOf(seats, t.results, matchId), prize, gamesPlayed);
    }

    function _crown(uint256 tournamentId, Tournament storage t, uint256 entry) private {
        emit TournamentWon(tournamentId, t.entries[entry].player);
        _finishEntry(tournamentId, t, entry, Bracket.championPrize(_potOf(t), _sharesOf(t), t.opened), 1);
    }

    function _callOff(uint256 tournamentId, Tournament storage t, uint256 count) private {
        (t.phase, t.stepsLeft) = (Phase.Refunding, t.entered);
        emit TournamentCalledOff(tournamentId);
        _refund(tournamentId, t, count);
    }

    /// @dev Refunds up to `count` entries, from the last one down.
    function _refund(uint256 tournamentId, Tournament storage t, uint256 count) private {
        uint256 feesPerStep = _isAsIfNeverEntered(t) ? 0 : 1;
        uint256 steps = 0;
        for (; steps < count && t.stepsLeft != 0; ++steps) {
            uint256 entry = --t.stepsLeft;
            bool getsStake = _getsStakeBack(t, entry);
            if (!getsStake) emit StakeForfeited(tournamentId, t.entries[entry].player, t.stake);
            _finishEntry(tournamentId, t, entry, getsStake ? t.stake : 0, feesPerStep);
        }
        if (t.stepsLeft == 0) _end(t, Phase.Refunded);
        emit EntriesRefunded(tournamentId, t.stepsLeft);
        _payWork(t, steps * feesPerStep);
    }

    function _end(Tournament storage t, Phase phase) private {
        t.phase = phase;
        _tournaments[_liveIds.swapOut(t.livePosition)].livePosition = t.livePosition;
    }

    /// @dev Every entry ends here, exactly once.
    /// @param gameFeesSpent How many of the entry's game fees have paid for work.
    function _finishEntry(
        uint256 tournamentId,
        Tournament storage t,
        uint256 entry,
        uint256 payout,
        uint256 gameFeesSpent
    ) private {
        address player = t.entries[entry].player;
        uint32 position = t.entrants[player].position;
        _tournaments[_unfinishedIds[player].swapOut(position)].entrants[player].position = position;

        uint256 unspent = (t.games - gameFeesSpent) * GAME_FEE + (_isOpen(t, entry) ? 0 : OPEN_FEE);
        if (unspent != 0) {
            t.fees -= uint96(unspent);
            emit FeeReturned(tournamentId, player, unspent);
            _payFees(player, unspent);
        }
        if (payout != 0) {
            emit PlayerPaid(tournamentId, player, payout);
            _payStakes(player, payout);
        }
    }

    function _payWork(Tournament storage t, uint256 gameFees) private {
        uint256 earned = gameFees * GAME_FEE;
        t.fees -= uint96(earned);
        _payFees(msg.sender, earned);
    }

    function _seated(Tournament storage t, bytes memory seats, uint256 node) private view returns (DeckVersion) {
        return DeckVersion.wrap(_blob(t.entries[Bracket.entryAt(seats, t.results, node)].deckBlob));
    }
}

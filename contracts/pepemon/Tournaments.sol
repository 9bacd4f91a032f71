// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Arrays} from "@openzeppelin/contracts/utils/Arrays.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SSTORE2} from "solady/src/utils/SSTORE2.sol";
import {Limits} from "../common/Limits.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {IBattleEngine} from "./IBattleEngine.sol";
import {IDecks} from "./IDecks.sol";
import {IFormats} from "./IFormats.sol";
import {ITournaments} from "./ITournaments.sol";
import {Fights} from "./mode/Fights.sol";
import {Stakes} from "./mode/Stakes.sol";
import {DeckVersion} from "./state/DeckVersions.sol";
import {IdList} from "./state/IdLists.sol";
import {Bracket} from "./tournament/Bracket.sol";
import {Knockout} from "./tournament/Knockout.sol";
import {SealedEntries} from "./tournament/SealedEntries.sol";

/// @title Pepemon tournaments with sealed decks
contract Tournaments is Knockout {
    /// @dev The opening phase lasts at least this many timelock margins, so keepers can decrypt entries for two thirds
    /// of it or more.
    uint256 private constant MARGINS_TO_OPEN = 3;

    Timelock private _timelock;

    constructor(
        Settings memory chosen,
        IBattleEngine engine
    )
        Fights(IDecks(chosen.decks), IEntropy(chosen.entropy), engine)
        Stakes(IERC20(chosen.ppdex))
        SealedEntries(
            IFormats(chosen.formats),
            chosen.openFee,
            chosen.gameFee,
            MARGINS_TO_OPEN * chosen.timelock.marginSeconds
        )
    {
        Limits.checkContract(chosen.decks);
        Limits.checkContract(chosen.entropy);
        Limits.checkContract(chosen.ppdex);
        Limits.checkRange("the fee for opening", chosen.openFee, 0, 1 ether);
        Limits.checkRange("the fee for a game", chosen.gameFee, 0, 1 ether);
        Limits.checkRange("the seconds of the timelock's margin", chosen.timelock.marginSeconds, 30, 1 days);
        Limits.checkRange("the seconds of a timelock round", chosen.timelock.periodSeconds, 1, 30);
        Limits.checkRange("the time of the timelock's first round", chosen.timelock.genesisTime, 1, 2 ** 39);
        _timelock = chosen.timelock;
    }

    /// @inheritdoc ITournaments
    function settings() external view returns (Settings memory) {
        return
            Settings(address(DECKS), address(FORMATS), address(ENTROPY), address(PPDEX), OPEN_FEE, GAME_FEE, _timelock);
    }

    /// @inheritdoc ITournaments
    function tournament(uint256 tournamentId) external view returns (TournamentView memory shown) {
        Tournament storage t = _existing(tournamentId);
        (shown.id, shown.phase, shown.creator) = (tournamentId, _phaseOf(t), t.creator);
        shown.terms = _termsOf(t);
        (shown.isByInvitation, shown.entered, shown.opened) = (t.invitedBlob != 0, t.entered, t.opened);
        (shown.ticket, shown.stepsLeft, shown.fees) = (t.ticket, t.stepsLeft, t.fees);
        (shown.results, shown.gamesHash) = (t.results, t.gamesHash);
    }

    /// @inheritdoc ITournaments
    function invited(uint256 tournamentId) external view returns (address[] memory) {
        return _invitedTo(_existing(tournamentId));
    }

    /// @inheritdoc ITournaments
    function entries(uint256 tournamentId) external view returns (EntryView[] memory all) {
        Tournament storage t = _existing(tournamentId);
        all = new EntryView[](t.entered);
        for (uint256 i = 0; i < all.length; ++i) {
            Entry storage entry = t.entries[i];
            all[i] = EntryView(entry.player, _commitmentOf(entry), entry.deckBlob != 0);
        }
    }

    /// @inheritdoc ITournaments
    function designCountOf(uint256 tournamentId) external view returns (uint256) {
        return _existing(tournamentId).designCount;
    }

    /// @inheritdoc ITournaments
    function envelopeOf(uint256 tournamentId, uint256 entry) external view returns (bytes memory) {
        return SSTORE2.read(_blob(_entry(tournamentId, entry).sealedBlob), 32);
    }

    /// @inheritdoc ITournaments
    function deckOf(
        uint256 tournamentId,
        uint256 entry
    ) external view returns (uint256 pepemonId, uint256[] memory actionIds) {
        uint32 deckBlob = _entry(tournamentId, entry).deckBlob;
        if (deckBlob != 0) (, pepemonId, actionIds) = DeckVersion.wrap(_blob(deckBlob)).contents();
    }

    /// @inheritdoc ITournaments
    function payouts(uint256 tournamentId) external view returns (uint256[] memory amounts) {
        Tournament storage t = _existing(tournamentId);
        amounts = new uint256[](t.entered);
        if (t.phase >= Phase.Refunding) {
            for (uint256 entry = t.stepsLeft; entry < amounts.length; ++entry) {
                if (_getsStakeBack(t, entry)) amounts[entry] = t.stake;
            }
            return amounts;
        }
        (bytes memory seats, uint256 pot, uint16[4] memory shares) = (seating(tournamentId), _potOf(t), _sharesOf(t));
        for (uint256 matchId = _currentMatch(t) + 1; matchId < seats.length; ++matchId) {
            amounts[Bracket.loserOf(seats, t.results, matchId)] = Bracket.loserPrize(pot, shares, matchId);
        }
        if (t.phase == Phase.Finished && t.opened != 0) {
            uint256 champion = t.opened == 1 ? Math.log2(t.openedBits) : Bracket.entryAt(seats, t.results, 1);
            amounts[champion] = Bracket.championPrize(pot, shares, t.opened);
        }
    }

    /// @inheritdoc ITournaments
    function tournamentsOf(
        address player,
        uint256 offset,
        uint256 count
    ) external view returns (uint256[] memory ids, uint256 total) {
        IdList storage entered = _enteredIds[player];
        return (entered.page(offset, count), entered.size());
    }

    /// @inheritdoc ITournaments
    function unfinishedOf(
        address player,
        uint256 offset,
        uint256 count
    ) external view returns (uint256[] memory ids, uint256 total) {
        IdList storage unfinished = _unfinishedIds[player];
        return (unfinished.page(offset, count), unfinished.size());
    }

    /// @inheritdoc ITournaments
    function invitationsOf(
        address player,
        uint256 skip,
        uint256 count
    ) external view returns (uint256[] memory ids, bool hasMore) {
        IdList storage all = _invitedIds[player];
        uint256 left = Math.saturatingSub(all.size(), skip);
        ids = new uint256[](Math.min(count, left));
        uint256 found = 0;
        for (; count != 0 && left != 0; --count) {
            uint256 tournamentId = all.get(--left);
            Tournament storage t = _tournaments[tournamentId];
            // Every older tournament was created before this one closed, and so has closed too.
            if (t.closesAt + MAX_PHASE_SECONDS <= block.timestamp) left = 0;
            bool hasRoom = block.timestamp < t.closesAt && t.entered < t.places;
            if (hasRoom && !t.entrants[player].hasEntered) ids[found++] = tournamentId;
        }
        return (Arrays.splice(ids, 0, found), left != 0);
    }

    /// @inheritdoc ITournaments
    function liveTournaments(
        uint256 offset,
        uint256 count
    ) external view returns (LiveTournament[] memory page, uint256 total) {
        uint256[] memory ids = _liveIds.page(offset, count);
        page = new LiveTournament[](ids.length);
        for (uint256 i = 0; i < ids.length; ++i) page[i] = LiveTournament(ids[i], _phaseOf(_tournaments[ids[i]]));
        total = _liveIds.size();
    }

    /// @inheritdoc ITournaments
    function seating(uint256 tournamentId) public view returns (bytes memory seats) {
        Tournament storage t = _existing(tournamentId);
        if (t.gamesHash != 0) seats = _draw(tournamentId, t, ENTROPY.keptSeed(t.ticket));
    }

    function _entry(uint256 tournamentId, uint256 entry) private view returns (Entry storage) {
        Tournament storage t = _existing(tournamentId);
        require(entry < t.entered, UnknownEntry(tournamentId, entry));
        return t.entries[entry];
    }
}

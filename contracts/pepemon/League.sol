// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Limits} from "../common/Limits.sol";
import {IEarnings} from "../economy/IEarnings.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {RandomStream} from "../entropy/RandomStream.sol";
import {HouseDecks} from "./HouseDecks.sol";
import {IBattleEngine} from "./IBattleEngine.sol";
import {IFormats} from "./IFormats.sol";
import {ILeague} from "./ILeague.sol";
import {LeagueRules} from "./league/LeagueRules.sol";
import {Pools} from "./league/Pools.sol";
import {Pots} from "./league/Pots.sol";
import {Seasons} from "./league/Seasons.sol";
import {Fights} from "./mode/Fights.sol";
import {DeckVersion, DeckVersions} from "./state/DeckVersions.sol";

/// @title The league's entries and their settlement
/// @notice `ILeague` lists the powers that anyone has here, and what the league trusts.
contract League is Pools, Pots, Fights {
    IEarnings private immutable EARNINGS;
    IFormats private immutable FORMATS;
    uint256 private immutable ENTRY_FEE;

    /// @inheritdoc ILeague
    mapping(address account => uint32 battleId) public lastBattleOf;

    constructor(
        HouseDecks house,
        IEntropy entropy,
        uint256 entryFee,
        uint256 potFee,
        IBattleEngine engine,
        IEarnings earnings
    ) Seasons(house) Pots(potFee) Fights(house.FORMATS().DECKS(), entropy, engine) {
        FORMATS = house.FORMATS();
        Limits.checkContract(address(entropy));
        Limits.checkContract(address(earnings));
        Limits.checkRange("the fee for an entry", entryFee, 0, Limits.MAX_AMOUNT);
        Limits.checkRange("the pot's part of that fee", potFee, 0, entryFee);
        ENTRY_FEE = entryFee;
        EARNINGS = earnings;
    }

    /// @inheritdoc ILeague
    function enter(uint256 seasonId, uint256 deckId) external payable returns (uint256 battleId) {
        (uint32 versionId, ) = DECKS.pin(msg.sender, deckId);
        battleId = _enter(seasonId, false, versionId);
        // A deck version that was legal for the player's last battle of this season needs no new check.
        Entry storage last = _entries[_entries[battleId].previousId];
        if (last.onLoan || last.deckId != versionId)
            FORMATS.checkVersion(_termsOf(_seasons[seasonId]).formatId, versionId);
    }

    /// @inheritdoc ILeague
    function enterOnLoan(uint256 seasonId, uint256 houseDeckId) external payable returns (uint256 battleId) {
        Terms storage terms = _termsOf(_season(seasonId));
        for (uint256 i = 0; terms.loans >> i != 0; ++i) {
            bool isLent = (terms.loans >> i) & 1 == 1;
            if (isLent && terms.houseDeckIds[i] == houseDeckId) return _enter(seasonId, true, uint32(houseDeckId));
        }
        revert DeckIsNotLent(houseDeckId);
    }

    /// @inheritdoc ILeague
    function settle(uint256 battleId) external {
        Entry storage entry = _unsettled(battleId);
        Pool memory offered = _poolOf(entry);
        uint256 word = RandomStream.word(_streamKey(LeagueRules.FOE_STREAM, battleId, entry.ticket), 0);
        uint256 place = word % (offered.houseCount + offered.ghostCount);
        Foe memory foe = _foeAt(entry, offered, place);

        bytes32 key = _streamKey(LeagueRules.BATTLE_STREAM, battleId, entry.ticket);
        IBattleEngine.FightResult memory fight = _fight(_stored(_deckOf(entry)), _stored(foe.deck), key);
        bool won = fight.winner == 0;
        (entry.foePlace, entry.turns, entry.winnerHp) = (uint8(place), fight.turns, won ? fight.hp0 : fight.hp1);
        if (won) {
            _winsNear(entry.seasonId, entry.rating).push(uint32(battleId));
            entry.points = uint8(LeagueRules.pointsOfWin(foe.ghostOf != 0, offered.houseCount, offered.ghostCount));
        }
        _end(battleId, won ? Result.Won : Result.Lost, foe.rating);
    }

    /// @inheritdoc ILeague
    function forfeit(uint256 battleId) external {
        _requireExpired(_unsettled(battleId).ticket);
        _end(battleId, ENTROPY.refundsOnExpiry() ? Result.Refunded : Result.Expired, 0);
    }

    /// @inheritdoc ILeague
    function settings() external view returns (Settings memory) {
        return
            Settings(
                address(DECKS),
                address(FORMATS),
                address(HOUSE),
                address(ENTROPY),
                ENTRY_FEE,
                POT_FEE,
                address(EARNINGS)
            );
    }

    function _enter(uint256 seasonId, bool onLoan, uint32 deckId) private returns (uint32 battleId) {
        _requireFee(ENTRY_FEE);
        Season storage entered = _notEnded(seasonId);
        require(block.timestamp >= entered.start, SeasonIsNotOpen(seasonId, entered.start, entered.end));
        Player storage player = _enrol(entered, msg.sender);
        uint32 previousId = player.lastBattleId;
        uint256 lastId = lastBattleOf[msg.sender];
        require(lastId == 0 || _entries[lastId].result != Result.Pending, EntryStillUnsettled(lastId));

        uint40 ticket = SafeCast.toUint40(ENTROPY.nextTicket());
        uint24 winsBefore = SafeCast.toUint24(_winsNear(seasonId, player.rating).size());
        battleId = _schedule.battleCount + 1;
        (_schedule.battleCount, _schedule.unsettled) = (battleId, _schedule.unsettled + 1);
        Entry storage entry = _entries[battleId];
        (entry.seasonId, entry.player, entry.onLoan, entry.deckId) = (uint16(seasonId), player.number, onLoan, deckId);
        (entry.ticket, entry.rating, entry.previousId, entry.winsBefore) = (
            ticket,
            player.rating,
            previousId,
            winsBefore
        );
        (player.lastBattleId, lastBattleOf[msg.sender]) = (battleId, battleId);
        (entered.unsettled, entered.battleCount) = (entered.unsettled + 1, entered.battleCount + 1);
        entered.lastBattleId = battleId;
        emit LeagueEntered(battleId, seasonId, msg.sender, ticket);
        _recordPlay(msg.sender, 0);
    }

    function _end(uint256 battleId, Result result, uint16 foeRating) private {
        Entry storage entry = _entries[battleId];
        Season storage played = _seasons[entry.seasonId];
        address account = played.accounts[entry.player];
        entry.result = result;
        // Both counts include this entry.
        unchecked {
            --played.unsettled;
            --_schedule.unsettled;
        }
        if (result == Result.Refunded) {
            ++played.refunded;
            emit LeagueBattleSettled(battleId, result, entry.rating);
            return _payFees(account, ENTRY_FEE);
        }

        uint16 rating = LeagueRules.ratingAfter(entry.rating, result, foeRating);
        entry.ratingChange = int8(int16(rating) - int16(entry.rating));
        _recordResult(played, account, entry.points, rating);
        emit LeagueBattleSettled(battleId, result, rating);
        if (result == Result.Won) {
            emit PointsEarned(battleId, account, entry.points);
            _recordPlay(account, entry.points);
        }
        // A forfeit feeds the pot too, so that a loser saves nothing by letting a block hash expire.
        _payFees(msg.sender, ENTRY_FEE - POT_FEE);
    }

    /// @dev Both calls share this code, which keeps the contract within its size.
    function _recordPlay(address account, uint8 points) private {
        EARNINGS.recordPlay(account, points);
    }

    function _unsettled(uint256 battleId) private view returns (Entry storage entry) {
        entry = _entry(battleId);
        require(entry.result == Result.Pending, LeagueBattleAlreadySettled(battleId));
    }

    function _stored(DeckRef memory deck) private view returns (DeckVersion) {
        return DeckVersions.find(deck.isHouse ? address(HOUSE) : address(DECKS), deck.id);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Paging} from "../../common/Paging.sol";
import {ILeague} from "../ILeague.sol";
import {IdList} from "../state/IdLists.sol";
import {LeagueRules} from "./LeagueRules.sol";
import {Standings} from "./Standings.sol";

/// @title The record of every entry, and the pool that it meets
/// @dev A ghost is the record of a won battle. Each band of ratings lists its wins and never changes that list, so an
/// entry fixes its pool by noting the list's length.
abstract contract Pools is Standings {
    /// @dev One slot. `ILeague.BattleView` explains the fields.
    /// @param player The entrant's number in the season.
    /// @param deckId A house deck's if `onLoan`, or else a deck version's.
    struct Entry {
        Result result;
        uint16 seasonId;
        uint24 player;
        bool onLoan;
        uint32 deckId;
        uint40 ticket;
        uint16 rating;
        uint32 previousId;
        uint24 winsBefore;
        int8 ratingChange;
        uint8 points;
        uint8 foePlace;
        uint16 turns;
        uint16 winnerHp;
    }

    /// @param ghosts Ids of won battles, the latest first.
    struct Pool {
        uint256 houseCount;
        uint256 ghostCount;
        uint32[4] ghosts;
    }

    mapping(uint256 battleId => Entry) internal _entries;
    mapping(uint256 seasonId => mapping(uint256 band => IdList)) private _wins;

    /// @inheritdoc ILeague
    function battleCount() external view returns (uint32) {
        return _schedule.battleCount;
    }

    /// @inheritdoc ILeague
    function battles(uint256 from, uint256 count) external view returns (BattleView[] memory page) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, _schedule.battleCount);
        page = new BattleView[](length);
        for (uint256 i = 0; i < length; ++i) page[i] = battle(first + i);
    }

    /// @inheritdoc ILeague
    function history(uint256 battleId, uint256 count) external view returns (BattleView[] memory page) {
        uint256 length = 0;
        for (uint256 id = battleId; id != 0 && length < count; id = _entries[id].previousId) ++length;
        page = new BattleView[](length);
        for (uint256 i = 0; i < length; ++i) page[i] = battle(i == 0 ? battleId : page[i - 1].previousId);
    }

    /// @inheritdoc ILeague
    function unsettledBattles(
        uint256 from,
        uint256 count
    ) external view returns (uint256[] memory ids, uint256[] memory tickets) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, _schedule.battleCount);
        uint256 size = 0;
        for (uint256 id = first; id < first + length; ++id) if (_entries[id].result == Result.Pending) ++size;
        (ids, tickets) = (new uint256[](size), new uint256[](size));
        for (uint256 id = first + length - 1; size != 0; --id) {
            if (_entries[id].result != Result.Pending) continue;
            ids[--size] = id;
            tickets[size] = _entries[id].ticket;
        }
    }

    /// @inheritdoc ILeague
    function pool(uint256 battleId) external view returns (Foe[] memory foes) {
        Pool memory offered = _poolOf(_entry(battleId));
        foes = new Foe[](offered.houseCount + offered.ghostCount);
        for (uint256 place = 0; place < foes.length; ++place) foes[place] = _foeAt(_entries[battleId], offered, place);
    }

    /// @inheritdoc ILeague
    function wins(
        uint256 seasonId,
        uint256 band,
        uint256 offset,
        uint256 count
    ) external view returns (uint256[] memory) {
        return _wins[seasonId][band].page(offset, count);
    }

    /// @inheritdoc ILeague
    function battle(uint256 battleId) public view returns (BattleView memory shown) {
        Entry storage entry = _entry(battleId);
        (shown.id, shown.seasonId) = (battleId, entry.seasonId);
        shown.player = _seasons[entry.seasonId].accounts[entry.player];
        (shown.deck, shown.ticket) = (_deckOf(entry), entry.ticket);
        (shown.rating, shown.previousId, shown.winsBefore) = (entry.rating, entry.previousId, entry.winsBefore);
        (shown.result, shown.points) = (entry.result, entry.points);
        if (shown.result != Result.Pending) shown.ratingAfter = uint256(int256(shown.rating) + entry.ratingChange);
        (shown.foePlace, shown.turns, shown.winnerHp) = (entry.foePlace, entry.turns, entry.winnerHp);
    }

    function _entry(uint256 battleId) internal view returns (Entry storage entry) {
        entry = _entries[battleId];
        require(entry.seasonId != 0, UnknownLeagueBattle(battleId));
    }

    function _deckOf(Entry storage entry) internal view returns (DeckRef memory) {
        return DeckRef(entry.onLoan, entry.deckId);
    }

    function _winsNear(uint256 seasonId, uint256 rating) internal view returns (IdList storage) {
        return _wins[seasonId][rating / LeagueRules.BAND_WIDTH];
    }

    /// @dev Every pool includes all house decks, so no rating finds easier points than another.
    /// Ghosts never outnumber house decks, none is the entrant's, and no two are of one account.
    function _poolOf(Entry storage entry) internal view returns (Pool memory offered) {
        offered.houseCount = _termsOf(_seasons[entry.seasonId]).houseRatings.length;
        uint256 places = Math.min(offered.houseCount, LeagueRules.GHOST_PLACES);
        IdList storage list = _winsNear(entry.seasonId, entry.rating);
        uint256 oldest = Math.saturatingSub(entry.winsBefore, LeagueRules.RECENT_WINS);
        for (uint256 end = entry.winsBefore; end > oldest && offered.ghostCount < places; --end) {
            uint32 ghost = list.get(end - 1);
            if (!_hasPlace(_entries[ghost].player, entry, offered)) offered.ghosts[offered.ghostCount++] = ghost;
        }
    }

    function _foeAt(Entry storage entry, Pool memory offered, uint256 place) internal view returns (Foe memory) {
        if (place >= offered.houseCount) {
            uint32 ghost = offered.ghosts[place - offered.houseCount];
            return Foe(ghost, _deckOf(_entries[ghost]), _entries[ghost].rating);
        }
        Terms storage terms = _termsOf(_seasons[entry.seasonId]);
        return Foe(0, DeckRef(true, terms.houseDeckIds[place]), terms.houseRatings[place]);
    }

    function _hasPlace(uint256 player, Entry storage entry, Pool memory offered) private view returns (bool) {
        for (uint256 i = 0; i < offered.ghostCount; ++i) if (_entries[offered.ghosts[i]].player == player) return true;
        return player == entry.player;
    }
}

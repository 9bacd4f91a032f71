// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IHouseDecks} from "../IHouseDecks.sol";
import {ILeague} from "../ILeague.sol";
import {Elo} from "../rules/Elo.sol";
import {Ranking} from "../state/Rankings.sol";

/// @title The league's seasons, and their standings
abstract contract Seasons is ILeague {
    /// @dev One slot.
    /// @param number Counts a season's players from 1, in the order of their first entry.
    struct Player {
        uint24 number;
        uint16 rating;
        uint32 wins;
        uint32 losses;
        uint32 lastBattleId;
    }

    /// @dev All that an entry or a settlement changes of a season is in its first slot.
    /// @param termsId The season that was added with these terms, so that a renewal stores none.
    struct Season {
        uint40 start;
        uint40 end;
        uint16 termsId;
        uint24 playerCount;
        uint24 unsettled;
        uint32 battleCount;
        uint32 lastBattleId;
        mapping(address account => Player) players;
        mapping(uint256 number => address account) accounts;
        Ranking ranking;
    }

    uint256 private constant MIN_DURATION = 1 minutes;
    uint256 private constant MAX_DURATION = 366 days;
    /// @dev Added to the score of a player with enough battles for a prize. It is above every rating.
    uint32 private constant QUALIFIED = 1 << 16;

    IHouseDecks internal immutable HOUSE;

    /// @inheritdoc ILeague
    uint16 public seasonCount;
    /// @inheritdoc ILeague
    uint16 public closedSeasons;
    /// @inheritdoc ILeague
    uint32 public battleCount;
    mapping(uint256 seasonId => Season) internal _seasons;
    mapping(uint256 termsId => Terms) private _terms;

    constructor(IHouseDecks house) {
        HOUSE = house;
    }

    /// @inheritdoc ILeague
    /// @dev With the terms in memory, it shares the code that encodes them with `season`.
    // solhint-disable-next-line gas-calldata-parameters
    function addSeason(uint40 start, Terms memory terms) external returns (uint256) {
        HOUSE.checkSeason(msg.sender, terms);
        _terms[seasonCount + 1] = terms;
        return _append(Math.max(start, _seasons[seasonCount].end), seasonCount + 1);
    }

    /// @inheritdoc ILeague
    function renewSeason() external returns (uint256) {
        return _append(0, _ended(seasonCount).termsId);
    }

    /// @inheritdoc ILeague
    function leaders(uint256 seasonId, uint256 count) external view returns (Standing[] memory page) {
        Season storage found = _season(seasonId);
        (uint256[] memory positions, uint256 size) = found.ranking.best(Math.min(count, found.playerCount));
        page = new Standing[](size);
        for (uint256 i = 0; i < size; ++i) page[i] = standingOf(seasonId, found.accounts[positions[i] + 1]);
    }

    /// @inheritdoc ILeague
    function standingOf(uint256 seasonId, address account) public view returns (Standing memory) {
        Player storage player = _season(seasonId).players[account];
        uint256 rating = player.number == 0 ? Elo.START : player.rating;
        return Standing(account, rating, player.wins, player.losses, player.lastBattleId);
    }

    function _enrol(Season storage entered, address account) internal returns (Player storage player) {
        player = entered.players[account];
        if (player.number != 0) return player;
        (player.number, player.rating) = (++entered.playerCount, uint16(Elo.START));
        entered.accounts[player.number] = account;
    }

    function _recordResult(Season storage played, uint256 number, bool won, uint16 rating) internal {
        Player storage player = played.players[played.accounts[number]];
        player.rating = rating;
        if (won) ++player.wins;
        else ++player.losses;
        played.ranking.set(uint32(number - 1), _isQualified(played, player) ? QUALIFIED + rating : rating);
    }

    function _isQualified(Season storage played, Player storage player) internal view returns (bool) {
        return player.wins + player.losses >= _termsOf(played).minBattles;
    }

    function _termsOf(Season storage found) internal view returns (Terms storage) {
        return _terms[found.termsId];
    }

    function _season(uint256 seasonId) internal view returns (Season storage found) {
        found = _seasons[seasonId];
        require(found.end != 0, UnknownSeason(seasonId));
    }

    function _notEnded(uint256 seasonId) internal view returns (Season storage found) {
        found = _season(seasonId);
        require(block.timestamp < found.end, SeasonIsNotOpen(seasonId, found.start, found.end));
    }

    function _ended(uint256 seasonId) internal view returns (Season storage found) {
        found = _season(seasonId);
        require(block.timestamp >= found.end, SeasonHasNotEnded(seasonId, found.end));
    }

    function _append(uint256 earliest, uint16 termsId) private returns (uint256 seasonId) {
        (uint256 start, uint256 duration) = (Math.max(earliest, block.timestamp), _terms[termsId].duration);
        require(
            duration >= MIN_DURATION && duration <= MAX_DURATION && start <= block.timestamp + MAX_DURATION,
            BadSeasonTimes(start, duration)
        );
        seasonId = ++seasonCount;
        Season storage added = _seasons[seasonId];
        (added.start, added.end, added.termsId) = (uint40(start), uint40(start + duration), termsId);
        emit SeasonAdded(seasonId, start, start + duration);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IHouseDecks} from "../IHouseDecks.sol";
import {ILeague} from "../ILeague.sol";
import {Ranking} from "../state/Rankings.sol";

/// @title The league's seasons, and when each is played
abstract contract Seasons is ILeague {
    /// @dev One slot.
    /// @param number Counts a season's players from 1, in the order of their first entry.
    /// @param claimedAfter Once `claimed`: the points of the claims before this account's.
    struct Player {
        uint24 number;
        uint16 rating;
        uint32 wins;
        uint32 losses;
        uint32 lastBattleId;
        uint40 points;
        bool claimed;
        uint40 claimedAfter;
    }

    /// @dev All that an entry or a fight changes of a season is in its first slot.
    /// @param termsId The season that was added with these terms, so that a renewal stores none.
    /// @param points A win earns at most 200, and battle ids have 32 bits, so this cannot overflow.
    struct Season {
        uint40 start;
        uint40 end;
        uint16 termsId;
        uint24 playerCount;
        uint24 unsettled;
        uint32 battleCount;
        uint32 lastBattleId;
        uint40 points;
        bool cancelled;
        uint128 gifts;
        uint32 refunded;
        uint40 claimedPoints;
        mapping(address account => Player) players;
        mapping(uint256 number => address account) accounts;
        mapping(address giver => uint256 amount) giftOf;
        Ranking ranking;
    }

    uint256 private constant MIN_DURATION = 1 minutes;
    uint256 private constant MAX_DURATION = 366 days;

    IHouseDecks internal immutable HOUSE;

    /// @inheritdoc ILeague
    uint16 public seasonCount;
    /// @dev One slot. Its next season may have started since it was written: `schedule` allows for that.
    Schedule internal _schedule;
    mapping(uint256 seasonId => Season) internal _seasons;
    mapping(uint256 termsId => Terms) private _terms;

    constructor(IHouseDecks house) {
        HOUSE = house;
        _schedule.renews = true;
    }

    /// @inheritdoc ILeague
    // solhint-disable-next-line gas-calldata-parameters
    function replaceSeason(uint256 replacedId, uint40 start, Terms memory terms) external returns (uint256) {
        cancelSeason(replacedId);
        return addSeason(start, terms);
    }

    /// @inheritdoc ILeague
    function setRenewal(bool renews) external {
        HOUSE.checkOwner(msg.sender);
        _schedule.renews = renews;
        emit RenewalSet(renews);
    }

    /// @inheritdoc ILeague
    function renewSeason() external returns (uint256) {
        _advance();
        uint16 termsId = _ended(_schedule.currentId).termsId;
        require(_schedule.renews, RenewalIsStopped());
        uint256 end = block.timestamp + _terms[termsId].duration;
        if (_schedule.nextId != 0) end = Math.min(end, _seasons[_schedule.nextId].start);
        (_schedule.previousId, _schedule.currentId) = (_schedule.currentId, _append(block.timestamp, end, termsId));
        return _schedule.currentId;
    }

    /// @inheritdoc ILeague
    /// @dev `terms` is in memory so that this function and `season` share one ABI encoder, which saves contract size.
    function addSeason(uint40 start, Terms memory terms) public returns (uint256) {
        HOUSE.checkSeason(msg.sender, terms);
        _advance();
        require(_schedule.nextId == 0, SeasonIsAlreadyPlanned(_schedule.nextId));
        uint256 earliest = _seasons[_schedule.currentId].end;
        require(start == 0 || start >= earliest, StartIsTooEarly(earliest));
        (uint256 from, uint256 duration) = (Math.max(Math.max(start, earliest), block.timestamp), terms.duration);
        require(
            duration >= MIN_DURATION && duration <= MAX_DURATION && from <= block.timestamp + MAX_DURATION,
            BadSeasonTimes(from, duration)
        );
        uint16 termsId = seasonCount + 1;
        _terms[termsId] = terms;
        return _schedule.nextId = _append(from, from + duration, termsId);
    }

    /// @inheritdoc ILeague
    function cancelSeason(uint256 seasonId) public {
        HOUSE.checkOwner(msg.sender);
        Season storage planned = _season(seasonId);
        require(seasonId == schedule().nextId, SeasonIsNotPlanned(seasonId));
        (planned.cancelled, _schedule.nextId) = (true, 0);
        emit SeasonCancelled(seasonId);
    }

    /// @inheritdoc ILeague
    function schedule() public view returns (Schedule memory shown) {
        shown = _schedule;
        if (shown.nextId == 0 || block.timestamp < _seasons[shown.nextId].start) return shown;
        (shown.previousId, shown.currentId, shown.nextId) = (shown.currentId, shown.nextId, 0);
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
        require(!found.cancelled, SeasonWasCancelled(seasonId));
        require(block.timestamp < found.end, SeasonIsNotOpen(seasonId, found.start, found.end));
    }

    function _ended(uint256 seasonId) internal view returns (Season storage found) {
        found = _season(seasonId);
        require(_hasEnded(found), SeasonHasNotEnded(seasonId, found.end));
    }

    function _hasEnded(Season storage found) internal view returns (bool) {
        return found.cancelled || block.timestamp >= found.end;
    }

    function _advance() private {
        Schedule memory due = schedule();
        (_schedule.previousId, _schedule.currentId, _schedule.nextId) = (due.previousId, due.currentId, due.nextId);
    }

    function _append(uint256 start, uint256 end, uint16 termsId) private returns (uint16 seasonId) {
        seasonId = ++seasonCount;
        Season storage added = _seasons[seasonId];
        (added.start, added.end, added.termsId) = (uint40(start), uint40(end), termsId);
        emit SeasonAdded(seasonId, start, end);
    }
}

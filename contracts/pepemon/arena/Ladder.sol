// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Paging} from "../../common/Paging.sol";
import {IArena} from "../IArena.sol";
import {Elo} from "../rules/Elo.sol";
import {Ranking} from "../state/Rankings.sol";

/// @title Ratings, and records of ranked battles
abstract contract Ladder is IArena {
    /// @param rating Zero until the player first enters the queue.
    /// @param band Where the player waits, if `waiting`. The queue keeps both here because this slot is in use anyway.
    /// @param position In the list of players.
    /// @param mayGain What the player gains by winning all their unsettled battles, as `mayLose` is for losing them.
    struct Standing {
        uint32 rating;
        uint32 wins;
        uint32 losses;
        bool waiting;
        uint8 band;
        uint32 position;
        uint32 mayGain;
        uint32 mayLose;
    }

    mapping(address player => Standing) internal _standings;
    address[] private _players;
    Ranking private _ranking;

    /// @inheritdoc IArena
    function playerCount() external view returns (uint256) {
        return _players.length;
    }

    /// @inheritdoc IArena
    function players(uint256 offset, uint256 count) external view returns (PlayerView[] memory page) {
        page = new PlayerView[](Paging.ofList(offset, count, _players.length));
        for (uint256 i = 0; i < page.length; ++i) page[i] = player(_players[offset + i]);
    }

    /// @inheritdoc IArena
    function leaders(uint256 count) external view returns (PlayerView[] memory page) {
        (uint256[] memory positions, uint256 found) = _ranking.best(Math.min(count, _players.length));
        page = new PlayerView[](found);
        for (uint256 i = 0; i < found; ++i) page[i] = player(_players[positions[i]]);
    }

    /// @inheritdoc IArena
    function player(address account) public view returns (PlayerView memory) {
        Standing storage standing = _standings[account];
        uint32 rating = standing.rating == 0 ? Elo.START : standing.rating;
        return PlayerView(account, rating, standing.wins, standing.losses, standing.waiting);
    }

    function _enrol(address account) internal returns (Standing storage standing) {
        standing = _standings[account];
        if (standing.rating == 0) {
            (standing.rating, standing.position) = (Elo.START, uint32(_players.length));
            _players.push(account);
            _rank(standing);
        }
    }

    /// @dev Fixes what a win is worth, as if the winner had won and the loser lost all that they have not settled yet.
    /// So battles that are begun together pay no more than the same in a row.
    function _stakePoints(address winner, address loser) internal returns (uint8 points) {
        (Standing storage won, Standing storage lost) = (_standings[winner], _standings[loser]);
        // A win is worth nothing from a gap of 720 on, which bounds both sums.
        unchecked {
            points = Elo.gain(won.rating + won.mayGain + lost.mayLose, lost.rating);
            won.mayGain += points;
            lost.mayLose += points;
        }
    }

    /// @param points What `_stakePoints` gave for this result, and `unwon` for the other.
    /// @return moved How many of `points` the loser had left to give.
    function _recordResult(address winner, address loser, uint8 points, uint8 unwon) internal returns (uint8 moved) {
        (Standing storage won, Standing storage lost) = (_standings[winner], _standings[loser]);
        moved = Elo.affordable(points, lost.rating);
        // Battle ids have 32 bits, which bounds the counts; a rating stops gaining 720 above the next best.
        unchecked {
            (won.rating, won.wins) = (won.rating + moved, won.wins + 1);
            (won.mayGain, won.mayLose) = (won.mayGain - points, won.mayLose - unwon);
            (lost.rating, lost.losses) = (lost.rating - moved, lost.losses + 1);
            (lost.mayGain, lost.mayLose) = (lost.mayGain - unwon, lost.mayLose - points);
        }
        _rank(won);
        _rank(lost);
    }

    function _rank(Standing storage standing) private {
        uint256 most = type(uint16).max;
        _ranking.set(
            standing.position,
            uint32((Math.min(standing.rating, most) << 16) | Math.min(standing.wins, most))
        );
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Paging} from "../../common/Paging.sol";
import {Elo} from "../rules/Elo.sol";

/// @title Ratings, and records of ranked battles
abstract contract Ladder {
    struct PlayerView {
        address player;
        uint32 rating;
        uint32 wins;
        uint32 losses;
        bool waiting;
    }

    /// @param rating Zero until the player first enters the queue.
    /// @param band Where the player waits, if `waiting`. The queue keeps both here because this slot is in use anyway.
    struct Standing {
        uint32 rating;
        uint32 wins;
        uint32 losses;
        bool waiting;
        uint8 band;
    }

    mapping(address player => Standing) internal _standings;
    address[] private _players;

    /// @notice How many accounts have ever entered the ranked queue.
    function playerCount() external view returns (uint256) {
        return _players.length;
    }

    /// @notice Up to `count` players from position `offset` on, in the order of their first ranked entry.
    function players(uint256 offset, uint256 count) external view returns (PlayerView[] memory page) {
        page = new PlayerView[](Paging.ofList(offset, count, _players.length));
        for (uint256 i = 0; i < page.length; ++i) page[i] = player(_players[offset + i]);
    }

    /// @notice An account's rating and ranked record. One that has never entered has the starting rating.
    function player(address account) public view returns (PlayerView memory) {
        Standing storage standing = _standings[account];
        uint32 rating = standing.rating == 0 ? Elo.START : standing.rating;
        return PlayerView(account, rating, standing.wins, standing.losses, standing.waiting);
    }

    function _enrol(address account) internal returns (Standing storage standing) {
        standing = _standings[account];
        if (standing.rating == 0) {
            standing.rating = Elo.START;
            _players.push(account);
        }
    }

    /// @return moved How many of `points` the loser had left to give.
    function _recordResult(address winner, address loser, uint8 points) internal returns (uint8 moved) {
        (Standing storage won, Standing storage lost) = (_standings[winner], _standings[loser]);
        moved = Elo.affordable(points, lost.rating);
        // Battle ids have 32 bits, which bounds the counts; a rating stops gaining 720 above the next best.
        unchecked {
            (won.rating, won.wins) = (won.rating + moved, won.wins + 1);
            (lost.rating, lost.losses) = (lost.rating - moved, lost.losses + 1);
        }
    }
}

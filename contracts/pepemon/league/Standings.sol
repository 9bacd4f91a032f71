// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ILeague} from "../ILeague.sol";
import {Elo} from "../rules/Elo.sol";
import {Seasons} from "./Seasons.sol";

/// @title Each season's players, with their ratings and points
abstract contract Standings is Seasons {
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
        return Standing(account, rating, player.wins, player.losses, player.lastBattleId, player.points);
    }

    function _enrol(Season storage entered, address account) internal returns (Player storage player) {
        player = entered.players[account];
        if (player.number != 0) return player;
        (player.number, player.rating) = (++entered.playerCount, uint16(Elo.START));
        entered.accounts[player.number] = account;
    }

    /// @param points Zero for a loss, and never for a win.
    function _recordResult(Season storage played, address account, uint8 points, uint16 rating) internal {
        Player storage player = played.players[account];
        player.rating = rating;
        if (points == 0) {
            ++player.losses;
        } else {
            (player.wins, player.points) = (player.wins + 1, player.points + points);
            played.points += points;
        }
        played.ranking.set(player.number - 1, rating);
    }
}

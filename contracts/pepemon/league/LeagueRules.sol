// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ILeague} from "../ILeague.sol";
import {Elo} from "../rules/Elo.sol";

/// @title The numbers of the league
/// @notice docs/randomness.md specifies the pool, the choice of a foe, ratings and points to the byte.
library LeagueRules {
    bytes32 internal constant FOE_STREAM = keccak256("fairdeck/1/league-foe");
    bytes32 internal constant BATTLE_STREAM = keccak256("fairdeck/1/league-battle");

    uint256 internal constant GHOST_PLACES = 4;
    /// @dev A pool's ghosts come from this many of the latest wins in the entrant's band.
    uint256 internal constant RECENT_WINS = 8;
    uint256 internal constant BAND_WIDTH = 100;

    uint256 private constant HOUSE_WIN_POINTS = 100;
    uint256 private constant GHOST_WIN_POINTS = 1;
    uint256 private constant CEILING = 4000;
    uint256 private constant MIN_HOUSE = 3;
    uint256 private constant MAX_HOUSE = 16;

    /// @notice The points for a win. Players can plant weak ghosts, so beating a ghost earns only one point. Beating a
    /// house deck earns more when ghosts make house decks less likely to be drawn. A battle's expected points therefore
    /// depend on the player's deck, and hardly on the pool.
    function pointsOfWin(bool overGhost, uint256 houseCount, uint256 ghostCount) internal pure returns (uint256) {
        return overGhost ? GHOST_WIN_POINTS : (HOUSE_WIN_POINTS * (houseCount + ghostCount)) / houseCount;
    }

    /// @notice An expired entry costs as much as any loss can, so letting a seed expire never pays.
    function ratingAfter(uint16 rating, ILeague.Result result, uint16 foeRating) internal pure returns (uint16) {
        uint256 gain = result == ILeague.Result.Expired ? 0 : Elo.gain(rating, foeRating);
        return uint16(moved(rating, result == ILeague.Result.Won, gain));
    }

    /// @param gain What a win is worth, up to `Elo.K`. A loss costs the rest of that.
    function moved(uint256 rating, bool won, uint256 gain) internal pure returns (uint256) {
        if (won) return rating + gain > CEILING ? CEILING : rating + gain;
        return rating + gain < Elo.FLOOR + Elo.K ? Elo.FLOOR : rating + gain - Elo.K;
    }

    /// @notice What a claim for `points` pays. It is within one wei of the exact share, and all claims add up to `pot`.
    /// @param claimed The points of the claims before it.
    function share(uint256 pot, uint256 total, uint256 claimed, uint256 points) internal pure returns (uint256) {
        return paidFor(pot, total, claimed + points) - paidFor(pot, total, claimed);
    }

    /// @notice The total paid for claims that add up to `points` out of `total`.
    function paidFor(uint256 pot, uint256 total, uint256 points) internal pure returns (uint256) {
        return (pot * points) / total;
    }

    function checkHouse(ILeague.Terms calldata terms) internal pure {
        uint256 size = terms.houseRatings.length;
        require(size >= MIN_HOUSE && size <= MAX_HOUSE && size == terms.houseDeckIds.length, ILeague.BadHouse());
        require(terms.loans != 0 && terms.loans >> size == 0, ILeague.BadHouse());
        uint256 least = Elo.FLOOR;
        for (uint256 i = 0; i < size; ++i) {
            require(terms.houseRatings[i] >= least && terms.houseRatings[i] <= CEILING, ILeague.BadHouse());
            least = terms.houseRatings[i];
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ILeague} from "../ILeague.sol";
import {Elo} from "../rules/Elo.sol";

/// @title The numbers of the league
/// @notice docs/randomness.md specifies the pool, the choice of a foe and the ratings to the byte.
library LeagueRules {
    bytes32 internal constant FOE_STREAM = keccak256("fairdeck/1/league-foe");
    bytes32 internal constant BATTLE_STREAM = keccak256("fairdeck/1/league-battle");

    uint256 internal constant HOUSE_PLACES = 8;
    uint256 internal constant GHOST_PLACES = 4;
    /// @dev A pool's ghosts come from so many of the latest wins in the entrant's band.
    uint256 internal constant RECENT_WINS = 8;
    uint256 internal constant BAND_WIDTH = 100;

    uint256 private constant BASIS_POINTS = 10_000;
    uint256 private constant CEILING = 4000;
    uint256 private constant MIN_HOUSE = 3;
    uint256 private constant MAX_HOUSE = 16;
    uint256 private constant MAX_SHARES = 10;

    /// @notice Which house decks are nearest to a rating: `count` of them from index `first` on. A tie keeps the lower.
    function nearestHouse(
        uint16[] memory ratings,
        uint256 rating
    ) internal pure returns (uint256 first, uint256 count) {
        count = Math.min(ratings.length, HOUSE_PLACES);
        // Ratings have 16 bits.
        unchecked {
            while (first + count < ratings.length && uint256(ratings[first]) + ratings[first + count] < 2 * rating)
                ++first;
        }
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

    function prize(uint256 pot, uint256 share) internal pure returns (uint256) {
        return (pot * share) / BASIS_POINTS;
    }

    /// @notice A giver's part of what is left unawarded. It is rounded up, so that no wei is left for nobody.
    /// @param giftsLeft All gifts that have had no refund yet, this one included.
    function refund(uint256 gift, uint256 unawarded, uint256 giftsLeft) internal pure returns (uint256) {
        return giftsLeft == 0 ? 0 : (gift * unawarded + giftsLeft - 1) / giftsLeft;
    }

    function checkShares(uint16[] calldata shares) internal pure {
        uint256 sum = 0;
        for (uint256 i = 0; i < shares.length; ++i) {
            require(shares[i] != 0, ILeague.BadPrizeShares());
            sum += shares[i];
        }
        require(shares.length <= MAX_SHARES && sum == BASIS_POINTS, ILeague.BadPrizeShares());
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

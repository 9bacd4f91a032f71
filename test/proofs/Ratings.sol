// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LeagueRules} from "contracts/pepemon/league/LeagueRules.sol";
import {Elo} from "contracts/pepemon/rules/Elo.sol";

contract Ratings {
    function aWinIsWorthAtMostK(uint32 rating, uint32 foeRating) external pure {
        assert(Elo.gain(rating, foeRating) <= Elo.K);
    }

    function aLeagueRatingStaysInRange(uint256 rating, bool won, uint256 gain) external pure {
        require(rating >= 100 && rating <= 4000 && gain <= Elo.K);
        uint256 next = LeagueRules.moved(rating, won, gain);
        assert(next >= 100 && next <= 4000);
    }
}

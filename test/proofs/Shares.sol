// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DrawRecordLibrary} from "contracts/demmortal/DrawRecord.sol";
import {LeagueRules} from "contracts/pepemon/league/LeagueRules.sol";

contract Shares {
    function aDrawsSharesAddUpToItsPrize(uint256 prize) external pure {
        assert(DrawRecordLibrary.shareOf(prize, 1, 0) == prize);
        assert(DrawRecordLibrary.shareOf(prize, 2, 0) + DrawRecordLibrary.shareOf(prize, 2, 1) == prize);
    }

    /// @dev Each claim pays what `paidFor` grows by, so the claims so far have paid `paidFor` of their points.
    function aLeagueClaimPaysTheDifference(uint256 pot, uint256 total, uint256 points) external pure {
        assert(LeagueRules.share(pot, total, 0, points) == LeagueRules.paidFor(pot, total, points));
    }

    function leagueClaimsAddUpToThePot(uint256 pot, uint256 total, uint256 points) external pure {
        require(total != 0 && points <= total);
        uint256 paid = LeagueRules.paidFor(pot, total, points);
        assert(paid * total <= pot * points);
        assert(paid <= pot);
        if (points == total) assert(paid == pot);
    }

    /// @dev A house deck is met in `house` of `house + ghosts` battles.
    function ghostsAddNothingToHouseWins(uint256 house, uint256 ghosts) external pure {
        assert(LeagueRules.pointsOfWin(false, house, ghosts) * house <= 100 * (house + ghosts));
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DrawRecordLibrary} from "contracts/demmortal/DrawRecord.sol";
import {LeagueRules} from "contracts/pepemon/league/LeagueRules.sol";

contract Shares {
    function aDrawsSharesAddUpToItsPrize(uint256 prize) external pure {
        assert(DrawRecordLibrary.shareOf(prize, 1, 0) == prize);
        assert(DrawRecordLibrary.shareOf(prize, 2, 0) + DrawRecordLibrary.shareOf(prize, 2, 1) == prize);
    }

    /// @dev A season's shares add up to the whole, so its prizes add up to the pot at most. The rest is refunded.
    function aLeaguePrizeIsAtMostItsShare(uint256 pot, uint256 share) external pure {
        assert(LeagueRules.prize(pot, share) * 10_000 <= pot * share);
    }

    /// @dev Each refund is taken from what is left, so together they are exactly what nobody won.
    function refundsAddUpToTheRest(uint256 gift, uint256 unawarded, uint256 giftsLeft) external pure {
        require(gift != 0 && gift <= giftsLeft);
        uint256 refund = LeagueRules.refund(gift, unawarded, giftsLeft);
        assert(refund <= unawarded);
        if (gift == giftsLeft) assert(refund == unawarded);
    }
}

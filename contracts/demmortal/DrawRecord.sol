// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DrawResult} from "./DemmortalTypes.sol";
import {ILottery} from "./ILottery.sol";
import {Outcome} from "./Outcome.sol";

/// @notice What the lottery stores of one draw: a slot at its commitment, and one for each winner.
struct DrawRecord {
    Commitment commitment;
    Outcome[2] outcomes;
}

/// @dev The prize is not stored, since it follows from `treasury` and `period`.
struct Commitment {
    uint96 treasury;
    uint48 ticket;
    uint48 commitBlock;
    uint32 period;
    uint16 deckSize;
    uint16 changeCount;
}

using DrawRecordLibrary for DrawRecord global;

library DrawRecordLibrary {
    /// @notice Marks as claimed whatever `holder` is still owed of `prize`.
    /// @return owed Whether `holder` had an unclaimed share. A share of a one-wei prize can be owed and be zero.
    function claim(
        DrawRecord storage draw,
        uint256 prize,
        address holder
    ) internal returns (bool owed, uint256 amount) {
        ILottery.Share[] memory all = shares(draw, prize);
        for (uint256 i = 0; i < all.length; ++i) {
            if (all[i].holder != holder || all[i].claimed) continue;
            draw.outcomes[i] = draw.outcomes[i].claimed();
            (owed, amount) = (true, amount + all[i].amount);
        }
    }

    function status(DrawRecord storage draw) internal view returns (ILottery.DrawStatus) {
        Outcome first = draw.outcomes[0];
        if (first.isEmpty()) return ILottery.DrawStatus.Pending;
        return first.isVoid() ? ILottery.DrawStatus.Void : ILottery.DrawStatus.Settled;
    }

    /// @notice How many of the draw's shares are `holder`'s: 0, 1 or 2.
    function sharesHeldBy(DrawRecord storage draw, address holder) internal view returns (uint256 count) {
        // A pending or void draw has the zero address for a holder.
        if (holder == address(0)) return 0;
        Outcome first = draw.outcomes[0];
        if (first.holder() == holder) count = 1;
        if (first.isShared() && draw.outcomes[1].holder() == holder) ++count;
    }

    function result(DrawRecord storage draw) internal view returns (DrawResult memory) {
        Outcome first = draw.outcomes[0];
        return first.toResult(first.isShared() ? draw.outcomes[1].cardId() : 0);
    }

    /// @notice How `prize` is split. There are no shares unless the draw is settled.
    function shares(DrawRecord storage draw, uint256 prize) internal view returns (ILottery.Share[] memory all) {
        if (status(draw) != ILottery.DrawStatus.Settled) return all;
        all = new ILottery.Share[](draw.outcomes[0].isShared() ? 2 : 1);
        for (uint256 i = 0; i < all.length; ++i) {
            Outcome outcome = draw.outcomes[i];
            all[i] = ILottery.Share(
                outcome.cardId(),
                outcome.holder(),
                shareOf(prize, all.length, i),
                outcome.isClaimed()
            );
        }
    }

    /// @notice The first of `count` winners gets the wei that is left over after the division.
    function shareOf(uint256 prize, uint256 count, uint256 place) internal pure returns (uint256) {
        return prize / count + (place == 0 ? prize % count : 0);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DrawResult, Ending} from "./DemmortalTypes.sol";
import {ILottery} from "./ILottery.sol";

/// @notice What the lottery stores of one draw. Each part fills one slot.
struct DrawRecord {
    Commitment commitment;
    Outcome outcome;
    /// Written only when two Bandits share the prize.
    CoWinner coWinner;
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

struct Outcome {
    address holder;
    uint16 winner;
    uint16 revealer;
    ILottery.DrawStatus status;
    Ending ending;
    uint8 rounds;
    uint8 talent;
    uint8 determination;
    uint8 potlCount;
    bool shared;
    bool claimed;
}

struct CoWinner {
    address holder;
    uint16 cardId;
    bool claimed;
}

using DrawRecordLibrary for DrawRecord global;

library DrawRecordLibrary {
    function settle(DrawRecord storage draw, DrawResult memory result, address holder, address coHolder) internal {
        draw.outcome = Outcome({
            holder: holder,
            winner: result.winner,
            revealer: result.revealer,
            status: ILottery.DrawStatus.Settled,
            ending: result.ending,
            rounds: result.rounds,
            talent: result.talent,
            determination: result.determination,
            potlCount: result.potlCount,
            shared: result.coWinner != 0,
            claimed: false
        });
        if (result.coWinner != 0) draw.coWinner = CoWinner(coHolder, result.coWinner, false);
    }

    /// @notice Marks as claimed whatever `holder` is still owed of `prize`, and returns it.
    /// @return owed Whether anything was. A share of a one-wei prize can be owed and be zero.
    function claim(
        DrawRecord storage draw,
        uint256 prize,
        address holder
    ) internal returns (bool owed, uint256 amount) {
        Outcome storage outcome = draw.outcome;
        if (outcome.status != ILottery.DrawStatus.Settled) return (false, 0);
        uint256 coShare = _coShare(draw, prize);
        if (outcome.holder == holder && !outcome.claimed) {
            outcome.claimed = true;
            (owed, amount) = (true, prize - coShare);
        }
        if (outcome.shared && draw.coWinner.holder == holder && !draw.coWinner.claimed) {
            draw.coWinner.claimed = true;
            (owed, amount) = (true, amount + coShare);
        }
    }

    function resultOf(DrawRecord storage draw) internal view returns (DrawResult memory) {
        Outcome memory outcome = draw.outcome;
        return
            DrawResult({
                ending: outcome.ending,
                rounds: outcome.rounds,
                talent: outcome.talent,
                determination: outcome.determination,
                potlCount: outcome.potlCount,
                revealer: outcome.revealer,
                winner: outcome.winner,
                coWinner: outcome.shared ? draw.coWinner.cardId : 0
            });
    }

    function sharesOf(DrawRecord storage draw, uint256 prize) internal view returns (ILottery.Share[] memory shares) {
        Outcome storage outcome = draw.outcome;
        if (outcome.status != ILottery.DrawStatus.Settled) return shares;
        uint256 coShare = _coShare(draw, prize);
        shares = new ILottery.Share[](outcome.shared ? 2 : 1);
        shares[0] = ILottery.Share(outcome.winner, outcome.holder, prize - coShare, outcome.claimed);
        if (outcome.shared) {
            shares[1] = ILottery.Share(draw.coWinner.cardId, draw.coWinner.holder, coShare, draw.coWinner.claimed);
        }
    }

    /// @dev Rounded down, so the first winner gets an odd wei.
    function _coShare(DrawRecord storage draw, uint256 prize) private view returns (uint256) {
        return draw.outcome.shared ? prize / 2 : 0;
    }
}

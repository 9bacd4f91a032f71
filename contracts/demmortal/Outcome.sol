// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DrawResult, Ending} from "./DemmortalTypes.sol";

/// @notice What the lottery keeps of a settled draw for one winner. It is zero until then.
/// @dev From the lowest bit: 160 holder | 16 card | 16 revealer | 8 ending | 8 rounds | 8 Talent | 8 Determination |
/// 8 POTL count | 1 shared | 1 claimed | 1 void | 21 blocks from the commitment to the end, or zero if they do not fit.
type Outcome is uint256;

using OutcomeLibrary for Outcome global;

library OutcomeLibrary {
    uint256 internal constant SHARED = 1 << 232;
    uint256 private constant CLAIMED = 1 << 233;
    /// @dev Stands for the outcome of a draw whose seed expired.
    Outcome internal constant VOID = Outcome.wrap(1 << 234);
    uint256 private constant WAIT_SHIFT = 235;

    function claimed(Outcome outcome) internal pure returns (Outcome) {
        return Outcome.wrap(Outcome.unwrap(outcome) | CLAIMED);
    }

    function endedAfter(Outcome outcome, uint256 blocks) internal pure returns (Outcome) {
        return
            blocks >> (256 - WAIT_SHIFT) == 0
                ? Outcome.wrap(Outcome.unwrap(outcome) | (blocks << WAIT_SHIFT))
                : outcome;
    }

    function blocksWaited(Outcome outcome) internal pure returns (uint256) {
        return Outcome.unwrap(outcome) >> WAIT_SHIFT;
    }

    function holder(Outcome outcome) internal pure returns (address) {
        return address(uint160(Outcome.unwrap(outcome)));
    }

    function cardId(Outcome outcome) internal pure returns (uint16) {
        return uint16(Outcome.unwrap(outcome) >> 160);
    }

    function isEmpty(Outcome outcome) internal pure returns (bool) {
        return Outcome.unwrap(outcome) == 0;
    }

    function isShared(Outcome outcome) internal pure returns (bool) {
        return Outcome.unwrap(outcome) & SHARED != 0;
    }

    function isClaimed(Outcome outcome) internal pure returns (bool) {
        return Outcome.unwrap(outcome) & CLAIMED != 0;
    }

    function isVoid(Outcome outcome) internal pure returns (bool) {
        return Outcome.unwrap(outcome) & Outcome.unwrap(VOID) != 0;
    }

    function toResult(Outcome outcome, uint16 coWinner) internal pure returns (DrawResult memory) {
        uint256 bits = Outcome.unwrap(outcome);
        return
            DrawResult({
                ending: Ending(uint8(bits >> 192)),
                rounds: uint8(bits >> 200),
                talent: uint8(bits >> 208),
                determination: uint8(bits >> 216),
                potlCount: uint8(bits >> 224),
                revealer: uint16(bits >> 176),
                winner: cardId(outcome),
                coWinner: coWinner
            });
    }
}

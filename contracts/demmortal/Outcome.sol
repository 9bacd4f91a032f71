// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DrawResult, Ending} from "./DemmortalTypes.sol";
import {Walk} from "./rules/DeckWalk.sol";

/// @notice What the lottery keeps of a settled draw for one winner. It is zero until then.
/// @dev From the lowest bit: 160 holder | 16 card | 16 revealer | 8 ending | 8 rounds | 8 Talent | 8 Determination |
/// 8 POTL count | 1 shared | 1 claimed | 1 void.
type Outcome is uint256;

using OutcomeLibrary for Outcome global;

library OutcomeLibrary {
    uint256 private constant SHARED = 1 << 232;
    uint256 private constant CLAIMED = 1 << 233;
    /// @dev Stands for the outcome of a draw whose seed expired.
    Outcome internal constant VOID = Outcome.wrap(1 << 234);

    function pack(Walk memory walk, uint256 winner, address winnerHolder) internal pure returns (Outcome) {
        uint256 ids = (winner << 160) | (walk.revealer << 176);
        uint256 ending = (uint256(walk.ending) << 192) | (walk.rounds << 200);
        uint256 counts = (walk.talent << 208) | (walk.determination << 216) | (walk.earnerCount << 224);
        return Outcome.wrap(uint160(winnerHolder) | ids | ending | counts | (walk.coWinner == 0 ? 0 : SHARED));
    }

    function claimed(Outcome outcome) internal pure returns (Outcome) {
        return Outcome.wrap(Outcome.unwrap(outcome) | CLAIMED);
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
        return Outcome.unwrap(outcome) == Outcome.unwrap(VOID);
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

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Outcome, OutcomeLibrary} from "./Outcome.sol";
import {Walk} from "./rules/DeckWalk.sol";

/// @title A finished walk as an `Outcome`
/// @dev It is in a separate file from `Outcome`, so that the interfaces which name that type do not import the rules.
library WalkOutcome {
    function pack(Walk memory walk, uint256 winner, address winnerHolder) internal pure returns (Outcome) {
        uint256 ids = (winner << 160) | (walk.revealer << 176);
        uint256 ending = (uint256(walk.ending) << 192) | (walk.rounds << 200);
        uint256 counts = (walk.talent << 208) | (walk.determination << 216) | (walk.earnerCount << 224);
        uint256 shared = walk.coWinner == 0 ? 0 : OutcomeLibrary.SHARED;
        return Outcome.wrap(uint160(winnerHolder) | ids | ending | counts | shared);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ending, RuleSet} from "../../demmortal/DemmortalTypes.sol";
import {Walk} from "../../demmortal/rules/DeckWalk.sol";
import {Traits, TraitsLibrary} from "../../demmortal/rules/Traits.sol";

/// @notice A finished walk and its rounds. They are bytes, which a test decodes far faster than a list of structs.
struct WalkTrace {
    /// Seven bytes each: place (2), id (2), Talent, Determination, magnets.
    bytes rounds;
    /// Two bytes for each id.
    bytes potl;
    Ending ending;
    uint256 revealer;
    uint256 winner;
    uint256 coWinner;
}

library Tracing {
    function show(WalkTrace memory trace, Walk memory walk, uint256 id, uint256 guild, Traits traits) internal pure {
        (uint256 place, uint256 rounds, bool magnets) = (walk.place, walk.rounds, walk.rounds < walk.magnetsUntil);
        walk.see(id, guild, traits);
        if (walk.rounds == rounds) return;
        bytes memory scores = abi.encodePacked(uint8(walk.talent), uint8(walk.determination), magnets);
        trace.rounds = abi.encodePacked(trace.rounds, uint16(place), uint16(id), scores);
    }

    function finish(WalkTrace memory trace, Walk memory walk) internal pure {
        for (uint256 i = 0; i < walk.earnerCount; ++i)
            trace.potl = abi.encodePacked(trace.potl, uint16(walk.earners[i]));
        (trace.ending, trace.revealer, trace.winner, trace.coWinner) = (
            walk.ending,
            walk.revealer,
            walk.winner,
            walk.coWinner
        );
    }
}

/// @notice Runs the production rules on a deck that is already shuffled.
contract WalkHarness {
    using Tracing for WalkTrace;

    /// @param deck Five bytes for each place: id (2), guild, the traits' number (2).
    function play(RuleSet rules, uint256 start, bytes calldata deck) external pure returns (WalkTrace memory trace) {
        Walk memory walk;
        walk.begin(rules, deck.length / 5, start);
        while (walk.place != 0) {
            uint256 entry = uint40(bytes5(deck[(walk.place - 1) * 5:]));
            trace.show(walk, entry >> 24, uint8(entry >> 16), TraitsLibrary.pick(uint16(entry)));
        }
        trace.finish(walk);
    }
}

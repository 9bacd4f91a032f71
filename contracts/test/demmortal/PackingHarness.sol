// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BaseDeck} from "../../demmortal/deck/BaseDeck.sol";
import {CardPage} from "../../demmortal/deck/CardPage.sol";
import {Lanes, Search} from "../../demmortal/deck/Lanes.sol";
import {DrawResult} from "../../demmortal/DemmortalTypes.sol";
import {Outcome, OutcomeLibrary} from "../../demmortal/Outcome.sol";
import {Walk} from "../../demmortal/rules/DeckWalk.sol";
import {IdSet} from "../../demmortal/rules/IdSet.sol";
import {Traits, TraitsLibrary} from "../../demmortal/rules/Traits.sol";

/// @notice Opens the packed types, and the assembly around them, to tests.
contract PackingHarness {
    BaseDeck private _deck;

    function award(
        uint16[] memory potl,
        uint256[] memory added,
        uint256[] memory removed
    ) external returns (uint16[] memory) {
        for (uint256 i = 0; i < potl.length; ++i) {
            CardPage page = _deck.pages[i / 16].dealt(i % 16, i % 6);
            _deck.pages[i / 16] = CardPage.wrap(CardPage.unwrap(page) | (uint256(potl[i]) << ((i % 16) * 16)));
        }
        IdSet memory earners;
        for (uint256 i = 0; i < added.length; ++i) earners.add(added[i]);
        for (uint256 i = 0; i < removed.length; ++i) earners.remove(removed[i]);
        _deck.awardPotl(earners);
        for (uint256 i = 0; i < potl.length; ++i) {
            CardPage page = _deck.pages[i / 16];
            require(page.guildNumber(i % 16) == i % 6 && Lanes.get(page.liveLanes(), i % 16) == 1, "a lane was harmed");
            potl[i] = uint16(page.potl(i % 16));
        }
        return potl;
    }

    function findLane(
        uint16[16] memory counts,
        uint256 rank
    ) external pure returns (uint256 lane, uint256 rest, uint256 sum) {
        uint256 word = 0;
        for (uint256 i = 0; i < 16; ++i) word |= uint256(counts[i]) << (i * 16);
        Search search = Lanes.seek(word, rank);
        lane = search.laneFound();
        rest = search.rankInLane(word, lane);
        sum = Lanes.sum(word);
    }

    function pickTraits(uint256 word) external pure returns (bool, uint256, uint256, uint256) {
        Traits traits = TraitsLibrary.pick(word);
        return (traits.hasTalent(), traits.power(), traits.c(), traits.m());
    }

    function roundTripOutcome(
        DrawResult memory result,
        address holder,
        bool claim
    ) external pure returns (DrawResult memory, address, bool shared, bool claimed) {
        Walk memory walk;
        (walk.ending, walk.rounds, walk.talent, walk.determination) = (
            result.ending,
            result.rounds,
            result.talent,
            result.determination
        );
        (walk.potl.size, walk.revealer, walk.coWinner) = (result.potlCount, result.revealer, result.coWinner);
        Outcome outcome = OutcomeLibrary.pack(walk, result.winner, holder);
        if (claim) outcome = outcome.claimed();
        return (outcome.toResult(result.coWinner), outcome.holder(), outcome.isShared(), outcome.isClaimed());
    }
}

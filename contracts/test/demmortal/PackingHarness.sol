// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BaseDeck} from "../../demmortal/deck/BaseDeck.sol";
import {CardPage} from "../../demmortal/deck/CardPage.sol";
import {Counts} from "../../demmortal/deck/Counts.sol";
import {DrawResult} from "../../demmortal/DemmortalTypes.sol";
import {Outcome} from "../../demmortal/Outcome.sol";
import {Walk} from "../../demmortal/rules/DeckWalk.sol";
import {Traits, TraitsLibrary} from "../../demmortal/rules/Traits.sol";
import {WalkOutcome} from "../../demmortal/WalkOutcome.sol";

/// @notice Opens the packed types, and the assembly around them, to tests.
contract PackingHarness {
    BaseDeck private _deck;

    /// @dev It reaches the pages by plain indexing, and `awardPotl` by its assembly.
    function award(uint16[] memory potl, uint256[] memory ids) external returns (uint16[] memory) {
        for (uint256 i = 0; i < potl.length; ++i) {
            CardPage page = _deck.pages[i / 16].cards.dealt(i % 16, i % 6);
            _deck.pages[i / 16].cards = CardPage.wrap(CardPage.unwrap(page) | (uint256(potl[i]) << ((i % 16) * 16)));
        }
        for (uint256 i = 0; i < ids.length; ++i) _deck.awardPotl(ids[i]);
        for (uint256 i = 0; i < potl.length; ++i) {
            CardPage page = _deck.pages[i / 16].cards;
            require(page.guild(i % 16) == i % 6 && page.live().get(i % 16) == 1, "a card was harmed");
            potl[i] = uint16(page.potl(i % 16));
        }
        return potl;
    }

    function select(
        uint16[16] memory list,
        uint256 rank
    ) external pure returns (uint256 index, uint256 rest, uint256 sum, uint256 sumBefore) {
        Counts counts;
        for (uint256 i = 0; i < 16; ++i) counts = counts.add(i, int256(uint256(list[i])));
        (index, rest) = counts.select(rank);
        (sum, sumBefore) = (counts.sum(), counts.sumBefore(index));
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
        (walk.earnerCount, walk.revealer, walk.coWinner) = (result.potlCount, result.revealer, result.coWinner);
        Outcome outcome = WalkOutcome.pack(walk, result.winner, holder);
        if (claim) outcome = outcome.claimed();
        return (outcome.toResult(result.coWinner), outcome.holder(), outcome.isShared(), outcome.isClaimed());
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Collection} from "../../demmortal/deck/Collection.sol";
import {Counts} from "../../demmortal/deck/Counts.sol";
import {CardInfo, RuleSet} from "../../demmortal/DemmortalTypes.sol";
import {Walk} from "../../demmortal/rules/DeckWalk.sol";
import {Shuffle} from "../../demmortal/rules/LazyShuffle.sol";
import {TraitsLibrary} from "../../demmortal/rules/Traits.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {Tracing, WalkTrace} from "./WalkHarness.sol";

/// @notice The production deck with no tokens around it, so that a whole collection is quick to set up.
contract CollectionHarness is Collection([uint16(5400), 777, 666, 480, 444, 10]) {
    using Tracing for WalkTrace;

    bytes32 private _tracedTraitsKey;

    function deal(bytes32 seed, uint256 lastId) external {
        _deal(seed, lastId);
        _tracedTraitsKey = RandomStream.key(RandomStream.TRAITS, block.chainid, address(this), 0, seed);
    }

    /// @notice The draw round by round, and then the end of the same draw as the production loop plays it.
    function draw(bytes32 key, RuleSet rules) external returns (WalkTrace memory traced, WalkTrace memory played) {
        Shuffle memory shuffle;
        Walk memory walk;
        walk.begin(rules, _deck.size(), shuffle.begin(key, _deck.size()));
        while (walk.place != 0) {
            (uint256 id, uint256 guild) = _deck.cardAt(_deck.live.totals, shuffle.look(walk.place));
            traced.show(walk, id, guild, TraitsLibrary.pick(RandomStream.word(_tracedTraitsKey, id)));
        }
        traced.finish(walk);
        played.finish(_play(key, rules, _deck.size()));
    }

    /// @notice Five bytes for each card: guild, ability, power, C#, M#.
    function describe(uint256 offset, uint256 count) external view returns (bytes memory cards) {
        cards = new bytes(count * 5);
        for (uint256 i = 0; i < count; ++i) {
            CardInfo memory info = _infoOf(offset + i + 1);
            bytes5 card = bytes5(abi.encodePacked(info.guild, info.ability, info.power, info.c, info.m));
            for (uint256 j = 0; j < 5; ++j) cards[i * 5 + j] = card[j];
        }
    }

    /// @notice A deliberately biased reveal, one byte for each guild: a 13-bit number picks among up to 7,777 cards.
    function biasedGuilds(bytes32 key) external pure returns (bytes memory guilds) {
        guilds = new bytes(7777);
        Counts undealt = Counts.wrap(5400 | (777 << 16) | (666 << 32) | (480 << 48) | (444 << 64) | (10 << 80));
        for (uint256 i = 0; i < guilds.length; ++i) {
            (uint256 guild, ) = undealt.select((RandomStream.word(key, i) % 8192) % (guilds.length - i));
            undealt = undealt.add(guild, -1);
            guilds[i] = bytes1(uint8(guild));
        }
    }
}

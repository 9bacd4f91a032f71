// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {RandomStream} from "../../entropy/RandomStream.sol";

/// @title The rules of a bracket
/// @notice For n players it is a binary tree whose nodes count from 1. Nodes 1 to n - 1 are the matches, and match m
/// seats the winners of nodes 2m and 2m + 1. Nodes n to 2n - 1 are the players. Those who sit one level higher than the
/// others have a bye. docs/randomness.md specifies it to the byte.
/// @dev With at most 256 players, an entry's number is a byte, and the matches' winners are the bits of one word.
library Bracket {
    bytes32 internal constant SEATING = keccak256("fairdeck/1/bracket");
    bytes32 internal constant GAME = keccak256("fairdeck/1/tournament");

    uint256 internal constant MAX_PLACES = 256;
    uint256 internal constant WHOLE_BPS = 10_000;
    /// @dev Matches up to this one are the final, the semi-finals and the quarter-finals.
    uint256 private constant LAST_PAYING_MATCH = 7;

    /// @notice A Fisher-Yates shuffle of the `count` entries whose bits are set in `opened`.
    /// @return seating The entry at node `count + i` is byte i.
    function draw(uint256 opened, uint256 count, bytes32 streamKey) internal pure returns (bytes memory seating) {
        seating = new bytes(count);
        uint256 size = 0;
        for (uint256 entry = 0; size < count; ++entry) {
            if ((opened >> entry) & 1 == 1) seating[size++] = bytes1(uint8(entry));
        }
        for (uint256 i = 0; i + 1 < count; ++i) {
            uint256 j = i + (RandomStream.word(streamKey, i) % (count - i));
            (seating[i], seating[j]) = (seating[j], seating[i]);
        }
    }

    /// @notice The entry that won a node. All matches below the node must have been played.
    function entryAt(bytes memory seating, uint256 results, uint256 node) internal pure returns (uint256) {
        while (node < seating.length) node = 2 * node + winningSeat(results, node);
        return uint8(seating[node - seating.length]);
    }

    function loserOf(bytes memory seating, uint256 results, uint256 matchId) internal pure returns (uint256 entry) {
        return entryAt(seating, results, 2 * matchId + 1 - winningSeat(results, matchId));
    }

    function winningSeat(uint256 results, uint256 matchId) internal pure returns (uint256) {
        return (results >> matchId) & 1;
    }

    /// @notice A unique id for one game of a match, from which its random stream is derived.
    function gameId(uint256 tournamentId, uint256 matchId, uint256 game) internal pure returns (uint256) {
        return (tournamentId << 16) | (matchId << 8) | game;
    }

    /// @notice The loser's prize: an equal part of the share of that round.
    function loserPrize(uint256 pot, uint16[4] memory shares, uint256 matchId) internal pure returns (uint256) {
        if (matchId > LAST_PAYING_MATCH) return 0;
        uint256 roundsLeft = matchId >= 4 ? 2 : matchId / 2;
        return (pot * shares[roundsLeft + 1]) / (WHOLE_BPS << roundsLeft);
    }

    /// @notice The champion's prize: the pot less all losers' prizes.
    function championPrize(uint256 pot, uint16[4] memory shares, uint256 count) internal pure returns (uint256 prize) {
        prize = pot;
        for (uint256 matchId = 1; matchId < count && matchId <= LAST_PAYING_MATCH; ++matchId) {
            prize -= loserPrize(pot, shares, matchId);
        }
    }
}

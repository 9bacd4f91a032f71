// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Paging} from "../common/Paging.sol";
import {IArena} from "../pepemon/IArena.sol";

/// @title Views of the arena for front ends
/// @notice It has no storage, and reads only what the arena shows to anyone. Call it through `LensCall`.
contract ArenaLens {
    /// @notice Up to `count` challenges, from id `from`. An answer through `LensCall` has room for 85.
    function challenges(
        IArena arena,
        uint256 from,
        uint256 count
    ) external view returns (IArena.ChallengeView[] memory page) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, arena.challengeCount());
        page = new IArena.ChallengeView[](length);
        for (uint256 i = 0; i < length; ++i) page[i] = arena.challenge(first + i);
    }
}

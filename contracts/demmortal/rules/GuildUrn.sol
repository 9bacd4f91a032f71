// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Guild} from "../DemmortalTypes.sol";

/// @notice The guilds that the reveal has not dealt yet.
/// @dev 16 bits for each guild's count, in the order of `Guild` from the lowest bit.
type GuildUrn is uint96;

using GuildUrnLibrary for GuildUrn global;

library GuildUrnLibrary {
    function full() internal pure returns (GuildUrn) {
        return GuildUrn.wrap(5400 | (777 << 16) | (666 << 32) | (480 << 48) | (444 << 64) | (10 << 80));
    }

    /// @notice Takes out the `rank`-th of the cards that are left, counting from 0 and from the commonest guild.
    /// @dev `rank` must be below the number of cards left.
    function take(GuildUrn urn, uint256 rank) internal pure returns (Guild, GuildUrn) {
        uint256 counts = GuildUrn.unwrap(urn);
        uint256 shift = 0;
        // Only a count that is at most `rank` is taken from it, and the count that ends the loop is at least 1.
        unchecked {
            for (uint256 left = counts & 0xffff; rank >= left; left = (counts >> shift) & 0xffff) {
                rank -= left;
                shift += 16;
            }
            return (Guild(shift / 16), GuildUrn.wrap(uint96(counts - (1 << shift))));
        }
    }
}

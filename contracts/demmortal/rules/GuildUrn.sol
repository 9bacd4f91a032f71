// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice The guilds that the reveal has not dealt yet.
/// @dev 16 bits for each guild's count, in the order of `Guild` from the lowest bit.
type GuildUrn is uint256;

using GuildUrnLibrary for GuildUrn global;

library GuildUrnLibrary {
    function full() internal pure returns (GuildUrn) {
        return GuildUrn.wrap(5400 | (777 << 16) | (666 << 32) | (480 << 48) | (444 << 64) | (10 << 80));
    }

    /// @notice Takes out the `rank`-th of the cards that are left, counting from 0 and from the commonest guild.
    /// @dev `rank` must be below the number of cards left.
    /// @return guild The number of its `Guild`.
    function take(GuildUrn urn, uint256 rank) internal pure returns (uint256 guild, GuildUrn rest) {
        // Only a count that is at most `rank` is taken from it, and the count that ends the loop is at least 1.
        unchecked {
            for (uint256 counts = GuildUrn.unwrap(urn); rank >= counts & 0xffff; counts >>= 16) {
                rank -= counts & 0xffff;
                ++guild;
            }
            rest = GuildUrn.wrap(GuildUrn.unwrap(urn) - (1 << (guild << 4)));
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title A source of chance: randomness that is committed to before it exists
/// @notice Commit now to a value that does not exist yet, and read it later. A ticket names that value: a block
/// number or a beacon round. A source has no owner, and every game may share one.
/// @dev A game must freeze everything that can affect an outcome when it takes a ticket, and must bind the seed to
/// itself with `RandomStream.key`, because games that take a ticket in the same block get the same seed.
interface IEntropy {
    enum Status {
        /// The seed cannot be read yet.
        Pending,
        /// `keep` returns the seed.
        Ready,
        /// The seed is lost for good. A game may end what waits on it, as `refundsOnExpiry` says.
        Expired
    }

    /// @notice A ticket's seed was stored for good, so it can no longer expire.
    event SeedKept(uint48 indexed ticket, bytes32 seed);

    /// @notice A seed was asked for that does not exist yet, or has not reached the chain.
    error SeedPending(uint48 ticket);
    /// @notice A seed was asked for that is lost for good.
    error SeedExpired(uint48 ticket);

    /// @notice Returns a ticket's seed and stores it for good. Anyone may call it, any number of times.
    function keep(uint48 ticket) external returns (bytes32 seed);

    /// @notice The ticket that a commitment made in this block gets. Nobody can know its seed yet.
    function nextTicket() external view returns (uint48 ticket);

    /// @notice Whether a ticket's seed is still to come, ready or expired.
    function status(uint48 ticket) external view returns (Status);

    /// @notice Whether a game whose seed is lost must end as if it had never been entered. This is true if no player
    /// can make a seed expire by waiting. Otherwise a refund would be a second roll, so the game counts as lost.
    function refundsOnExpiry() external view returns (bool);

    /// @notice The stored seed, or zero if nobody has kept it.
    function keptSeed(uint48 ticket) external view returns (bytes32);

    /// @notice About when a future ticket's seed comes to exist, as a Unix time. For announcements only.
    function expectedTime(uint48 ticket) external view returns (uint256);
}

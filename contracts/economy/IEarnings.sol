// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {IGameCoin} from "./IGameCoin.sol";

/// @title League points earn the in-game coin
/// @notice Each day, `COINS_PER_DAY` is shared among that day's points, up to `MAX_COINS_PER_POINT` for each. More
/// accounts can dilute a day's reward, but cannot raise it. A day runs from midnight to midnight UTC, and a win counts
/// for the day on which it is settled. Coins that nobody earns are never minted, and earned coins never lapse.
///
/// The deployer names the league, once. After that nobody has any power here.
interface IEarnings {
    /// @notice A player's win was counted for a day. Days are numbered from 1 January 1970.
    event PointsCounted(address indexed player, uint256 indexed day, uint256 points);
    /// @notice The coins that a player's points earned on a finished day were minted to `to`.
    event CoinsCollected(address indexed player, uint256 indexed day, address to, uint256 points, uint256 coins);
    /// @notice The deployer named the league, for good.
    event LeagueSet(address indexed league);

    /// @notice The league was to be named a second time, or by someone other than the deployer.
    error LeagueCannotBeSet(address caller);
    /// @notice Someone other than the league reported an entry or a win.
    error CallerIsNotLeague(address caller);
    /// @notice The caller has no points from a finished day.
    error NoCoinsToCollect(address player);

    /// @notice The deployer only, once. Names the league whose points earn coins.
    function setLeague(address newLeague) external;

    /// @notice The league only. Pays the player's finished day, if there is one, and counts `points` for today.
    /// @param points Those of a win, or zero for an entry.
    function recordPlay(address player, uint8 points) external;

    /// @notice Mints to `to` the coins of the caller's finished day.
    function claimCoins(address to) external returns (uint256 coins);

    /// @notice A player's points that are not paid yet. They are all from one day, because playing on a later day pays
    /// out the earlier points.
    /// @return day The day on which they were won. They can be collected once it is over.
    /// @return points Zero if nothing is unpaid.
    /// @return coins What they earn. While their day lasts, other players' wins can still lower it.
    function earningsOf(address player) external view returns (uint256 day, uint256 points, uint256 coins);

    /// @notice The points that all players together have won on a day.
    function pointsOfDay(uint256 day) external view returns (uint256);

    /// @notice The number of the present day.
    function today() external view returns (uint32);

    /// @notice The league whose points earn coins, or zero until it is named.
    function league() external view returns (address);

    /// @notice The coin that points earn.
    function COIN() external view returns (IGameCoin);

    /// @notice The most that all points of one day earn together, in the coin's smallest unit.
    function COINS_PER_DAY() external view returns (uint256);

    /// @notice The most that one point earns, so that a quiet day does not make its few players rich.
    function MAX_COINS_PER_POINT() external view returns (uint256);
}

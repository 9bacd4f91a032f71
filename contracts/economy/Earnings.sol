// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Limits} from "../common/Limits.sol";
import {IEarnings} from "./IEarnings.sol";
import {IGameCoin} from "./IGameCoin.sol";

/// @title League points earn the in-game coin
contract Earnings is IEarnings {
    /// @dev One slot. `day` stays after a payment, so only a player's first win pays for filling the slot.
    struct Unpaid {
        uint32 day;
        uint64 points;
    }

    /// @inheritdoc IEarnings
    IGameCoin public immutable COIN;
    /// @inheritdoc IEarnings
    uint256 public immutable COINS_PER_DAY;
    /// @inheritdoc IEarnings
    uint256 public immutable MAX_COINS_PER_POINT;
    address private immutable DEPLOYER;

    /// @inheritdoc IEarnings
    address public league;
    /// @inheritdoc IEarnings
    mapping(uint256 day => uint256 points) public pointsOfDay;
    mapping(address player => Unpaid) private _unpaid;

    constructor(IGameCoin coin, uint256 coinsPerDay, uint256 maxCoinsPerPoint) {
        Limits.checkContract(address(coin));
        Limits.checkRange("the coins for a day", coinsPerDay, 0, Limits.MAX_AMOUNT);
        Limits.checkRange("the coins for a point", maxCoinsPerPoint, 0, Limits.MAX_AMOUNT);
        COIN = coin;
        COINS_PER_DAY = coinsPerDay;
        MAX_COINS_PER_POINT = maxCoinsPerPoint;
        DEPLOYER = msg.sender;
    }

    /// @inheritdoc IEarnings
    function setLeague(address newLeague) external {
        require(msg.sender == DEPLOYER && league == address(0), LeagueCannotBeSet(msg.sender));
        Limits.checkContract(newLeague);
        league = newLeague;
        emit LeagueSet(newLeague);
    }

    /// @inheritdoc IEarnings
    function recordPlay(address player, uint8 points) external {
        require(msg.sender == league, CallerIsNotLeague(msg.sender));
        Unpaid storage unpaid = _unpaid[player];
        if (_isDue(unpaid)) _pay(player, player);
        if (points == 0) return;

        uint32 day = today();
        (unpaid.day, unpaid.points) = (day, unpaid.points + points);
        pointsOfDay[day] += points;
        emit PointsCounted(player, day, points);
    }

    /// @inheritdoc IEarnings
    function claimCoins(address to) external returns (uint256 coins) {
        require(_isDue(_unpaid[msg.sender]), NoCoinsToCollect(msg.sender));
        return _pay(msg.sender, to);
    }

    /// @inheritdoc IEarnings
    function earningsOf(address player) public view returns (uint256 day, uint256 points, uint256 coins) {
        (day, points) = (_unpaid[player].day, _unpaid[player].points);
        if (points != 0) coins = Math.min(points * MAX_COINS_PER_POINT, (points * COINS_PER_DAY) / pointsOfDay[day]);
    }

    /// @inheritdoc IEarnings
    function today() public view returns (uint32) {
        return uint32(block.timestamp / 1 days);
    }

    /// @dev Minting calls no receiver, so a player cannot make a settlement fail.
    function _pay(address player, address to) private returns (uint256) {
        (uint256 day, uint256 points, uint256 coins) = earningsOf(player);
        _unpaid[player].points = 0;
        emit CoinsCollected(player, day, to, points, coins);
        COIN.mint(to, coins);
        return coins;
    }

    function _isDue(Unpaid storage unpaid) private view returns (bool) {
        return unpaid.points != 0 && unpaid.day < today();
    }
}

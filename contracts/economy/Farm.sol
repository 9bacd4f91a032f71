// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {GameCoin} from "./GameCoin.sol";
import {IFarm} from "./IFarm.sol";
import {IGameCoin} from "./IGameCoin.sol";

/// @title Staked PPDEX earns the in-game coin
contract Farm is IFarm, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    /// @dev `earned` shares a slot with `stake`, and the index starts above zero, so that time alone never fills an
    /// empty slot. Otherwise a gas estimate made in the block of the last change would fall far short in the next.
    struct Position {
        uint112 stake;
        /// Coins earned up to `paidIndex` and not harvested.
        uint144 earned;
        uint256 paidIndex;
    }

    /// @dev With a 96-bit rate, all coins earned in 2^48 seconds fit 144 bits. Neither the index's growth nor a stake
    /// times that growth exceeds those coins times this scale, so no overflow can block `unstake`.
    uint256 private constant INDEX_SCALE = 2 ** 112;

    /// @inheritdoc IFarm
    IERC20 public immutable PPDEX;
    /// @inheritdoc IFarm
    IGameCoin public immutable COIN;
    /// @inheritdoc IFarm
    uint96 public immutable COINS_PER_SECOND;

    /// @inheritdoc IFarm
    uint256 public totalStaked;

    /// @dev Grows by what one unit of staked PPDEX earns, times `INDEX_SCALE`. This is its value at `_indexTime`.
    uint256 private _index = 1;
    uint256 private _indexTime;
    mapping(address account => Position position) private _positions;

    constructor(IERC20 ppdex, uint96 coinsPerSecond, string memory coinName, string memory coinSymbol) {
        require(address(ppdex).code.length > 0, FarmTokenHasNoCode(address(ppdex)));
        require(coinsPerSecond > 0, FarmRateIsZero());
        PPDEX = ppdex;
        COINS_PER_SECOND = coinsPerSecond;
        COIN = new GameCoin(msg.sender, coinName, coinSymbol);
    }

    /// @inheritdoc IFarm
    function stake(uint256 amount) external nonReentrant {
        // The transfer comes before the state change, because only the balance shows how much arrived.
        uint256 held = PPDEX.balanceOf(address(this));
        PPDEX.safeTransferFrom(msg.sender, address(this), amount);
        uint256 arrived = PPDEX.balanceOf(address(this)) - held;
        require(arrived > 0, NothingToStake());

        _accrue(msg.sender).stake += SafeCast.toUint112(arrived);
        totalStaked += arrived;
        emit Staked(msg.sender, arrived);
    }

    /// @inheritdoc IFarm
    function unstake(uint256 amount) external nonReentrant {
        require(amount > 0, NothingToUnstake());
        Position storage position = _accrue(msg.sender);
        require(amount <= position.stake, MoreThanStaked(amount, position.stake));

        position.stake -= uint112(amount);
        totalStaked -= amount;
        emit Unstaked(msg.sender, amount);
        PPDEX.safeTransfer(msg.sender, amount);
    }

    /// @inheritdoc IFarm
    function harvest() external nonReentrant returns (uint256 coins) {
        Position storage position = _accrue(msg.sender);
        coins = position.earned;
        require(coins > 0, NothingToHarvest());

        position.earned = 0;
        emit Harvested(msg.sender, coins);
        COIN.mint(msg.sender, coins);
    }

    /// @inheritdoc IFarm
    function stakeOf(address account) external view returns (uint256) {
        return _positions[account].stake;
    }

    /// @inheritdoc IFarm
    function earned(address account) external view returns (uint256) {
        return _earnedAt(_positions[account], _currentIndex());
    }

    /// @dev Accrues the account's earnings up to now. It must run before any stake changes.
    function _accrue(address account) private returns (Position storage position) {
        uint256 index = _currentIndex();
        _index = index;
        _indexTime = block.timestamp;

        position = _positions[account];
        position.earned = uint144(_earnedAt(position, index));
        position.paidIndex = index;
    }

    function _currentIndex() private view returns (uint256) {
        if (totalStaked == 0) return _index;
        return _index + ((block.timestamp - _indexTime) * COINS_PER_SECOND * INDEX_SCALE) / totalStaked;
    }

    function _earnedAt(Position storage position, uint256 index) private view returns (uint256) {
        return position.earned + (position.stake * (index - position.paidIndex)) / INDEX_SCALE;
    }
}

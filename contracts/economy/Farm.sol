// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {GameCoin} from "./GameCoin.sol";

/// @title Staked PPDEX earns the in-game coin
/// @notice A fixed number of coins a second is shared among the stakers by stake. Seconds in which nothing is staked
/// earn nobody anything. There is no owner, lock-up, fee or pause.
/// @dev PPDEX may return no value, or take a fee out of a transfer. Its balances must not shrink by themselves.
contract Farm is ReentrancyGuardTransient {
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

    /// @notice The token that is staked.
    IERC20 public immutable PPDEX;
    /// @notice The coin that stakes earn. The farm created it, and is its only minter.
    GameCoin public immutable COIN;
    /// @notice What all stakers together earn in a second, in the coin's smallest unit.
    uint96 public immutable COINS_PER_SECOND;

    /// @notice The sum of all stakes now.
    uint256 public totalStaked;

    /// @dev Grows by what one unit of staked PPDEX earns, times `INDEX_SCALE`. This is its value at `_indexTime`.
    uint256 private _index = 1;
    uint256 private _indexTime;
    mapping(address account => Position position) private _positions;

    /// @notice An account added to its stake.
    /// @param amount What arrived, which is less than was sent if PPDEX takes a fee.
    event Staked(address indexed account, uint256 amount);
    /// @notice An account took back some or all of its stake.
    event Unstaked(address indexed account, uint256 amount);
    /// @notice An account's earnings were minted to it.
    event Harvested(address indexed account, uint256 coins);

    /// @notice The token that the deployment names has no code.
    error FarmTokenHasNoCode(address token);
    /// @notice The deployment would pay no coins.
    error FarmRateIsZero();
    /// @notice The amount to stake is zero, or none of it arrived.
    error NothingToStake();
    /// @notice The amount to take back is zero.
    error NothingToUnstake();
    /// @notice The caller has earned nothing since their last harvest.
    error NothingToHarvest();
    /// @notice The amount to take back is more than the caller's stake.
    error MoreThanStaked(uint256 amount, uint256 staked);

    constructor(IERC20 ppdex, uint96 coinsPerSecond) {
        require(address(ppdex).code.length > 0, FarmTokenHasNoCode(address(ppdex)));
        require(coinsPerSecond > 0, FarmRateIsZero());
        PPDEX = ppdex;
        COINS_PER_SECOND = coinsPerSecond;
        COIN = new GameCoin();
    }

    /// @notice Stakes approved PPDEX. The stake grows by what arrives.
    function stake(uint256 amount) external nonReentrant {
        // The call out comes first, because only the balance tells what arrived.
        uint256 held = PPDEX.balanceOf(address(this));
        PPDEX.safeTransferFrom(msg.sender, address(this), amount);
        uint256 arrived = PPDEX.balanceOf(address(this)) - held;
        require(arrived > 0, NothingToStake());

        _accrue(msg.sender).stake += SafeCast.toUint112(arrived);
        totalStaked += arrived;
        emit Staked(msg.sender, arrived);
    }

    /// @notice Takes PPDEX back. What it earned stays to be harvested.
    function unstake(uint256 amount) external nonReentrant {
        require(amount > 0, NothingToUnstake());
        Position storage position = _accrue(msg.sender);
        require(amount <= position.stake, MoreThanStaked(amount, position.stake));

        position.stake -= uint112(amount);
        totalStaked -= amount;
        emit Unstaked(msg.sender, amount);
        PPDEX.safeTransfer(msg.sender, amount);
    }

    /// @notice Mints to the caller all that their stake has earned.
    function harvest() external nonReentrant returns (uint256 coins) {
        Position storage position = _accrue(msg.sender);
        coins = position.earned;
        require(coins > 0, NothingToHarvest());

        position.earned = 0;
        emit Harvested(msg.sender, coins);
        COIN.mint(msg.sender, coins);
    }

    /// @notice How much PPDEX an account has staked now.
    function stakeOf(address account) external view returns (uint256) {
        return _positions[account].stake;
    }

    /// @notice What `harvest` would mint now.
    function earned(address account) external view returns (uint256) {
        return _earnedAt(_positions[account], _currentIndex());
    }

    /// @dev Books earnings up to now. It must run before any stake changes.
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

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Farm} from "contracts/economy/Farm.sol";

/// @dev A staker's claim is `earned * INDEX_SCALE + stake * (_index - paidIndex)`. Every call begins with `_accrue`,
/// which leaves the caller's claim at `earned`, so that a change of stake does not move it, and a harvest pays it.
/// By induction, all claims and harvests together are never more than the rate times the time that has passed.
contract Harvests is Farm {
    constructor(IERC20 ppdex, uint96 coinsPerSecond) Farm(ppdex, coinsPerSecond, "", "") {}

    function allClaimsGrowByNoMoreThanTheRate() external view {
        uint256 accrued = (block.timestamp - _indexTime) * COINS_PER_SECOND * INDEX_SCALE;
        assert((_currentIndex() - _index) * totalStaked <= accrued);
    }

    function earningRaisesNoClaim(address staker, uint256 index) external view {
        Position storage position = _positions[staker];
        uint256 claim = uint256(position.earned) * INDEX_SCALE + position.stake * (index - position.paidIndex);
        assert(_earnedAt(position, index) * INDEX_SCALE <= claim);
    }

    function accruingLeavesNothingToCountAgain(address staker) external {
        uint256 index = _currentIndex();
        Position storage position = _accrue(staker);
        assert(_index == index && _indexTime == block.timestamp);
        assert(position.paidIndex == _index);
    }
}

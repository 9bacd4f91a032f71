// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ranking} from "../../pepemon/state/Rankings.sol";

contract RankingHarness {
    Ranking private _ranking;

    function set(uint32[] calldata positions, uint32[] calldata scores) external {
        for (uint256 i = 0; i < positions.length; ++i) _ranking.set(positions[i], scores[i]);
    }

    function best(uint256 count) external view returns (uint256[] memory positions, uint256 found) {
        return _ranking.best(count);
    }
}

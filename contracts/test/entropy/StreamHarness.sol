// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {RandomStream} from "../../entropy/RandomStream.sol";

contract StreamHarness {
    function domains() external pure returns (bytes32[5] memory) {
        return [RandomStream.GUILDS, RandomStream.TRAITS, RandomStream.DRAW, RandomStream.BATTLE, RandomStream.PACK];
    }

    function word(
        bytes32 domain,
        uint256 chainId,
        address game,
        uint256 id,
        bytes32 seed,
        uint256 index
    ) external pure returns (uint256) {
        return RandomStream.word(RandomStream.key(domain, chainId, game, id, seed), index);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {IEntropy} from "./IEntropy.sol";

/// @title Chance from the hash of a future block
/// @notice A ticket is a block number, and its seed is that block's hash. This protects players from the operator
/// and from each other, but not from whoever builds that block.
interface IBlockHashEntropy is IEntropy {
    /// @notice The deployment gave a delay of no blocks.
    error DelayIsZero();
    /// @notice The deployment is on an Arbitrum chain, whose `blockhash` anyone can predict.
    error BlockHashIsNotRandomOnArbitrum(uint256 chainId);

    /// @notice How many blocks after a commitment the deciding block comes.
    function DELAY_BLOCKS() external view returns (uint32);

    /// @notice The chain's usual time between blocks. Only `expectedTime` uses it.
    function BLOCK_MILLISECONDS() external view returns (uint64);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {BlockHashSource} from "./BlockHashSource.sol";

/// @title A `BlockHashSource` for a chain whose blocks take whole seconds
contract BlockHashEntropy is BlockHashSource {
    /// @notice The chain's usual time between blocks.
    uint32 public immutable BLOCK_SECONDS;

    constructor(uint32 delayBlocks, uint32 blockSeconds) BlockHashSource(delayBlocks, uint64(blockSeconds) * 1000) {
        BLOCK_SECONDS = blockSeconds;
    }

    /// @dev This constructor was released with no such limits, and programs may rely on that.
    // solhint-disable-next-line no-empty-blocks
    function _checkTerms(uint256, uint256) internal pure override {}
}

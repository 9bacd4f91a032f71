// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @title The block number under which an RPC serves this transaction's logs
library LogBlocks {
    /// @dev Every Arbitrum chain has code at the address of its ArbSys precompile.
    address private constant ARB_SYS = address(100);

    /// @notice On Arbitrum `block.number` is the parent chain's.
    function current() internal view returns (uint48) {
        if (ARB_SYS.code.length == 0) return uint48(block.number);
        return abi.decode(Address.functionStaticCall(ARB_SYS, abi.encodeWithSignature("arbBlockNumber()")), (uint48));
    }
}

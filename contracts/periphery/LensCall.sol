// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Create2} from "@openzeppelin/contracts/utils/Create2.sol";

/// @title Calls a lens that is deployed nowhere
/// @notice Give its creation code to `eth_call`, with no `to`. The lens exists for that call alone, so a new view
/// needs no transaction, and works on deployments that are older than it.
/// @dev The node takes the answer for the code of a new contract, and charges for each byte. So it must be at most
/// 24,576 bytes and must not start with 0xef: keep a lens's pages small.
contract LensCall {
    constructor(bytes memory lensCode, bytes memory request) {
        // Not a static call, so that a lens can try what a call would do. `eth_call` keeps nothing.
        // solhint-disable-next-line avoid-low-level-calls
        (bool answered, bytes memory answer) = Create2.deploy(0, 0, lensCode).call(request);
        // Solidity has no way for a constructor to return data.
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            if iszero(answered) {
                revert(add(answer, 32), mload(answer))
            }
            return(add(answer, 32), mload(answer))
        }
    }
}

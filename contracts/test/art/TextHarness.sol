// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Text} from "../../art/Text.sol";

contract TextHarness {
    function printable(bytes calldata raw) external pure returns (bytes memory) {
        return bytes(Text.printable(string(raw)));
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Svg} from "../../art/Svg.sol";
import {Text} from "../../art/Text.sol";

contract TextHarness {
    function printable(bytes calldata raw) external pure returns (bytes memory) {
        return bytes(Text.printable(string(raw)));
    }

    function width(string calldata raw) external pure returns (uint256) {
        return Text.width(raw);
    }

    function line(string calldata raw, uint256 y, uint256 size, uint256 room) external pure returns (string memory) {
        return Svg.line(raw, y, size, room);
    }
}

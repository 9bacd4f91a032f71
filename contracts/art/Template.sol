// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DynamicBufferLib} from "solady/src/utils/DynamicBufferLib.sol";
import {LibString} from "solady/src/utils/LibString.sol";

/// @title String templates with the placeholders `$0` to `$5`
/// @dev Only the template is searched, so a `$` in a value stays as it is. Values are not escaped here.
library Template {
    using DynamicBufferLib for DynamicBufferLib.DynamicBuffer;

    function fill(string memory template, string memory a) internal pure returns (string memory) {
        return fill(template, a, "", "");
    }

    function fill(string memory template, string memory a, string memory b) internal pure returns (string memory) {
        return fill(template, a, b, "");
    }

    function fill(
        string memory template,
        string memory a,
        string memory b,
        string memory c
    ) internal pure returns (string memory) {
        return fill(template, [a, b, c, "", "", ""]);
    }

    function fill(string memory template, string[6] memory values) internal pure returns (string memory) {
        DynamicBufferLib.DynamicBuffer memory out;
        uint256 from = 0;
        while (true) {
            uint256 hole = LibString.indexOf(template, "$", from);
            out.p(bytes(LibString.slice(template, from, hole)));
            if (hole == LibString.NOT_FOUND) break;
            out.p(bytes(values[uint8(bytes(template)[hole + 1]) - uint8(bytes1("0"))]));
            from = hole + 2;
        }
        return out.s();
    }
}

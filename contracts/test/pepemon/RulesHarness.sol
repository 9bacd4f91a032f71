// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Names} from "../../common/Names.sol";
import {Elo} from "../../pepemon/rules/Elo.sol";
import {PackedNumbers} from "../../pepemon/rules/PackedNumbers.sol";

/// @notice Opens the small pure libraries to tests.
contract RulesHarness {
    /// @notice The gains of `count` ratings, from `lowest` up, against one foe.
    function gains(uint32 lowest, uint32 count, uint32 foeRating) external pure returns (bytes memory points) {
        points = new bytes(count);
        for (uint32 i = 0; i < count; ++i) points[i] = bytes1(Elo.gain(lowest + i, foeRating));
    }

    function checkName(bytes calldata name) external pure returns (bool) {
        Names.check(string(name), 64);
        return true;
    }

    /// @notice Packs and unpacks with the library, and packs byte by byte as well.
    function packNumbers(
        uint256[] calldata numbers,
        uint256 width
    ) external pure returns (bytes memory packed, bytes memory plain, uint256[] memory unpacked) {
        packed = PackedNumbers.create(numbers.length, width);
        // Filled before `packed`, and right behind it in memory, so that a write which spills shows.
        plain = new bytes(numbers.length * width);
        for (uint256 i = 0; i < plain.length; ++i) {
            plain[i] = bytes1(uint8(numbers[i / width] >> (8 * (width - 1 - (i % width)))));
        }
        for (uint256 i = 0; i < numbers.length; ++i) PackedNumbers.append(packed, i, width, numbers[i]);
        unpacked = new uint256[](numbers.length);
        for (uint256 i = 0; i < numbers.length; ++i) unpacked[i] = PackedNumbers.get(packed, i, width);
    }
}

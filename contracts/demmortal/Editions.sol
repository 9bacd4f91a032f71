// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IDemmortalCards} from "./IDemmortalCards.sol";

/// @title The edition of Demmortal Treasure itself
library Editions {
    /// @notice 7,777 cards, sold to everyone at one price, with no reserve.
    function original() internal pure returns (IDemmortalCards.Edition memory edition) {
        edition.guildSizes = [uint16(5400), 777, 666, 480, 444, 10];
    }
}

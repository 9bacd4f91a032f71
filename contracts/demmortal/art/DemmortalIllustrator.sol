// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Guild} from "../DemmortalTypes.sol";
import {Emblems} from "./Emblems.sol";
import {Figures} from "./Figures.sol";

/// @title The figures of `DemmortalRenderer`, which would not fit in its own code
/// @notice Each function returns the right half of a figure, as a fragment of SVG.
contract DemmortalIllustrator {
    /// @notice A mortal of this guild. `look` picks among its variants.
    function mortal(Guild guild, uint256 look) external pure returns (string memory) {
        return Figures.mortal(guild, look);
    }

    /// @notice A God, with the head that `look` picks.
    function god(uint256 look) external pure returns (string memory) {
        return Figures.god(look);
    }

    /// @notice The object that a drop's pieces show.
    function piece(uint256 dropId) external pure returns (string memory) {
        return Emblems.ofPiece(dropId);
    }
}

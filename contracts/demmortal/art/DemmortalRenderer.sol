// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IDemmortalRenderer} from "../IDemmortalRenderer.sol";
import {DemmortalArt} from "./DemmortalArt.sol";
import {DemmortalIllustrator} from "./DemmortalIllustrator.sol";
import {DemmortalToken, Titles} from "./DemmortalToken.sol";

/// @title The art of Demmortal Treasure, under its own name
contract DemmortalRenderer is DemmortalArt {
    constructor(DemmortalIllustrator illustrator) DemmortalArt(illustrator) {}

    /// @inheritdoc IDemmortalRenderer
    function unrevealedURI(uint256 id) external pure returns (string memory) {
        return _unrevealedURI(_titles(), id);
    }

    /// @inheritdoc IDemmortalRenderer
    function cardsContractURI() external pure returns (string memory) {
        return _cardsContractURI(_titles());
    }

    function _titles() internal pure override returns (Titles memory) {
        return DemmortalToken.originalTitles();
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Brand} from "../../art/Brand.sol";
import {IDemmortalRenderer} from "../IDemmortalRenderer.sol";
import {DemmortalArt} from "./DemmortalArt.sol";
import {DemmortalIllustrator} from "./DemmortalIllustrator.sol";
import {DemmortalToken, Titles} from "./DemmortalToken.sol";

/// @title Demmortal's art under an operator's own name and colours
contract BrandedDemmortalRenderer is DemmortalArt {
    /// @dev Written only by the constructor.
    Titles private _ownTitles;

    /// @param piecesName The name of the collection of craft pieces.
    constructor(
        DemmortalIllustrator illustrator,
        Brand memory brand,
        string memory piecesName
    ) DemmortalArt(illustrator) {
        _ownTitles = DemmortalToken.brandedTitles(brand, piecesName);
    }

    /// @inheritdoc IDemmortalRenderer
    function unrevealedURI(uint256 id) external view returns (string memory) {
        return _unrevealedURI(_titles(), id);
    }

    /// @inheritdoc IDemmortalRenderer
    function cardsContractURI() external view returns (string memory) {
        return _cardsContractURI(_titles());
    }

    function _titles() internal view override returns (Titles memory) {
        return _ownTitles;
    }
}

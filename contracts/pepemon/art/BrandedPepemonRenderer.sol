// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Brand, Brands, Look} from "../../art/Brand.sol";
import {PepemonIllustrator} from "./PepemonIllustrator.sol";
import {PepemonRenderer} from "./PepemonRenderer.sol";

/// @title Pepemon's art under an operator's own name and colours
contract BrandedPepemonRenderer is PepemonRenderer {
    /// @dev Written only by the constructor.
    Look private _ownLook;

    constructor(PepemonIllustrator illustrator, Brand memory brand) PepemonRenderer(illustrator) {
        // The frame's other stop keeps the colour of the card's rarity.
        _ownLook = Brands.applyTo(brand, super._look(), "#rim stop+stop", "svg .k");
    }

    function _look() internal view override returns (Look memory) {
        return _ownLook;
    }
}

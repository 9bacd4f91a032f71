// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Brand} from "../../art/Brand.sol";
import {PepemonIllustrator} from "./PepemonIllustrator.sol";
import {PepemonRenderer} from "./PepemonRenderer.sol";
import {PepemonLook, PepemonToken} from "./PepemonToken.sol";

/// @title Pepemon's art under an operator's own name and colours
contract BrandedPepemonRenderer is PepemonRenderer {
    /// @dev Written only by the constructor.
    PepemonLook private _ownLook;

    /// @param creature What the metadata calls one creature.
    constructor(
        PepemonIllustrator illustrator,
        Brand memory brand,
        string memory creature
    ) PepemonRenderer(illustrator) {
        _ownLook = PepemonToken.brandedLook(brand, creature);
    }

    function _look() internal view override returns (PepemonLook memory) {
        return _ownLook;
    }
}

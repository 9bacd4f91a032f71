// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Brand} from "../../art/Brand.sol";
import {CustomRenderer} from "../../art/CustomRenderer.sol";
import {IArtwork} from "../../art/IArtwork.sol";
import {OwnImages} from "../../art/OwnImages.sol";
import {IPepemonRenderer} from "../IPepemonRenderer.sol";
import {Design} from "../PepemonTypes.sol";
import {Palette} from "./Palette.sol";
import {PepemonLook, PepemonToken} from "./PepemonToken.sol";

/// @title Pepemon's cards with an operator's own images
contract CustomPepemonRenderer is IPepemonRenderer, CustomRenderer {
    /// @dev Written only by the constructor.
    PepemonLook private _look;

    /// @param creature What the metadata calls one creature.
    constructor(
        IArtwork artwork,
        address fallbackRenderer,
        Brand memory brand,
        string memory creature
    ) CustomRenderer(artwork, fallbackRenderer) {
        _look = PepemonToken.brandedLook(brand, creature);
    }

    /// @inheritdoc IPepemonRenderer
    function cardURI(uint256 id, uint256 designId, Design calldata design) external view returns (string memory) {
        IArtwork.Image memory image = ARTWORK.imageOf(string.concat("design:", design.name));
        if (_fallsBack(image)) return IPepemonRenderer(FALLBACK).cardURI(id, designId, design);
        string memory scene = string.concat(
            Palette.INKS,
            OwnImages.window(image, "x='-230' y='-190' width='460' height='372'")
        );
        return OwnImages.token(image, PepemonToken.describe(id, designId, design, scene, _look));
    }

    /// @inheritdoc IPepemonRenderer
    function cardsContractURI() external view returns (string memory) {
        IArtwork.Image memory image = ARTWORK.imageOf("collection");
        if (_fallsBack(image)) return IPepemonRenderer(FALLBACK).cardsContractURI();
        return OwnImages.collection(image, _look.cards);
    }
}

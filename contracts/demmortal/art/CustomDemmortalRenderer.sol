// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Brand} from "../../art/Brand.sol";
import {CustomRenderer} from "../../art/CustomRenderer.sol";
import {IArtwork} from "../../art/IArtwork.sol";
import {OwnImages} from "../../art/OwnImages.sol";
import {CardInfo} from "../DemmortalTypes.sol";
import {IDemmortalRenderer} from "../IDemmortalRenderer.sol";
import {DemmortalToken, Titles} from "./DemmortalToken.sol";
import {Lore} from "./Lore.sol";

/// @title Demmortal's cards and craft pieces with an operator's own images
contract CustomDemmortalRenderer is IDemmortalRenderer, CustomRenderer {
    /// @dev Written only by the constructor.
    Titles private _titles;

    /// @param piecesName The name of the collection of craft pieces.
    constructor(
        IArtwork artwork,
        address fallbackRenderer,
        Brand memory brand,
        string memory piecesName
    ) CustomRenderer(artwork, fallbackRenderer) {
        _titles = DemmortalToken.brandedTitles(brand, piecesName);
    }

    /// @inheritdoc IDemmortalRenderer
    function cardURI(uint256 id, CardInfo calldata card) external view returns (string memory) {
        IArtwork.Image memory image = ARTWORK.imageOf(string.concat("guild:", Lore.guildName(card.guild)));
        if (_fallsBack(image)) return IDemmortalRenderer(FALLBACK).cardURI(id, card);
        return OwnImages.token(image, DemmortalToken.card(_titles, id, card, _scene(image)));
    }

    /// @inheritdoc IDemmortalRenderer
    function unrevealedURI(uint256 id) external view returns (string memory) {
        IArtwork.Image memory image = ARTWORK.imageOf("unrevealed");
        if (_fallsBack(image)) return IDemmortalRenderer(FALLBACK).unrevealedURI(id);
        return OwnImages.token(image, DemmortalToken.unrevealed(_titles, id, _scene(image)));
    }

    /// @inheritdoc IDemmortalRenderer
    function pieceURI(uint256 dropId, string calldata dropName, uint256 cardId) external view returns (string memory) {
        IArtwork.Image memory image = ARTWORK.imageOf(string.concat("drop:", dropName));
        if (_fallsBack(image)) return IDemmortalRenderer(FALLBACK).pieceURI(dropId, dropName, cardId);
        return OwnImages.token(image, DemmortalToken.piece(_titles.cards, dropId, dropName, cardId, _scene(image)));
    }

    /// @inheritdoc IDemmortalRenderer
    function cardsContractURI() external view returns (string memory) {
        IArtwork.Image memory image = ARTWORK.imageOf("collection");
        if (_fallsBack(image)) return IDemmortalRenderer(FALLBACK).cardsContractURI();
        return OwnImages.collection(image, _titles.cards);
    }

    /// @inheritdoc IDemmortalRenderer
    function piecesContractURI() external view returns (string memory) {
        IArtwork.Image memory image = ARTWORK.imageOf("collection");
        if (_fallsBack(image)) return IDemmortalRenderer(FALLBACK).piecesContractURI();
        return OwnImages.collection(image, DemmortalToken.piecesLook(_titles));
    }

    function _scene(IArtwork.Image memory image) private pure returns (string memory) {
        return OwnImages.window(image, "x='-224' y='-224' width='448' height='474'");
    }
}

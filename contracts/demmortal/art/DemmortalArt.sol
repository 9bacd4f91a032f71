// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Look} from "../../art/Brand.sol";
import {Metadata} from "../../art/Metadata.sol";
import {Svg} from "../../art/Svg.sol";
import {CardInfo, Guild} from "../DemmortalTypes.sol";
import {IDemmortalRenderer} from "../IDemmortalRenderer.sol";
import {DemmortalIllustrator} from "./DemmortalIllustrator.sol";
import {DemmortalToken, Titles} from "./DemmortalToken.sol";
import {Faces} from "./Faces.sol";

/// @title Metadata of Demmortal cards and craft pieces, made wholly on chain
/// @notice It has no owner, and nothing in it changes: the same arguments give the same metadata for ever.
abstract contract DemmortalArt is IDemmortalRenderer {
    /// @notice Draws the figures, which would not fit in this contract's code.
    DemmortalIllustrator public immutable ILLUSTRATOR;

    /// @notice The deployment gave an illustrator that has no code.
    error NotAContract(address account);

    constructor(DemmortalIllustrator illustrator) {
        require(address(illustrator).code.length != 0, NotAContract(address(illustrator)));
        ILLUSTRATOR = illustrator;
    }

    /// @inheritdoc IDemmortalRenderer
    function cardURI(uint256 id, CardInfo calldata card) external view returns (string memory) {
        string memory scene =
            card.guild == Guild.God
                ? Faces.portrait(id, ILLUSTRATOR.god(id))
                : Faces.mortalScene(id, card.ability, ILLUSTRATOR.mortal(card.guild, id));
        return Metadata.token(DemmortalToken.card(_titles(), id, card, scene));
    }

    /// @inheritdoc IDemmortalRenderer
    function pieceURI(uint256 dropId, string calldata dropName, uint256 cardId) external view returns (string memory) {
        string memory scene = Faces.exhibit(dropId, ILLUSTRATOR.piece(dropId));
        return Metadata.token(DemmortalToken.piece(_titles().cards, dropId, dropName, cardId, scene));
    }

    /// @inheritdoc IDemmortalRenderer
    function piecesContractURI() external view returns (string memory) {
        return _collectionURI(DemmortalToken.piecesLook(_titles()), Faces.piecesLogo(ILLUSTRATOR.piece(0)));
    }

    function _titles() internal view virtual returns (Titles memory);

    function _unrevealedURI(Titles memory titles, uint256 id) internal pure returns (string memory) {
        return Metadata.token(DemmortalToken.unrevealed(titles, id, Faces.gate()));
    }

    function _cardsContractURI(Titles memory titles) internal pure returns (string memory) {
        return _collectionURI(titles.cards, Faces.cardsLogo());
    }

    function _collectionURI(Look memory look, string memory logo) private pure returns (string memory) {
        return Metadata.collection(look, Metadata.picture(Svg.including(logo, look.style)));
    }
}

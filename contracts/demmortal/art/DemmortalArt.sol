// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Look} from "../../art/Brand.sol";
import {Metadata} from "../../art/Metadata.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Text} from "../../art/Text.sol";
import {CardInfo, Guild} from "../DemmortalTypes.sol";
import {IDemmortalRenderer} from "../IDemmortalRenderer.sol";
import {DemmortalIllustrator} from "./DemmortalIllustrator.sol";
import {Faces} from "./Faces.sol";
import {Lore} from "./Lore.sol";

/// @title Metadata of Demmortal cards and craft pieces, made wholly on chain
/// @notice It has no owner, and nothing in it changes: the same arguments give the same metadata for ever.
abstract contract DemmortalArt is IDemmortalRenderer {
    using LibString for uint256;
    using Metadata for string;

    struct Titles {
        Look cards;
        /// What a card's own name starts with.
        string card;
        /// The name of the collection of craft pieces.
        string pieces;
    }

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
        Titles memory titles = _titles();
        string memory traits = Metadata.word("", "Guild", Lore.guildName(card.guild));
        if (card.guild == Guild.God) {
            return _card(titles, id, Lore.gift(card.guild), Faces.god(id, ILLUSTRATOR.god(id)), traits);
        }
        traits = traits.word("Ability", Lore.abilityName(card.ability)).number("Power", card.power);
        traits = traits.number("C#", card.c).number("M#", card.m).number("POTL", card.potl);
        string memory svg = Faces.mortal(id, card, ILLUSTRATOR.mortal(card.guild, id));
        return _card(titles, id, Lore.gift(card.guild), svg, traits);
    }

    /// @inheritdoc IDemmortalRenderer
    function pieceURI(uint256 dropId, string calldata dropName, uint256 cardId) external view returns (string memory) {
        Look memory look = _titles().cards;
        string memory svg = Faces.piece(dropId, dropName, cardId, ILLUSTRATOR.piece(dropId));
        string memory traits = Metadata.word("", "Drop", dropName).number("Drop number", dropId);
        string memory name = Template.fill("$0 #$1", dropName, cardId.toString());
        return
            Metadata.token(
                name,
                Template.fill("A craft piece, forged for one Smith of $0.", Text.forJson(look.name)),
                Svg.including(svg, look.style),
                traits.number("Smith", cardId)
            );
    }

    /// @inheritdoc IDemmortalRenderer
    function piecesContractURI() external view returns (string memory) {
        Titles memory titles = _titles();
        Look memory look = titles.cards;
        look.description = Template.fill(
            "Pieces forged for the Smiths of $0: one of each drop for each Smith.",
            Text.forJson(look.name)
        );
        look.name = titles.pieces;
        return Metadata.collection(look, Svg.including(Faces.piecesLogo(ILLUSTRATOR.piece(0)), look.style));
    }

    function _titles() internal view virtual returns (Titles memory);

    function _originalTitles() internal pure returns (Titles memory titles) {
        titles.cards.name = "Demmortal Treasure";
        titles.cards.description =
            "Every card is a ticket to every draw. The draws, the cards and their art are wholly on chain.";
        (titles.card, titles.pieces) = ("Demmortal", "Demmortal Craft");
    }

    function _unrevealedURI(Titles memory titles, uint256 id) internal pure returns (string memory) {
        return
            _card(
                titles,
                id,
                "Nobody knows this card's guild or traits before the reveal.",
                Faces.back(id, titles.card),
                Metadata.word("", "Guild", "Unrevealed")
            );
    }

    function _cardsContractURI(Titles memory titles) internal pure returns (string memory) {
        return Metadata.collection(titles.cards, Svg.including(Faces.cardsLogo(), titles.cards.style));
    }

    function _card(
        Titles memory titles,
        uint256 id,
        string memory description,
        string memory svg,
        string memory traits
    ) private pure returns (string memory) {
        string memory name = Template.fill("$0 #$1", titles.card, id.toString());
        return Metadata.token(name, description, Svg.including(svg, titles.cards.style), traits);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Brand, Brands, Look} from "../../art/Brand.sol";
import {Metadata, Token} from "../../art/Metadata.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Text} from "../../art/Text.sol";
import {Names} from "../../common/Names.sol";
import {CardInfo, Guild} from "../DemmortalTypes.sol";
import {Faces} from "./Faces.sol";
import {Lore} from "./Lore.sol";

/// @notice The words and colours of a Demmortal game's two collections.
struct Titles {
    Look cards;
    /// What a card's own name starts with.
    string card;
    /// The name of the collection of craft pieces.
    string pieces;
}

/// @title The name, text, attributes and picture of a card or a craft piece, around any illustration
/// @dev `scene` is what the card's arch shows, about the point (0, 0).
library DemmortalToken {
    using LibString for uint256;
    using Metadata for string;

    function card(
        Titles memory titles,
        uint256 id,
        CardInfo calldata info,
        string memory scene
    ) internal pure returns (Token memory) {
        string memory traits = Metadata.word("", "Guild", Lore.guildName(info.guild));
        if (info.guild == Guild.God) return _card(titles, id, Lore.gift(info.guild), Faces.god(id, scene), traits);
        traits = traits.word("Ability", Lore.abilityName(info.ability)).number("Power", info.power);
        traits = traits.number("C#", info.c).number("M#", info.m).number("POTL", info.potl);
        return _card(titles, id, Lore.gift(info.guild), Faces.mortal(id, info, scene), traits);
    }

    function unrevealed(Titles memory titles, uint256 id, string memory scene) internal pure returns (Token memory) {
        return
            _card(
                titles,
                id,
                "Nobody knows this card's guild or traits before the reveal.",
                Faces.back(id, titles.card, scene),
                Metadata.word("", "Guild", "Unrevealed")
            );
    }

    function piece(
        Look memory look,
        uint256 dropId,
        string memory dropName,
        uint256 cardId,
        string memory scene
    ) internal pure returns (Token memory token) {
        token.name = Template.fill("$0 #$1", dropName, cardId.toString());
        token.description = Template.fill("A craft piece, forged for one Smith of $0.", Text.forJson(look.name));
        token.svg = Svg.including(Faces.piece(dropId, dropName, cardId, scene), look.style);
        token.attributes = Metadata.word("", "Drop", dropName).number("Drop number", dropId).number("Smith", cardId);
    }

    function piecesLook(Titles memory titles) internal pure returns (Look memory) {
        Look memory cards = titles.cards;
        string memory description = Template.fill(
            "Pieces forged for the Smiths of $0: one of each drop for each Smith.",
            Text.forJson(cards.name)
        );
        return Look(titles.pieces, description, cards.linkMember, cards.style);
    }

    function originalTitles() internal pure returns (Titles memory titles) {
        titles.cards.name = "Demmortal Treasure";
        titles.cards.description =
            "Every card is a ticket to every draw. The draws, the cards and their art are wholly on chain.";
        (titles.card, titles.pieces) = ("Demmortal", "Demmortal Craft");
    }

    function brandedTitles(Brand memory brand, string memory piecesName) internal pure returns (Titles memory titles) {
        Names.check(piecesName, Names.MAX_COLLECTION_BYTES);
        titles = originalTitles();
        Brands.applyTo(brand, titles.cards, "#gold stop", "svg .k,[fill='#0e0b1e']");
        if (bytes(brand.name).length != 0) titles.card = brand.name;
        titles.pieces = piecesName;
    }

    function _card(
        Titles memory titles,
        uint256 id,
        string memory description,
        string memory svg,
        string memory traits
    ) private pure returns (Token memory) {
        string memory name = Template.fill("$0 #$1", titles.card, id.toString());
        return Token(name, description, Svg.including(svg, titles.cards.style), traits);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Metadata} from "../../art/Metadata.sol";
import {Template} from "../../art/Template.sol";
import {CardInfo, Guild} from "../DemmortalTypes.sol";
import {IDemmortalRenderer} from "../IDemmortalRenderer.sol";
import {DemmortalIllustrator} from "./DemmortalIllustrator.sol";
import {Faces} from "./Faces.sol";
import {Lore} from "./Lore.sol";

/// @title Metadata of Demmortal cards and craft pieces, made wholly on chain
/// @notice It has no owner and no storage: the same arguments give the same metadata for ever.
contract DemmortalRendererCore is IDemmortalRenderer {
    using LibString for uint256;
    using Metadata for string;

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
        string memory traits = Metadata.word("", "Guild", Lore.guildName(card.guild));
        if (card.guild == Guild.God) {
            return Metadata.token(_name(id), Lore.gift(card.guild), Faces.god(id, ILLUSTRATOR.god(id)), traits);
        }
        traits = traits.word("Ability", Lore.abilityName(card.ability)).number("Power", card.power);
        traits = traits.number("C#", card.c).number("M#", card.m).number("POTL", card.potl);
        return
            Metadata.token(
                _name(id),
                Lore.gift(card.guild),
                Faces.mortal(id, card, ILLUSTRATOR.mortal(card.guild, id)),
                traits
            );
    }

    /// @inheritdoc IDemmortalRenderer
    function unrevealedURI(uint256 id) external pure returns (string memory) {
        return
            Metadata.token(
                _name(id),
                "Nobody knows this card's guild or traits before the reveal.",
                Faces.back(id),
                Metadata.word("", "Guild", "Unrevealed")
            );
    }

    /// @inheritdoc IDemmortalRenderer
    function cardsContractURI() external pure returns (string memory) {
        return
            Metadata.collection(
                "Demmortal Treasure",
                "Every card is a ticket to every draw. The draws, the cards and their art are wholly on chain.",
                Faces.cardsLogo()
            );
    }

    /// @inheritdoc IDemmortalRenderer
    function pieceURI(uint256 dropId, string calldata dropName, uint256 cardId) external view returns (string memory) {
        string memory svg = Faces.piece(dropId, dropName, cardId, ILLUSTRATOR.piece(dropId));
        string memory traits = Metadata.word("", "Drop", dropName).number("Drop number", dropId).number(
            "Smith",
            cardId
        );
        return
            Metadata.token(
                Template.fill("$0 #$1", dropName, cardId.toString()),
                "A craft piece, forged for one Smith of Demmortal Treasure.",
                svg,
                traits
            );
    }

    /// @inheritdoc IDemmortalRenderer
    function piecesContractURI() external view returns (string memory) {
        return
            Metadata.collection(
                "Demmortal Craft",
                "Pieces forged for the Smiths of Demmortal Treasure: one of each drop for each Smith.",
                Faces.piecesLogo(ILLUSTRATOR.piece(0))
            );
    }

    function _name(uint256 id) private pure returns (string memory) {
        return Template.fill("Demmortal #$0", id.toString());
    }
}

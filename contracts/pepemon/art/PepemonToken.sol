// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Brand, Brands, Look} from "../../art/Brand.sol";
import {Metadata, Token} from "../../art/Metadata.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Names} from "../../common/Names.sol";
import {Action, Design, Effect, Pepemon} from "../PepemonTypes.sol";
import {ActionPanel} from "./ActionPanel.sol";
import {Layout} from "./Layout.sol";
import {PepemonPanel} from "./PepemonPanel.sol";
import {Wording} from "./Wording.sol";

/// @notice The words and colours of a collection of Pepemon cards.
struct PepemonLook {
    Look cards;
    /// What a creature's `Kind` is.
    string creature;
}

/// @title A card's name, text, attributes and picture, around any illustration
library PepemonToken {
    using Metadata for string;

    uint256 private constant MAX_CREATURE_BYTES = 24;

    /// @param scene A picture about the point (0, 0), with the style of the whole card.
    function describe(
        uint256 id,
        uint256 designId,
        Design calldata design,
        string memory scene,
        PepemonLook memory look
    ) internal pure returns (Token memory token) {
        token.name = id == 0 ? design.name : Template.fill("$0 #$1", design.name, LibString.toString(id));
        string memory text = Metadata.word("", "Design", design.name).number("Design number", designId);
        text = text.word("Rarity", Wording.name(design.rarity));
        if (design.isPepemon) {
            token.attributes = _pepemonTraits(text.word("Kind", look.creature), design.pepemon);
            token.description = Wording.ofPepemon(design.pepemon);
            text = PepemonPanel.draw(design.pepemon);
        } else {
            token.attributes = _actionTraits(text, design.action);
            token.description = Wording.ofAction(design.action);
            text = ActionPanel.draw(design.action);
        }
        token.svg = Svg.including(Layout.card(id, design, scene, text), look.cards.style);
    }

    function originalLook() internal pure returns (PepemonLook memory look) {
        look.cards.name = "Pepemon: Degen Battleground";
        look.cards.description =
            "Pepemon and action cards for automatic duels. The battles, the cards and their art are wholly on chain.";
        look.creature = "Pepemon";
    }

    function brandedLook(Brand memory brand, string memory creature) internal pure returns (PepemonLook memory) {
        Names.check(creature, MAX_CREATURE_BYTES);
        // The frame's other stop keeps the colour of the card's rarity.
        return PepemonLook(Brands.applyTo(brand, originalLook().cards, "#rim stop+stop", "svg .k"), creature);
    }

    function _pepemonTraits(string memory traits, Pepemon calldata stats) private pure returns (string memory) {
        traits = traits.word("Type", Wording.name(stats.element)).number("HP", stats.hp);
        traits = traits.number("Intelligence", stats.intelligence).number("Speed", stats.speed).number(
            "Defense",
            stats.defense
        );
        traits = traits.number("Normal power", stats.normal.power).word(
            "Normal type",
            Wording.name(stats.normal.element)
        );
        return
            traits.number("Strong power", stats.strong.power).word("Strong type", Wording.name(stats.strong.element));
    }

    function _actionTraits(string memory traits, Action calldata action) private pure returns (string memory) {
        traits = traits.word("Kind", Wording.name(action.kind));
        if (action.effect != Effect.None)
            traits = traits.word("Effect", Wording.name(action.effect)).word("Condition", Wording.name(action.when));
        if (Wording.namesType(action.when)) traits = traits.word("Condition type", Wording.name(action.element));
        return action.amount == 0 ? traits : traits.number("Amount", action.amount);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Look} from "../../art/Brand.sol";
import {Metadata} from "../../art/Metadata.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {IPepemonRenderer} from "../IPepemonRenderer.sol";
import {Action, Design, Effect, Pepemon} from "../PepemonTypes.sol";
import {ActionPanel} from "./ActionPanel.sol";
import {Layout} from "./Layout.sol";
import {PepemonIllustrator} from "./PepemonIllustrator.sol";
import {PepemonPanel} from "./PepemonPanel.sol";
import {Scene} from "./Scene.sol";
import {Wording} from "./Wording.sol";

/// @title Metadata of Pepemon and action cards, made wholly on chain
/// @notice It has no owner, and nothing in it changes: the same arguments give the same metadata for ever.
contract PepemonRenderer is IPepemonRenderer {
    using Metadata for string;

    /// @notice Draws the figures, which would not fit in this contract's code.
    PepemonIllustrator public immutable ILLUSTRATOR;

    /// @notice The deployment gave an illustrator that has no code.
    error NotAContract(address account);

    constructor(PepemonIllustrator illustrator) {
        require(address(illustrator).code.length != 0, NotAContract(address(illustrator)));
        ILLUSTRATOR = illustrator;
    }

    /// @inheritdoc IPepemonRenderer
    function cardURI(uint256 id, uint256 designId, Design calldata design) external view returns (string memory) {
        string memory traits = Metadata.word("", "Design", design.name).number("Design number", designId).word(
            "Rarity",
            Wording.name(design.rarity)
        );
        string memory name = id == 0 ? design.name : Template.fill("$0 #$1", design.name, LibString.toString(id));
        string memory panel = design.isPepemon ? PepemonPanel.draw(design.pepemon) : ActionPanel.draw(design.action);
        string memory svg = Layout.card(id, design, Scene.ofDesign(ILLUSTRATOR, designId, design), panel);
        svg = Svg.including(svg, _look().style);
        if (design.isPepemon)
            return Metadata.token(name, Wording.ofPepemon(design.pepemon), svg, _pepemonTraits(traits, design.pepemon));
        return Metadata.token(name, Wording.ofAction(design.action), svg, _actionTraits(traits, design.action));
    }

    /// @inheritdoc IPepemonRenderer
    function cardsContractURI() external view returns (string memory) {
        return Metadata.collection(_look(), Svg.square(Scene.mascot(ILLUSTRATOR)));
    }

    function _look() internal view virtual returns (Look memory look) {
        look.name = "Pepemon: Degen Battleground";
        look.description =
            "Pepemon and action cards for automatic duels. The battles, the cards and their art are wholly on chain.";
    }

    function _pepemonTraits(string memory traits, Pepemon calldata stats) private pure returns (string memory) {
        traits = traits.word("Kind", "Pepemon").word("Type", Wording.name(stats.element)).number("HP", stats.hp);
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

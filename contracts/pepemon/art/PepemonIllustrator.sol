// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Template} from "../../art/Template.sol";
import {Condition, Design, Element, Pepemon, Rarity} from "../PepemonTypes.sol";
import {Creature} from "./Creature.sol";
import {Habitat} from "./Habitat.sol";
import {Palette} from "./Palette.sol";
import {Props} from "./Props.sol";
import {Wording} from "./Wording.sol";

/// @title The illustrations of `PepemonRenderer`, which would not fit in its own code
/// @notice Each function returns a fragment of SVG about the point (0, 0), and the style of the whole card.
contract PepemonIllustrator {
    string private constant INK = "<g stroke='#261a3c' stroke-width='6' stroke-linecap='round'>$0</g>";

    function scene(Design calldata design) external pure returns (string memory) {
        uint256 look = uint256(keccak256(bytes(design.name)));
        return design.isPepemon ? _portrait(design.pepemon, design.rarity, look) : _deed(design, look);
    }

    function mascot() external pure returns (string memory) {
        Pepemon memory stats;
        stats.element = Element.Plant;
        return _portrait(stats, Rarity.Common, 0x0100000100);
    }

    function _portrait(Pepemon memory stats, Rarity rarity, uint256 look) private pure returns (string memory) {
        return
            _staged(
                stats.element,
                look,
                Template.fill(
                    "$0<ellipse class='k' cy='136' rx='150' ry='17' opacity='.3'/>$1",
                    rarity == Rarity.Legendary
                        ? "<g class='l' stroke='#ffe68a' stroke-linecap='round'><circle r='166' stroke-width='4'/><circle r='180' stroke-width='9' stroke-dasharray='0 23.56'/></g>"
                        : "",
                    Template.fill(INK, Creature.draw(stats, rarity >= Rarity.Epic, look))
                )
            );
    }

    /// @dev A small Pepemon beside its weapon or shield. It has the type that the card names, if any.
    function _deed(Design calldata design, uint256 look) private pure returns (string memory) {
        Condition when = design.action.when;
        Pepemon memory actor;
        actor.element =
            when == Condition.FoeType || when == Condition.MoveType ? design.action.element : Element((look >> 48) % 9);
        if (when == Condition.FoeClever) actor.intelligence = 7;
        if (when == Condition.First) actor.speed = type(uint8).max;
        if (when == Condition.StrongMove) actor.hp = type(uint16).max;
        return
            _staged(
                actor.element,
                look,
                Template.fill(
                    INK,
                    Template.fill(
                        "<g transform='translate(84-18)'>$0</g><g transform='translate(-98 40)scale(.68)rotate(-5)'>$1$2</g>",
                        Props.draw(Wording.isOffensive(design.action.kind), design.action.effect, look >> 56),
                        Creature.draw(actor, design.rarity >= Rarity.Epic, look),
                        when == Condition.Wounded
                            ? "<path class='w' stroke-width='4' d='M58-20L68-34 110-4 100 10ZM66 6L56-8 102-32 110-18Z'/>"
                            : ""
                    )
                )
            );
    }

    function _staged(Element element, uint256 look, string memory figures) private pure returns (string memory) {
        return Template.fill("$0$1$2", Palette.style(element, look), Habitat.draw(element), figures);
    }
}

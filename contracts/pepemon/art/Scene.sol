// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Template} from "../../art/Template.sol";
import {Action, Condition, Design, Effect, Element, Pepemon, Rarity} from "../PepemonTypes.sol";
import {Festival} from "./Festival.sol";
import {PepemonIllustrator} from "./PepemonIllustrator.sol";
import {Props} from "./Props.sol";
import {Wording} from "./Wording.sol";

/// @title A card's illustration: who stands where, and with what
/// @dev Each is a fragment of SVG about the point (0, 0), and carries the style of the whole card.
library Scene {
    /// @dev The sprout with wide eyes and a laugh.
    uint256 private constant MASCOT_LOOK = 0x0100000100;
    uint256 private constant FIRST_SET_DESIGNS = 58;

    function ofDesign(
        PepemonIllustrator illustrator,
        uint256 designId,
        Design calldata design
    ) internal pure returns (string memory) {
        uint256 look = uint256(keccak256(bytes(design.name)));
        bool festive = designId > FIRST_SET_DESIGNS;
        string memory scene =
            design.isPepemon
                ? _portrait(illustrator, design.pepemon, design.rarity, look, festive)
                : _deed(illustrator, design.action, design.rarity >= Rarity.Epic, look, festive);
        return design.rarity >= Rarity.Epic ? string.concat(scene, _foil()) : scene;
    }

    function mascot(PepemonIllustrator illustrator) internal pure returns (string memory) {
        Pepemon memory stats;
        stats.element = Element.Plant;
        return _portrait(illustrator, stats, Rarity.Common, MASCOT_LOOK, false);
    }

    function _portrait(
        PepemonIllustrator illustrator,
        Pepemon memory stats,
        Rarity rarity,
        uint256 look,
        bool festive
    ) private pure returns (string memory) {
        // Later Pepemon have more HP, which would make them all stout. So their names pick the body shape instead.
        if (festive) stats.hp = (look >> 80) % 3 == 0 ? type(uint16).max : 0;
        string memory creature = _creature(illustrator, stats, rarity >= Rarity.Epic, look, festive);
        string memory habitat = _habitat(illustrator, stats.element, rarity >= Rarity.Epic, look, festive);
        return
            Template.fill(
                "$0$1<ellipse class='k' cy='136' rx='150' ry='17' opacity='.3'/>$2",
                habitat,
                rarity == Rarity.Legendary ? _halo() : "",
                creature
            );
    }

    /// @dev A small Pepemon beside its weapon or shield. Plain cards differ by their amount, and special ones by their name.
    function _deed(
        PepemonIllustrator illustrator,
        Action memory action,
        bool grand,
        uint256 look,
        bool festive
    ) private pure returns (string memory) {
        uint256 variant = action.effect == Effect.None ? action.amount : look >> 48;
        Pepemon memory actor = _actor(action, variant);
        string[6] memory parts;
        parts[0] = _habitat(illustrator, actor.element, grand, look, festive);
        parts[1] = action.effect == Effect.None ? "" : Props.burst();
        parts[2] = _creature(illustrator, actor, grand, look, festive);
        parts[3] = action.when == Condition.Wounded ? _inked(_plaster()) : "";
        parts[4] = _inked(illustrator.props(Wording.isOffensive(action.kind), action.effect, variant));
        return
            Template.fill(
                "$0<g transform='translate(90-18)'>$1</g><g transform='translate(-98 40)scale(.68)rotate(-5)'>$2$3</g><g transform='translate(90-18)'>$4</g>",
                parts
            );
    }

    function _creature(
        PepemonIllustrator illustrator,
        Pepemon memory stats,
        bool grand,
        uint256 look,
        bool festive
    ) private pure returns (string memory) {
        string memory creature = illustrator.creature(stats, grand, look);
        return _inked(festive ? string.concat(creature, Festival.finery(look >> 96)) : creature);
    }

    function _habitat(
        PepemonIllustrator illustrator,
        Element element,
        bool grand,
        uint256 look,
        bool festive
    ) private pure returns (string memory) {
        string memory habitat = illustrator.habitat(element, grand, look);
        return festive ? string.concat(habitat, Festival.garland(look >> 112)) : habitat;
    }

    /// @dev It has the type that the card names, or else a fierce type to attack and a gentle one to defend.
    /// Its stats only choose its body and what it wears.
    function _actor(Action memory action, uint256 variant) private pure returns (Pepemon memory actor) {
        Element[5] memory cast =
            Wording.isOffensive(action.kind)
                ? [Element.Fire, Element.Poison, Element.Ghost, Element.Electric, Element.Earth]
                : [Element.Air, Element.Normal, Element.Earth, Element.Water, Element.Plant];
        actor.element = Wording.namesType(action.when) ? action.element : cast[variant % cast.length];
        if (action.when == Condition.FoeClever) actor.intelligence = type(uint8).max;
        if (action.when == Condition.First) actor.speed = type(uint8).max;
        if (action.when == Condition.StrongMove) actor.hp = type(uint16).max;
    }

    function _inked(string memory shapes) private pure returns (string memory) {
        return Template.fill("<g stroke='#261a3c' stroke-width='6' stroke-linecap='round'>$0</g>", shapes);
    }

    function _plaster() private pure returns (string memory) {
        return "<path class='w' stroke-width='4' d='M58-20L68-34 110-4 100 10ZM66 6L56-8 102-32 110-18Z'/>";
    }

    function _halo() private pure returns (string memory) {
        return
            "<g stroke='#ffd84a' stroke-linecap='round'><circle r='168' fill='#fff3' stroke-width='5'/><circle class='l' r='182' stroke-width='9' stroke-dasharray='0 23.82'/></g>";
    }

    function _foil() private pure returns (string memory) {
        return
            "<path fill='#fff' opacity='.07' d='M-250 40L0-200H90L-250 126ZM-250 150L116-200H136L-250 170Z'/>"
            "<path id='glint' fill='#fff' d='M196-174Q199-151 220-148Q199-145 196-122Q193-145 172-148Q193-151 196-174Z'/><use href='#glint' x='-400' y='230'/><use href='#glint' transform='scale(.6)' x='70' y='-120'/>";
    }
}

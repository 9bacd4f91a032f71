// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Template} from "../../art/Template.sol";
import {Action, Condition, Effect, Element, Kind, Pepemon, Rarity} from "../PepemonTypes.sol";

/// @title A card's words, made from its data
/// @dev The engine's `designText` produces the same text.
library Wording {
    using LibString for uint256;

    function ofAction(Action calldata action) internal pure returns (string memory) {
        bool offensive = isOffensive(action.kind);
        return
            Template.fill(
                string.concat(_effect(action.effect), _condition(action.when), "."),
                [
                    uint256(action.amount).toString(),
                    offensive ? "attack" : "defense",
                    offensive ? "offense" : "defense",
                    offensive ? "defense" : "offense",
                    _type(action.element),
                    ""
                ]
            );
    }

    function ofPepemon(Pepemon calldata stats) internal pure returns (string memory) {
        return
            string.concat(
                Template.fill(
                    "HP $0, $1 type, intelligence $2, speed $3, defense $4. ",
                    [
                        uint256(stats.hp).toString(),
                        _type(stats.element),
                        uint256(stats.intelligence).toString(),
                        uint256(stats.speed).toString(),
                        uint256(stats.defense).toString(),
                        ""
                    ]
                ),
                Template.fill(
                    "Normal move: $0 $1. ",
                    uint256(stats.normal.power).toString(),
                    _type(stats.normal.element)
                ),
                Template.fill(
                    "Strong move: $0 $1.",
                    uint256(stats.strong.power).toString(),
                    _type(stats.strong.element)
                )
            );
    }

    function isOffensive(Kind kind) internal pure returns (bool) {
        return kind == Kind.Offense || kind == Kind.SpecialOffense;
    }

    function namesType(Condition when) internal pure returns (bool) {
        return when == Condition.FoeType || when == Condition.MoveType;
    }

    function name(Element element) internal pure returns (string memory) {
        return _pick("Normal,Fire,Water,Plant,Electric,Earth,Air,Ghost,Poison", uint256(element));
    }

    function name(Rarity rarity) internal pure returns (string memory) {
        return _pick("Common,Rare,Epic,Legendary", uint256(rarity));
    }

    function name(Kind kind) internal pure returns (string memory) {
        return _pick("Offense,Defense,Special offense,Special defense", uint256(kind));
    }

    function name(Effect effect) internal pure returns (string memory) {
        return _pick("None,Strong,Add,Per card,Double,Sustain,Grow,Pierce", uint256(effect));
    }

    function name(Condition when) internal pure returns (string memory) {
        return _pick("Always,Wounded,First,Foe bare,Foe clever,Foe type,Strong move,Move type", uint256(when));
    }

    function _effect(Effect effect) private pure returns (string memory) {
        return
            _pick(
                "+$0 $1,Use Strong Attack,+$0 $1,+$0 $1 for each plain $2 card you play,Your plain $2 cards count twice,"
                "+$0 $1 until the next shuffle,+$0 $1 for the entire battle,Halve the defense that the foe's cards give",
                uint256(effect)
            );
    }

    function _condition(Condition when) private pure returns (string memory) {
        return
            _pick(
                ","
                " if your HP is half or less,"
                " if you strike first this turn,"
                " if the foe plays no plain $3 card,"
                " if the foe has intelligence 7 or more,"
                " if the foe is $4 type,"
                " if this strike uses the strong move,"
                " if the move in this strike is $4 type",
                uint256(when)
            );
    }

    function _type(Element element) private pure returns (string memory) {
        return LibString.lower(name(element));
    }

    /// @dev One string with commas takes far less code than an array of strings.
    function _pick(string memory list, uint256 index) private pure returns (string memory) {
        return LibString.split(list, ",")[index];
    }
}

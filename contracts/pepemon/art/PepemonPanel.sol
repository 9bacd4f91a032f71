// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Element, Move, Pepemon} from "../PepemonTypes.sol";
import {Palette} from "./Palette.sol";
import {Wording} from "./Wording.sol";

/// @title A Pepemon's type, stats and moves, in their places on the card
library PepemonPanel {
    using LibString for uint256;

    function draw(Pepemon calldata stats) internal pure returns (string memory) {
        return
            string.concat(
                Template.fill(
                    "<g transform='translate(-186 120)'>$0<rect class='k' x='-50' y='24' width='100' height='26' rx='13'/>$1</g>",
                    _token(stats.element),
                    Svg.line(Wording.name(stats.element), 37, 20, 92)
                ),
                Template.fill(
                    "<g transform='translate(0 440)'>$0$1$2$3</g>",
                    [
                        _stat("-174", "HP", stats.hp),
                        _stat("-58", "SPEED", stats.speed),
                        _stat("58", "INT", stats.intelligence),
                        _stat("174", "DEF", stats.defense),
                        "",
                        ""
                    ]
                ),
                _move("560", "Normal", stats.normal),
                _move("614", "Strong", stats.strong)
            );
    }

    function _stat(string memory x, string memory label, uint256 value) private pure returns (string memory) {
        return
            Template.fill(
                "<g transform='translate($0)'><rect x='-56' width='112' height='88' rx='14' stroke='#261a3c' stroke-width='5'/>"
                "<text fill='#6a5a8c' y='28' font-size='22'>$1</text><text class='k' y='73' font-size='46'>$2</text></g>",
                x,
                label,
                value.toString()
            );
    }

    function _move(string memory y, string memory label, Move calldata move) private pure returns (string memory) {
        return
            Template.fill(
                "<g transform='translate(0 $0)'><rect x='-228' y='-25' width='456' height='50' rx='25' fill='#fff2'/><g transform='translate(-203)scale(.85)'>$1</g>"
                "<text x='-168' y='9' font-size='26' text-anchor='start'>$2 <tspan fill='$5' font-size='20'>$3</tspan></text>"
                "<text class='y' x='210' y='15' font-size='42' text-anchor='end'>$4</text></g>",
                [
                    y,
                    _token(move.element),
                    string.concat(label, " move"),
                    Wording.name(move.element),
                    uint256(move.power).toString(),
                    _colour(move.element)
                ]
            );
    }

    function _token(Element element) private pure returns (string memory) {
        return
            Template.fill(
                "<circle r='27' fill='$0' stroke='#261a3c' stroke-width='4'/><path class='k' d='$1'/>",
                _colour(element),
                Palette.sign(element)
            );
    }

    function _colour(Element element) private pure returns (string memory) {
        return Svg.hsl(Palette.hue(element), element == Element.Normal ? 12 : 85, 74);
    }
}

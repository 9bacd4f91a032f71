// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Text} from "../../art/Text.sol";
import {Action, Design, Effect, Element, Move, Pepemon, Rarity} from "../PepemonTypes.sol";
import {Palette} from "./Palette.sol";
import {Wording} from "./Wording.sol";

/// @title The frame and the lettering of a card
library Layout {
    using LibString for uint256;

    uint256 private constant TEXT_ROOM = 430;

    /// @param scene A picture about the point (0, 0).
    /// @param panel What stands between the picture and the foot of the card.
    function card(
        uint256 id,
        Design calldata design,
        string memory scene,
        string memory panel
    ) internal pure returns (string memory) {
        return
            Svg.card(
                Template.fill(
                    "$0<rect x='-250' width='500' height='700' rx='28' fill='url(#rim)'/><rect class='k' x='-238' y='12' width='476' height='676' rx='19'/>"
                    "<clipPath id='in'><rect x='-230' y='84' width='460' height='372' rx='14'/></clipPath><g clip-path='url(#in)'><g transform='translate(0 274)'>$1</g></g>"
                    "<g class='w'>$2$3$4</g>",
                    [
                        _rim(design.rarity),
                        scene,
                        Svg.line(design.name, 49, 44, 450),
                        panel,
                        _foot(id, design.rarity),
                        ""
                    ]
                )
            );
    }

    function pepemonPanel(Pepemon calldata stats) internal pure returns (string memory) {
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

    function actionPanel(Action calldata action) internal pure returns (string memory) {
        return
            Template.fill(
                "<rect x='-230' y='440' width='460' height='200' rx='14' fill='$4'/><g fill='$0' stroke='#261a3c' stroke-width='6'><rect x='-176' y='416' width='352' height='48' rx='24'/>"
                "<circle cx='-174' cy='138' r='56'/></g><text y='450' font-size='28'>$1</text><g transform='translate(-174)'>$2</g><g class='k'>$3</g>",
                [
                    Wording.isOffensive(action.kind) ? "#d8323f" : "#1f68d6",
                    LibString.upper(Wording.name(action.kind)),
                    _headline(action),
                    _paragraph(Wording.ofAction(action)),
                    Wording.isOffensive(action.kind) ? "#fff0e4" : "#e8f4ff",
                    ""
                ]
            );
    }

    function _headline(Action calldata action) private pure returns (string memory) {
        string memory gain = string.concat("+", uint256(action.amount).toString());
        if (action.effect == Effect.PerCard) return string.concat(_large(gain, 126), Svg.line("EACH", 164, 22, 80));
        return
            _large(
                action.effect == Effect.Strong
                    ? "!!"
                    : action.effect == Effect.Double
                        ? "\u00D72"
                        : gain,
                138
            );
    }

    function _large(string memory words, uint256 y) private pure returns (string memory) {
        return Svg.line(words, y, 58, 102);
    }

    /// @dev SVG does not wrap text.
    function _paragraph(string memory text) private pure returns (string memory out) {
        uint256 size = _fontSize(bytes(text).length);
        string[] memory words = LibString.split(text, " ");
        string memory line = words[0];
        uint256 y = 0;
        for (uint256 i = 1; i < words.length; ++i) {
            string memory longer = string.concat(line, " ", words[i]);
            if (Text.width(longer) * size <= TEXT_ROOM * 100) {
                line = longer;
            } else {
                out = string.concat(out, Svg.line(line, y, size, TEXT_ROOM));
                line = words[i];
                y += size + 4;
            }
        }
        return
            Template.fill(
                "<g transform='translate(0 $0)'>$1$2</g>",
                (549 - y / 2).toString(),
                out,
                Svg.line(line, y, size, TEXT_ROOM)
            );
    }

    function _fontSize(uint256 letters) private pure returns (uint256) {
        if (letters <= 20) return 54;
        if (letters <= 40) return 40;
        return
            letters <= 64
                ? 35
                : letters <= 80
                    ? 31
                    : 28;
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

    /// @dev Stone, silver-blue, violet or gold.
    function _rim(Rarity rarity) private pure returns (string memory) {
        uint256 hue = [40, 204, 284, 42][uint256(rarity)];
        uint256 saturation = rarity == Rarity.Common ? 16 : 92;
        return
            Template.fill(
                "<linearGradient id='rim' x2='.3' y2='.3' spreadMethod='reflect'><stop stop-color='$0'/><stop offset='1' stop-color='$1'/></linearGradient><style>.r{fill:$0}</style>",
                Svg.hsl(hue + 8, saturation, 80),
                Svg.hsl(hue, saturation, 54)
            );
    }

    /// @dev The rarity as a word and as one to four gems, and the card's id.
    function _foot(uint256 id, Rarity rarity) private pure returns (string memory) {
        return
            Template.fill(
                "<g class='r' font-size='23'><path d='M-226 664$0'/><text x='$1' y='672' text-anchor='start'>$2</text><text x='224' y='672' text-anchor='end'>$3</text></g>",
                [
                    LibString.repeat("l10-13 10 13-10 13zm23 0", uint256(rarity) + 1),
                    string.concat("-", (196 - uint256(rarity) * 23).toString()),
                    LibString.upper(Wording.name(rarity)),
                    id == 0 ? "" : string.concat("#", id.toString()),
                    "",
                    ""
                ]
            );
    }
}

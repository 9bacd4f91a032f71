// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Text} from "../../art/Text.sol";
import {Action, Effect} from "../PepemonTypes.sol";
import {Wording} from "./Wording.sol";

/// @title An action card's kind, headline and text, in their places on the card
library ActionPanel {
    using LibString for uint256;

    uint256 private constant TEXT_ROOM = 430;

    function draw(Action calldata action) internal pure returns (string memory) {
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
        Effect effect = action.effect;
        if (effect == Effect.Strong) return _large("!!", 138);
        if (effect == Effect.Double) return _large("\u00D72", 138);
        if (effect == Effect.Pierce) return _large("\u00F72", 138);
        string memory gain = string.concat("+", uint256(action.amount).toString());
        if (effect == Effect.None || effect == Effect.Add) return _large(gain, 138);
        string memory how =
            effect == Effect.PerCard
                ? "EACH"
                : effect == Effect.Sustain
                    ? "LASTS"
                    : "GROWS";
        return string.concat(_large(gain, 126), Svg.line(how, 164, 22, 80));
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
}

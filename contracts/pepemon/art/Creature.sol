// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Element, Pepemon} from "../PepemonTypes.sol";
import {Plumage} from "./Plumage.sol";

/// @title A Pepemon, put together from parts
/// @dev The mouth is at (0, 0) and the feet at y = 135. All bodies share the top of the head, so any part fits any body.
library Creature {
    using Template for string;

    uint256 private constant STOUT_HP = 150;
    uint256 private constant SWIFT_SPEED = 80;
    uint256 private constant TOUGH_DEFENSE = 9;
    uint256 private constant CLEVER_INTELLIGENCE = 7;
    string private constant BROW = "M-1-70Q10-70 19-69C22-116 94-116 94-60";

    /// @param grand Whether it wears the rarer plumage of its type.
    /// @param look Any number: it picks the eyes, the mouth and the markings.
    function draw(Pepemon memory stats, bool grand, uint256 look) internal pure returns (string memory) {
        string[6] memory layers;
        layers[0] = _isTadpole(stats) ? _tail() : "";
        layers[1] = Svg.mirrored("body", string.concat(Plumage.back(stats.element, grand), _body(stats, look >> 8)));
        layers[2] = Svg.mirrored("head", _head(stats, look >> 16));
        layers[3] = _mouth((look >> 32) % 5);
        layers[4] = _wear(stats);
        layers[5] = Plumage.crest(stats.element, grand);
        return
            Template.fill(
                "$0$1$2<path class='w n' opacity='.7' d='M-84-78Q-80-98-60-99Q-74-92-84-78Z'/>$3$4$5",
                layers
            );
    }

    function _head(Pepemon memory stats, uint256 look) private pure returns (string memory) {
        bool onePiece = stats.element == Element.Ghost || _isTadpole(stats) || stats.hp >= STOUT_HP;
        return
            Template.fill(
                "$0$1<ellipse class='p n' cx='82' cy='-14' rx='16' ry='11' opacity='.7'/>$2",
                onePiece ? "" : Template.fill("<path class='a' d='$0C126-34 122 12 84 30Q50 44-1 44'/>", BROW),
                _markings(look % 4),
                _eye((look >> 8) % 4)
            );
    }

    function _isTadpole(Pepemon memory stats) private pure returns (bool) {
        return stats.intelligence > CLEVER_INTELLIGENCE && stats.element != Element.Ghost;
    }

    function _tail() private pure returns (string memory) {
        return
            "<path class='b' d='M30 70Q130 100 146 50Q154 20 146-8Q214 40 182 104Q130 160 10 92Z'/><path class='a' d='M50 60Q150 116 166 40Q176 140 20 92Z'/>";
    }

    /// @dev `$0` is the top of the head, and `$1` the plates of a tough belly.
    function _body(Pepemon memory stats, uint256 look) private pure returns (string memory) {
        return
            _build(stats, look).fill(
                BROW,
                stats.defense >= TOUGH_DEFENSE
                    ? "<path class='l' stroke-width='4' opacity='.3' d='M0 76Q18 76 30 71M0 94Q18 94 32 88'/>"
                    : ""
            );
    }

    /// @dev A wisp, a tadpole, a dumpling, a leaper or a sitter.
    function _build(Pepemon memory stats, uint256 look) private pure returns (string memory) {
        if (stats.element == Element.Ghost)
            return
                "<path class='a' d='M108 20Q140 14 150 34Q140 56 110 58'/><path class='a' d='$0C126-30 114 30 118 66Q120 96 132 112Q110 128 92 106Q72 138 48 110Q26 134-1 128'/>"
                "<path class='w n' opacity='.5' d='M0 44Q54 44 56 78Q40 104 0 104Z'/>$1";
        if (_isTadpole(stats))
            return
                "<path class='a' d='$0C130-30 128 42 86 78Q52 104-1 104'/><path class='b n' d='M-9 42Q60 40 74 74Q44 101-9 99Z'/>$1<path class='a' d='M82 44Q60 62 70 74Q90 76 102 56'/>";
        if (stats.hp >= STOUT_HP)
            return
                "<path class='a' d='$0C122-36 144 10 138 58C130 116 70 126-1 126'/><path class='b n' d='M-9 36C50 34 86 56 88 88C70 116 30 122-9 121Z'/>$1"
                "<path class='a' d='M104 38Q78 56 80 76Q100 88 120 62M46 130Q42 106 74 106Q108 106 108 130Q98 140 87 131Q77 140 66 131Q56 140 46 130Z'/>";
        if (stats.speed >= SWIFT_SPEED || look % 3 == 0)
            return
                "<path class='a' d='M14 96V120Q4 136 24 136H64Q78 126 52 117L58 86M54 48Q88 54 110 32Q112 12 124 20Q140 14 138 30Q150 40 134 47Q108 82 60 80'/>"
                "<path class='a' d='M-1 10H54Q80 60 62 98Q44 116-1 116'/><path class='b n' d='M-9 40H24Q56 72 38 98Q22 112-9 110Z'/>$1";
        return
            "<path class='a' d='M50 62C90 22 142 42 132 90Q128 112 104 122H50ZM90 130Q96 108 124 113Q150 113 154 130Q144 139 134 131Q122 140 112 131Q100 139 90 130Z'/>"
            "<path class='a' d='M-1 10H62Q88 70 66 112Q40 126-1 126'/><path class='b n' d='M-9 52Q40 46 42 90Q42 124-9 122Z'/>$1"
            "<path class='a' d='M72 62Q70 92 62 112Q80 118 76 130Q68 138 60 131Q51 140 43 131Q32 138 28 129Q27 118 38 112Q40 92 38 76'/>";
    }

    /// @dev Spots, stripes, freckles or a pale chin.
    function _markings(uint256 kind) private pure returns (string memory) {
        return
            [
                "<g class='d n'><circle cy='-52' r='8'/><circle cx='14' cy='-38' r='5'/><circle cx='100' cy='-34' r='6'/></g>",
                "<path class='d n' d='M0-66H8L0-40ZM98-50L107-36 84-34ZM112 0L104 12 88 4Z'/>",
                "<path class='l' stroke-width='4' opacity='.5' d='M72-16h1M83-10h1M90-19h1'/>",
                "<path class='b n' d='M-9-14Q50-16 96 12Q70 41-9 39Z'/>"
            ][kind];
    }

    /// @dev Wide, glossy, keen or lashed.
    function _eye(uint256 kind) private pure returns (string memory) {
        return
            Template.fill(
                [
                    "$0",
                    "<circle class='k' cx='56' cy='-63' r='20'/><g class='w n'><circle cx='50' cy='-72' r='8'/><circle cx='65' cy='-55' r='4'/></g>",
                    "$0<path class='d' stroke-width='5' d='M31-70Q34-92 58-90Q68-89 74-83Z'/>",
                    "$0<path d='M76-78L88-86M81-67L94-70' stroke-width='5'/>"
                ][kind],
                "<circle class='w' cx='56' cy='-63' r='25' stroke-width='5'/><g class='n'><circle class='k' cx='52' cy='-61' r='17'/>"
                "<path class='c' d='M40-55Q52-48 64-55Q52-40 40-55Z'/><circle class='w' cx='47' cy='-68' r='6'/></g>"
            );
    }

    /// @dev A smile, a laugh, a purr, a fanged grin or a tongue.
    function _mouth(uint256 kind) private pure returns (string memory) {
        return
            Template.fill(
                "<path d='M-9-27h1M8-27h1' stroke-width='5'/>$0",
                [
                    "<path class='l' d='M-50-12Q0 24 50-12'/>",
                    "<path class='k' d='M-36-12Q0-4 36-12Q32 26 0 26Q-32 26-36-12Z'/><path class='p n' d='M-20 17Q0-2 20 17Q0 29-20 17Z'/>",
                    "<path class='l' d='M-36-10Q-20 14 0-6Q20 14 36-10'/>",
                    "<path class='w' stroke-width='4' d='M-34-2L-25 15-17 2M34-2L25 15 17 2'/><path class='l' d='M-54-12Q0 16 54-12'/>",
                    "<path class='p' stroke-width='5' d='M4 3Q4 28 20 26Q36 22 30-3'/><path class='l' d='M-46-11Q0 16 46-11'/>"
                ][kind]
            );
    }

    function _wear(Pepemon memory stats) private pure returns (string memory worn) {
        if (stats.intelligence >= CLEVER_INTELLIGENCE) {
            worn =
                "<g fill='#fff3' stroke='#7a4416' stroke-width='5'><circle cx='-55' cy='-61' r='33'/><circle cx='55' cy='-61' r='33'/><path class='l' d='M-22-58Q0-70 22-58'/></g>";
        }
        if (stats.speed >= SWIFT_SPEED && stats.element != Element.Ghost) {
            worn = string.concat(
                worn,
                "<path fill='#f2484f' stroke-width='5' d='M-58 44Q-96 86-150 70L-138 90-152 106Q-84 110-52 56ZM-66 35Q0 52 66 35L64 52Q0 74-64 52Z'/>"
            );
        }
    }
}

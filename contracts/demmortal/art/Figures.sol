// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Guild} from "../DemmortalTypes.sol";

/// @title Busts of mortals and Gods
/// @dev Each is the right half of a figure whose face is at (0, 0). The classes are those of `Scenery.style`.
library Figures {
    using Template for string;

    /// @param look Any number: it picks among the three kinds of Plain mortal.
    function mortal(Guild guild, uint256 look) internal pure returns (string memory) {
        return _dress(guild, look).fill(_shoulders(), _face());
    }

    /// @param look Any number: it picks the hair and the crown.
    function god(uint256 look) internal pure returns (string memory) {
        string memory wing = Svg.fan(
            "w",
            "<g stroke='#fbdf8e' stroke-width='2'><path class='a' d='M0 0Q-14-120 46-208Q62-100 0 0'/><path class='c' d='M0 0Q-4-90 34-150Q44-70 0 0'/></g>"
            "<circle class='g' cx='37' cy='-168' r='4'/>",
            7,
            13
        );
        return
            Template.fill(
                "<circle class='b' cy='-56' r='138' stroke='#fbdf8e' stroke-width='4'/><circle class='l' cy='-56' r='127' stroke-linecap='round' stroke-dasharray='0 12'/>"
                "<g transform='translate(66 128)'>$0</g><path class='w' d='M0-80C58-80 70-30 68 10Q92 40 76 66Q96 100 60 124H0Z'/>"
                "$1<path class='w' d='M36 76L112 110Q152 126 168 250H26Q88 190 36 76Z'/><path class='o' d='M84 130Q96 200 66 250H54Q86 200 84 130ZM120 170Q134 210 128 250H114Z'/>"
                "<path class='g' stroke='#7a4a12' stroke-width='2' d='M104 138Q146 130 172 190Q136 166 112 174ZM62 94Q134 78 164 152Q120 126 92 140Z'/>$2$3$4",
                [wing, _shoulders(), _face(), _godHair(look % 2 == 0), _crown((look / 2) % 5), ""]
            );
    }

    function _shoulders() private pure returns (string memory) {
        return
            "<path class='a' d='M0 84L36 76Q70 100 112 110Q152 126 168 250H0Z'/>"
            "<path class='b' d='M112 140Q132 190 128 250H104Q118 200 112 140ZM0 100H50Q60 170 0 214Z'/>"
            "<path class='c' d='M36 76L72 98Q88 190 26 250H0V214Q62 160 36 76Z'/>"
            "<path class='l' d='M36 78Q62 160 0 214M72 99Q88 190 26 250'/>"
            "<path class='s' d='M0 40H25L29 86Q22 108 0 116Z'/><path class='o' d='M0 40H25L27 62Q16 84 0 88Z'/>";
    }

    function _face() private pure returns (string memory) {
        return
            "<path class='s' d='M0-64C30-64 47-44 47-10C47 28 26 64 0 68Z'/>"
            "<path class='o' d='M47-10C47 28 26 64 0 68Q32 48 33 24Q44 12 47-10ZM0 27L10 20 6-12Q22-26 42-16L40-4Q24 10 10-1L12 21Z'/>"
            "<path fill='#401828' opacity='.6' d='M0 38L5 36 16 41 7 47H0Z'/>"
            "<path class='k' d='M8-4Q22-20 41-10Q28 6 8-4ZM6-16Q24-31 43-19Q24-25 7-12Z'/>"
            "<circle cx='24' cy='-6' r='21' fill='url(#glow)'/><path fill='#fff' d='M13-5Q23-15 35-9Q26 1 13-5Z'/>";
    }

    /// @dev `$0` is where the shoulders go, and `$1` the face.
    function _dress(Guild guild, uint256 look) private pure returns (string memory) {
        if (guild == Guild.Smith) return _smith();
        if (guild == Guild.Enchant) return _enchant();
        if (guild == Guild.Bandit) return _bandit();
        if (guild == Guild.BeastRider) return _beastRider();
        return _plain(look % 3);
    }

    /// @dev A wanderer, a poet or a soldier.
    function _plain(uint256 calling) private pure returns (string memory) {
        if (calling == 0)
            return
                "$0<path class='a' d='M0-116C44-102 80-56 82 4Q88 62 62 94L0 128Z'/>"
                "<path class='k' d='M0-78C36-66 60-30 60 14Q58 68 0 108Z'/>$1"
                "<path class='c' d='M0-116C44-102 80-56 82 4L60 22Q54-32 0-54Z'/><path class='l' d='M0-54Q54-32 60 22Q54 70 0 108'/>";
        if (calling == 1)
            return
                "<path class='h' d='M0-84C60-84 70-20 58 44H0Z'/>$0$1"
                "<path class='r' stroke-width='30' d='M8-56Q52-52 55-6L54 44M10-80Q62-74 68-14'/>"
                "<path class='g' d='M64-14Q84-28 84-52Q64-42 64-14Q40-26 42-46Q62-38 64-14ZM56-44Q74-62 68-86Q52-72 56-44Q32-46 26-64"
                "Q48-64 56-44ZM38-68Q48-90 36-108Q26-90 38-68Q16-62 4-76Q24-84 38-68Z'/>";
        return
            "<path class='a' d='M0-164Q92-162 122-52L66-34 0-60Z'/>"
            "<path fill='none' stroke='#0004' stroke-width='56' stroke-dasharray='3 9' d='M2-134Q72-130 94-44'/>"
            "<path class='d' d='M0-104Q58-102 76-36L56-30 0-60Z'/>$0$1"
            "<path class='g' d='M0-88C40-88 59-56 59-16L64 52 20 92 15 20Q44 10 46-13Q24-26 7-12L6 22 0 28Z'/>"
            "<path class='d' d='M0-38Q30-50 58-32V-24Q30-41 0-28ZM59 0L64 52 20 92Q52 50 59 0Z'/>";
    }

    function _smith() private pure returns (string memory) {
        return
            "<g transform='rotate(38 0 130)'><path class='h' d='M-8-130H8V130H-8Z'/>"
            "<path class='i' d='M-46-122L-36-130H36L46-122V-74L36-66H-36L-46-74Z'/><path class='g' d='M-30-132H-20V-64H-30ZM20-132H30V-64H20Z'/></g>"
            "$0<path class='i' d='M74 100Q150 76 176 160L170 196Q120 184 88 150Z'/><path class='l' d='M84 128Q130 116 174 166M88 150Q120 184 170 196'/>"
            "$1<path class='h' d='M47-10Q70 50 44 84Q30 112 0 126V52Q14 54 20 44Q10 36 0 38V28Q20 22 32 32Q44 18 47-10Z'/>"
            "<path class='o' d='M40 50Q38 84 16 104Q30 80 28 58ZM14 64Q16 90 4 110Z'/>"
            "<path class='i' d='M0-88Q52-84 54-26Q28-40 0-36Z'/><path class='k' d='M0-58Q30-60 52-46L54-32Q28-46 0-44Z'/>"
            "<circle class='g' cx='23' cy='-54' r='19'/><circle class='e' cx='23' cy='-54' r='12' stroke='#221' stroke-width='3'/>";
    }

    function _enchant() private pure returns (string memory) {
        return
            "<path class='b' d='M0-90C70-90 72-10 88 40Q100 90 140 130H0Z'/>$0$1"
            "<path class='w' d='M0-78C52-78 66-30 62 16Q60 50 74 84Q84 130 50 176Q58 130 44 96Q34 70 46 20Q48-30 0-54Z'/>"
            "<path class='o' d='M54-10Q50 50 62 88Q72 126 56 160Q64 120 52 90Q44 60 54-10Z'/>"
            "<path class='l' d='M0-42Q34-44 58-34'/><path class='g' d='M0-74C50-76 68-130 36-162C48-128 30-98 0-98ZM0-56L9-42 0-26Z'/>"
            "<circle class='w' cy='-130' r='17'/><path class='d' d='M146 250L142 60H154L152 250Z'/><path class='g' d='M124 36H172L156 66H140Z'/>"
            "<circle cx='148' r='56' fill='url(#glow)'/><path class='e' d='M148 34C112 24 136-6 146-44Q152-20 162-12C176 8 172 28 148 34Z'/>"
            "<path fill='#fff' d='M148 32C128 24 142 8 148-12C156 6 168 24 148 32Z'/>";
    }

    function _bandit() private pure returns (string memory) {
        return
            "<g transform='rotate(40 0 190)'><path class='i' d='M-10 20H10V180H-10Z'/><path class='k' d='M-7-26H7V20H-7Z'/>"
            "<path class='g' d='M-30 8Q0 22 30 8L24 28H-24ZM0-50L12-34 0-20-12-34Z'/></g>"
            "<path class='h' d='M0-60H54L70 40 54 30 56 66H0Z'/>$0$1"
            "<path class='b' d='M0 8Q26 16 49 6Q56 60 34 84L0 122Z'/><path class='c' d='M0 8Q26 16 49 6L48 20Q24 34 0 26ZM0 62Q26 58 46 40Q32 72 0 76Z'/>"
            "<path class='a' d='M0-104Q46-102 56-52Q90-48 116-30Q60-14 0-30Z'/><path class='k' d='M0-58Q30-62 54-60L57-48Q30-48 0-44Z'/>"
            "<path class='l' d='M0-30Q60-14 116-30'/><path class='w' stroke='#0005' stroke-width='2' d='M48-58Q48-116 124-156Q122-130 102-116L126-120"
            "Q118-96 92-90L110-86Q96-68 74-70Q68-54 48-58Z'/><circle class='g' cx='54' cy='-60' r='9'/>";
    }

    function _beastRider() private pure returns (string memory) {
        return
            "<path fill='none' stroke='#2a1b22' stroke-width='11' stroke-linecap='round' d='M22-84Q30-126 68-136Q96-144 98-172M38-120Q22-146 28-178"
            "M60-134Q54-160 64-190M78-139Q104-124 124-134'/>$0"
            "<path class='i' d='M0-70H60L86-10 76-10 98 36 84 34 108 80 150 104 134 112 166 148 138 146 146 182 112 160 104 190 80 152 62 168 44 96 0 60Z'/>"
            "<path class='o' d='M60 10L84 90 124 130 92 118 96 152 66 118 62 168 44 96Z'/><path class='k' d='M0-50H52L58 40 42 92 24 60Z'/>$1"
            "<path class='e' d='M22 12L44 6 42 13ZM22 22L41 18 38 25Z'/>"
            "<path class='i' d='M0-104L30-100 78-128Q88-90 70-62L78-30 50-22 22-38 12-22H0Z'/><path class='k' d='M48-94L72-112Q74-90 64-76ZM0-42H12L7-28H0Z"
            "M14-60L44-76 38-60Z'/><path class='w' d='M0-96L10-64 20-42 12-42H0ZM24-37L34-32 27-16ZM42-26L50-23 45-8Z'/><path class='g' d='M22-62L39-71 35-63Z'/>";
    }

    function _godHair(bool bearded) private pure returns (string memory) {
        if (bearded)
            return
                "<path class='w' d='M0-76Q56-74 50-4Q72 40 52 70Q56 100 30 114Q24 140 0 152V52Q14 54 20 44Q10 36 0 38V28Q20 22 32 32Q46 14 44-24Q30-52 0-48Z'/>"
                "<path class='o' d='M44 40Q52 70 32 92Q42 68 44 40ZM22 62Q32 96 10 126Q22 96 22 62Z'/>";
        return
            "<path class='w' d='M0-76Q62-74 56 10Q48 50 66 80Q78 120 48 156Q54 120 40 94Q30 64 45 20Q48-30 0-52Z'/>"
            "<path class='o' d='M56-20Q46 50 58 84Q68 112 56 136Q60 110 50 88Q40 56 56-20Z'/><path class='g' d='M52 14L60 34 52 50 44 34Z'/>";
    }

    function _crown(uint256 kind) private pure returns (string memory) {
        return
            Template.fill(
                "<g class='g' stroke='#7a4a12' stroke-width='2'>$0<path d='M0-68Q34-68 56-50L52-32Q30-48 0-46Z'/></g><path class='a' d='M0-76L11-58 0-40Z'/>",
                _crownTop(kind)
            );
    }

    /// @dev Rays, horns, a disc, towers or a trident.
    function _crownTop(uint256 kind) private pure returns (string memory) {
        if (kind == 0) return "<path d='M0-176L12-72 58-154 32-64 104-112 48-54 122-58 52-36 0-50Z'/>";
        if (kind == 1)
            return
                "<path d='M24-66C40-140 136-120 124-46C116-4 66-6 70-40Q80-22 96-38C112-74 66-92 54-46Z'/><path fill='none' d='M48-98L60-68M84-108L80-74M116-84L98-62M122-38L98-42'/>";
        if (kind == 2)
            return
                "<path d='M0-66C76-70 92-130 56-176C68-126 44-90 0-88Z'/><path class='w' d='M0-166A35 35 0 0 1 0-96'/>";
        if (kind == 3)
            return
                "<path d='M0-150L20-106 42-134 50-94 80-112 56-48 0-60Z'/><circle class='w' cx='42' cy='-138' r='8'/><circle class='w' cx='82' cy='-116' r='8'/>";
        return "<path d='M0-184L18-146H7V-94Q36-96 38-128H28L50-162 62-124H52Q52-82 10-78L22-60H0Z'/>";
    }
}

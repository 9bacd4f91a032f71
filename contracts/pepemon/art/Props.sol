// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Effect} from "../PepemonTypes.sol";

/// @title What a Pepemon holds on an action card
library Props {
    /// @notice What shines behind a special card's prop.
    function burst() internal pure returns (string memory) {
        return
            "<path class='y' opacity='.85' d='M0-150L24-84 78-126 68-58 136-60 90-8 144 36 78 44 98 112 36 80 10 146-22 84-80 124-70 54-136 56-90 6-140-42-74-48-88-114-30-84Z'/>"
            "<circle class='w' r='76' opacity='.6'/>";
    }

    /// @notice A plain card's blow or shield. A special card's weapon or shield: two for `Double`, three for `PerCard`,
    /// beside an hourglass for `Sustain`, on a vine for `Grow`, and through a split shield for `Pierce`.
    /// @param look Any number: it picks the shape.
    function draw(bool offensive, Effect effect, uint256 look) internal pure returns (string memory) {
        if (offensive && effect == Effect.None) return _blow(look % 3);
        string memory half =
            effect == Effect.Strong
                ? _mallet()
                : offensive
                    ? _weapon(look % 3)
                    : _shield(look % 3);
        return
            Template.fill(
                "<defs><g id='prop'>$0</g></defs>$1",
                Svg.mirrored("side", half),
                _arrangement(offensive, effect)
            );
    }

    /// @dev A tongue after a fly, a splash or a webbed foot.
    function _blow(uint256 kind) private pure returns (string memory) {
        if (kind == 0)
            return
                "<path class='p' d='M-184 50C-110 96-20 90-24 10C-26-40 0-66 30-70C40-104 92-90 84-56C80-30 44-28 34-46C10-40 0-20 2 12C2 120-130 112-190 62Z'/>"
                "<path class='w' stroke-width='4' d='M100-112Q66-140 90-146Q106-142 100-112Q112-146 128-134Q134-118 100-112'/><circle class='k' cx='100' cy='-106' r='10'/>"
                "<path stroke='#fff' d='M100-56L124-50M86-20L102-2M44-106L36-126'/>";
        if (kind == 1)
            return
                Template.fill(
                    "<g transform='translate(20)'>$0</g>",
                    Svg.mirrored(
                        "side",
                        "<path fill='#5cc8f5' d='M-1-110Q22-108 16-70Q8 10 30-10Q40-80 68-66Q84-52 62-20Q44 30 66 24Q100-10 112 14Q116 32 88 52Q70 70 74 92Q120 100 96 116Q60 128-1 128'/>"
                        "<path class='w n' d='M-8 112Q60 112 62 98Q40 96 40 60Q24 90 8 40H-8Z'/><circle class='w' cx='58' cy='-108' r='12'/><circle class='w' cx='108' cy='-42' r='10'/>"
                    )
                );
        return
            Template.fill(
                "<g transform='translate(16-10)rotate(40)'>$0</g>",
                Svg.mirrored(
                    "side",
                    "<path class='l' stroke='#fff' d='M44 70V130M66 40V90'/><path class='d' d='M-1-90Q30-50 70-66L30 30H-1'/><path class='l' stroke-width='7' d='M0 84Q44 92 0 102Q44 110 0 120Q44 128 0 138'/>"
                    "<path class='a' d='M-1-128C26-128 24-94 10-90L12-24 54-62C50-96 94-100 96-72Q94-52 70-48L36 10Q42 76-1 76'/><path class='b n' d='M-8 6Q22 4 22 32Q22 60-8 58Z'/>"
                )
            );
    }

    function _arrangement(bool offensive, Effect effect) private pure returns (string memory) {
        if (effect == Effect.Double)
            return
                offensive
                    ? "<use href='#prop' transform='rotate(-28)'/><use href='#prop' transform='rotate(28)'/>"
                    : "<use href='#prop' transform='translate(34-34)scale(.8)'/><use href='#prop' transform='translate(-22 30)scale(.8)'/>";
        if (effect == Effect.PerCard)
            return
                "<g transform='scale(.7)'><use href='#prop' transform='rotate(-30 0 150)'/><use href='#prop' transform='rotate(30 0 150)'/><use href='#prop' y='14'/></g>";
        if (effect == Effect.Sustain)
            return
                "<use href='#prop' transform='translate(56-30)rotate(20)scale(.72)'/><g transform='translate(-14 26)rotate(-8)'><path fill='#dff4ff' d='M-46-84Q-50-24-8 0Q-50 24-46 84H46Q50 24 8 0Q50-24 46-84Z'/>"
                "<path class='n' fill='#f5a623' d='M-34-46H34Q22-18 3-6V48L40 80H-40L-3 48V-6Q-22-18-34-46Z'/><path fill='#b5743c' d='M-60-100H60V-82H-60ZM-60 82H60V100H-60Z'/></g>";
        if (effect == Effect.Grow)
            return
                "<path class='l' stroke-width='22' d='M10 130Q-24 84 6 50T4-10'/><path class='l' stroke='#58c05a' stroke-width='11' d='M10 130Q-24 84 6 50T4-10'/>"
                "<path fill='#58c05a' d='M-4 96Q-70 108-84 44Q-16 36-4 96ZM10 66Q30 6 98 22Q82 88 10 66Z'/><path fill='#a5602f' d='M-46 142Q8 96 62 142Z'/><use href='#prop' transform='translate(6-56)scale(.64)'/>";
        if (effect == Effect.Pierce)
            return
                "<g fill='#4d8fe8'><path transform='rotate(-7 0 110)' d='M0-96L-18-50 10-14-14 26 8 62 0 110Q-92 62-84-74Q-40-70 0-96Z'/><path transform='rotate(7 0 110)' d='M0-96L-18-50 10-14-14 26 8 62 0 110Q92 62 84-74Q40-70 0-96Z'/></g>"
                "<use href='#prop' transform='translate(-56 48)rotate(56)scale(.62)'/>";
        return offensive ? "<use href='#prop' transform='rotate(24)'/>" : "<use href='#prop' transform='rotate(8)'/>";
    }

    function _mallet() private pure returns (string memory) {
        return
            "<path fill='#b5743c' d='M-1-40H11V124H-1'/><path fill='#cdd6e6' d='M-1-112H66V-24H-1'/><path class='c' d='M56-122H80Q96-68 80-14H56Q66-68 56-122Z'/><path class='y' d='M-1-96L20-68-1-40M-1 112H16V134H-1'/>";
    }

    /// @dev The right half of a sword, a trident or a bulrush.
    function _weapon(uint256 kind) private pure returns (string memory) {
        return
            [
                "<path fill='#e4ecf8' d='M-1-142L26-104 20 56H-1'/><path stroke='#9fb0d0' d='M0-100V44'/><path class='d' d='M-1 70H11V116H-1'/><path class='y' d='M-1 50H36L54 38Q60 74 30 74H-1M-1 110Q18 110 18 124Q18 138-1 138'/>",
                "<path fill='#b5743c' d='M-1-30H9V138H-1'/><path class='y' d='M-1-146L20-106H9V-52Q36-52 36-84H26L46-124 64-84H54Q56-32 12-32V-16H-1'/><path class='c' d='M-1-14H15V6H-1'/>",
                "<path fill='#58c05a' d='M-1-144H6V138H-1M6 110Q14 40 62 14Q56 80 6 110'/><path fill='#a5602f' d='M-1-122Q30-122 30-90V-14Q30 16-1 16'/><path stroke='#d9975a' d='M15-92V-50'/>"
            ][kind];
    }

    /// @dev The right half of a shield, a lily pad or a shell.
    function _shield(uint256 kind) private pure returns (string memory) {
        return
            [
                "<path fill='#e4ecf8' d='M-1-108Q44-82 88-86C98 20 62 80-1 114'/><path class='c' stroke-width='4' d='M-1-86Q36-66 70-66C74 16 48 62-1 92'/><path class='y' d='M-1-44L14-14 44-10 22 14 26 46-1 30'/>",
                "<path fill='#58c05a' d='M0-30L26-98C126-66 120 100-1 102'/><path stroke='#2b8a48' d='M0 4L62-50M0 4L78 12M0 4L52 66M0 4V80'/><path class='p' stroke-width='4' d='M0 30Q40 28 44-8Q14-8 0 30M0-26Q28 4 0 30'/>",
                "<path fill='#d9975a' d='M-1-106C120-106 120 106-1 106'/><path class='d' stroke-width='5' d='M-1-86C94-86 94 86-1 86'/><path class='l' stroke-width='5' d='M44-62L26-30 40 0 26 30 44 62M40 0H70'/><path class='c' stroke-width='5' d='M-1-42L26-30 40 0 26 30-1 42'/>"
            ][kind];
    }
}

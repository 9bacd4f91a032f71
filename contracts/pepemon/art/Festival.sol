// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title The festival decorations that mark cards from sets after the first
library Festival {
    /// @notice Pennants or lanterns across the sky.
    /// @param look Any number: it picks which.
    function garland(uint256 look) internal pure returns (string memory) {
        return
            string.concat(
                "<g stroke='#261a3c' stroke-width='3'><g id='garland'><path class='l' d='M40-206Q140-116 250-128'/>",
                look % 2 == 0
                    ? "<path class='y' d='M84-172L116-154 84-126ZM184-131L220-127 200-90Z'/><path class='p' d='M130-147L168-135 138-104Z'/>"
                    : "<path d='M120-152V-140M200-128V-116'/><rect class='y' x='103' y='-142' width='34' height='38' rx='15'/><rect class='p' x='183' y='-118' width='34' height='38' rx='15'/>",
                "</g><use href='#garland' transform='scale(-1 1)'/></g>"
            );
    }

    /// @notice A bow tie, a medal, a wreath, a drum, a sash or a balloon, in the coordinates of `Creature`.
    /// @param look Any number: it picks which.
    function finery(uint256 look) internal pure returns (string memory) {
        return
            [
                "<path fill='#7b4fe0' d='M0 58L-42 38V80L42 38V80Z'/><circle class='y' cy='58' r='11'/>",
                "<path fill='#2f7df0' stroke-width='4' d='M-44 42L0 86 44 42H22L0 64-22 42Z'/><circle class='y' cy='92' r='21'/><path d='M0 83V101'/>",
                "<g class='l'><path stroke-width='32' stroke-dasharray='0 26' d='M-66 42Q0 96 68 40'/><path stroke='#ff9ec4' stroke-width='23' stroke-dasharray='0 26' d='M-66 42Q0 96 68 40'/><path stroke='#fff' stroke-width='8' stroke-dasharray='0 26' d='M-66 42Q0 96 68 40'/></g>",
                "<path fill='#f2484f' d='M-46 80V122Q0 146 46 122V80'/><path class='l' stroke='#ffd84a' stroke-width='4' d='M-40 96L-22 124 0 100 22 124 40 96'/><ellipse class='w' cy='80' rx='46' ry='15'/>",
                "<path class='w' stroke-width='5' d='M44 40L66 52Q20 104-48 122L-62 100Q4 84 44 40Z'/><circle fill='#f2484f' stroke-width='4' cx='14' cy='82' r='14'/>",
                "<path class='l' stroke-width='3' d='M-70 76Q-150 60-146-30'/><ellipse fill='#f2484f' cx='-146' cy='-58' rx='28' ry='33'/><path class='l' stroke='#fff' d='M-161-62Q-160-76-149-79'/>"
            ][look % 6];
    }
}

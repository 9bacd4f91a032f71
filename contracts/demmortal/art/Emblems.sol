// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ability, Guild} from "../DemmortalTypes.sol";

/// @title Signs of guilds and abilities, and the shapes of craft pieces
/// @dev Each is centred on (0, 0).
library Emblems {
    /// @notice The right half of a path: wheat, an anvil, three moons, a magnet, a paw or a sun.
    function ofGuild(Guild guild) internal pure returns (string memory) {
        if (guild == Guild.Plain)
            return
                "M0-34Q11-22 0-10ZM2-2Q3-19 19-21Q19-4 2-2ZM2 13Q4-4 22-5Q20 12 2 13ZM2 27Q5 11 23 11Q20 27 2 27ZM0-8H2V34H0Z";
        if (guild == Guild.Smith) return "M0-14H33Q28 0 11 2Q8 14 21 19V25H0ZM0-34L4-26 0-18ZM9-19L13-29 19-27Z";
        if (guild == Guild.Enchant)
            return "M0-14A14 14 0 0 1 0 14ZM34-17A17 17 0 1 0 34 17A21 21 0 0 1 34-17ZM0-32L4-25 0-18ZM0 32L4 25 0 18Z";
        if (guild == Guild.Bandit) return "M0 29A25 25 0 0 0 25 4V-11H10V4A10 10 0 0 1 0 14ZM10-15H25V-26H10Z";
        if (guild == Guild.BeastRider)
            return
                "M0-2C10-2 12 8 19 15C24 28 8 28 0 24ZM9-8C-1-10 2-30 10-29C19-28 19-8 9-8ZM22 6C13 2 20-16 28-13C35-9 31 8 22 6Z";
        return "M0-13A13 13 0 0 1 0 13ZM0-35L6-17H0ZM0 35L6 17H0ZM35 0L17 6V-6ZM25-25L16-8 8-16ZM25 25L16 8 8 16Z";
    }

    /// @notice A path: a star for Talent and a heart for Determination, so that colour is never the only sign.
    function ofAbility(Ability ability) internal pure returns (string memory) {
        if (ability == Ability.Talent) return "M0-17Q4-4 17 0Q4 4 0 17Q-4 4-17 0Q-4-4 0-17Z";
        return "M0 14C-28-4-10-22 0-7C10-22 28-4 0 14Z";
    }

    /// @notice The right half of a craft piece: a sword, an amphora, a shield, a lyre, a chalice or a key.
    function ofPiece(uint256 dropId) internal pure returns (string memory) {
        uint256 kind = dropId % 6;
        if (kind == 1)
            return
                "<path class='w' d='M0-190Q36-130 26-60Q16 10 22 60H0Z'/><path class='e' d='M0-140L6-110 3 50H0Z'/><path class='a' d='M0 80H11V146H0Z'/>"
                "<path class='l' d='M0 102L11 98M0 118L11 114M0 134L11 130'/><path class='g' d='M0 46L24 58Q56 64 76 36Q78 82 24 82L0 96ZM0 138L20 156 0 178Z'/><path class='e' d='M0 56L12 70 0 86Z'/>";
        if (kind == 2)
            return
                "<path class='l' style='stroke-width:11' d='M28-116C100-150 112-80 70-48'/><path class='g' d='M0-150H52V-138Q24-130 28-86C130-60 96 60 22 128Q24 144 54 152V164H0Z'/>"
                "<path class='a' d='M0-44H82Q98 0 72 52H0Z'/><path class='d' d='M0 60H66L62 68H0ZM12 76H24L8 112ZM38 76H50L22 112Z'/><path class='d' d='M0-92H28L44-80H0ZM0 118H32L22 130H0Z'/><path class='e' d='M0-30Q6-2 32 4Q6 10 0 38ZM60-8L68 4 60 16 52 4Z'/>";
        if (kind == 3)
            return
                "<path class='g' d='M0-160Q60-120 124-124C136 20 90 110 0 168Z'/><path class='a' d='M0-138Q54-104 106-104C112 16 74 94 0 144Z'/>"
                "<path class='g' d='M0-96L14-40 60-66 36-20 88-4 36 12 56 60 14 32 0 108Z'/><circle class='e' cy='-4' r='23' stroke='#421' stroke-width='5'/>";
        if (kind == 4)
            return
                "<path stroke='#fff' stroke-width='3' d='M9-104V110M27-104V110'/><path class='a' d='M0-114H96V-100H0Z'/>"
                "<path class='g' d='M0 92C90 90 86 20 56-40C30-100 60-170 106-150Q122-134 104-122C80-146 62-104 82-52C134 50 100 130 24 140L50 164H0Z'/><path class='e' d='M0 98L18 118 0 138Z'/>";
        if (kind == 5)
            return
                "<path class='e' d='M0-186Q14-150 34-140L48-160Q78-120 60-90H0Z'/><path class='g' d='M0-100H104Q104 10 18 38Q10 54 28 66Q8 80 16 112Q30 142 76 150V164H0Z'/>"
                "<path class='a' d='M0-78H102Q98-50 88-34H0Z'/><path class='e' d='M0-74L16-56 0-38ZM54-68L65-56 54-44 43-56Z'/><path class='d' d='M0 30H34L18 42H0ZM0 142H54L76 152H0Z'/>";
        return
            "<path class='w' d='M46-96Q90-150 156-150Q148-122 120-114L144-108Q128-86 100-88L114-76Q84-60 46-76Z'/>"
            "<path class='g' d='M0-176L18-150C80-130 70-50 14-36L26-20 11-8V90H46V110H30V126H46V146H11L0 172Z'/><circle class='a' cy='-94' r='38'/><path class='e' d='M0-122L22-94 0-66Z'/>";
    }
}

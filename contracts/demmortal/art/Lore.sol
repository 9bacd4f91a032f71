// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ability, Guild} from "../DemmortalTypes.sol";

/// @title The words for guilds, their gifts and abilities
library Lore {
    function guildName(Guild guild) internal pure returns (string memory) {
        return ["Plain", "Smith", "Enchant", "Bandit", "Beast Rider", "God"][uint256(guild)];
    }

    function abilityName(Ability ability) internal pure returns (string memory) {
        return ability == Ability.Talent ? "Talent" : "Determination";
    }

    /// @dev True under both rule sets.
    function gift(Guild guild) internal pure returns (string memory) {
        return
            [
                "A mortal with no gift yet. Three POTL move it up a guild.",
                "A Smith gets one piece of every craft drop.",
                "An Enchant's ability counts double.",
                "A Bandit turns the magnets on, and while they are on robs a mortal of another guild who reveals the treasure beside it.",
                "A Beast Rider is in the deck twice: once itself, and once as an illusion.",
                "A God wins the draw as soon as it is played, and is never robbed."
            ][uint256(guild)];
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @dev The mortal guilds are in the order of upgrades.
enum Guild {
    Plain,
    Smith,
    Enchant,
    Bandit,
    BeastRider,
    God
}

enum Ability {
    Talent,
    Determination
}

/// @notice A revealed card. A God's ability, power, c and m are zero.
struct CardInfo {
    Guild guild;
    Ability ability;
    uint8 power;
    uint8 c;
    uint8 m;
    uint16 potl;
}

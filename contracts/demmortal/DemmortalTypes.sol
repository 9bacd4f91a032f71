// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @dev The mortal guilds go from the commonest to the rarest.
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

enum RuleSet {
    Rulebook,
    Advertised
}

enum Ending {
    God,
    Balance,
    Limit
}

/// @notice How a draw's walk ended.
struct DrawResult {
    Ending ending;
    uint8 rounds;
    uint8 talent;
    uint8 determination;
    /// How many cards earned a POTL.
    uint8 potlCount;
    uint16 revealer;
    uint16 winner;
    /// The higher id of two Bandits that share the prize, and otherwise zero.
    uint16 coWinner;
}

uint256 constant MIN_SUPPLY = 10;
uint256 constant MAX_SUPPLY = 10_000;
uint256 constant BASIS_POINTS = 10_000;

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary
}

/// @dev What the rules call a type.
enum Element {
    Normal,
    Fire,
    Water,
    Plant,
    Electric,
    Earth,
    Air,
    Ghost,
    Poison
}

enum Kind {
    Offense,
    Defense,
    SpecialOffense,
    SpecialDefense
}

/// @dev Plain cards have `None`.
enum Effect {
    None,
    Strong,
    Add,
    PerCard,
    Double,
    Sustain,
    Grow,
    Pierce
}

enum Condition {
    Always,
    Wounded,
    First,
    FoeBare,
    FoeClever,
    FoeType,
    StrongMove,
    MoveType
}

struct Move {
    uint8 power;
    Element element;
}

struct Pepemon {
    uint16 hp;
    Element element;
    uint8 intelligence;
    uint8 speed;
    uint8 defense;
    Move normal;
    Move strong;
}

/// @dev A field that the card does not use is zero.
struct Action {
    Kind kind;
    Effect effect;
    uint8 amount;
    Condition when;
    Element element;
}

/// @notice What all copies of a card share. Of `pepemon` and `action`, the one that does not apply is all zero.
struct Design {
    string name;
    Rarity rarity;
    bool isPepemon;
    Pepemon pepemon;
    Action action;
}

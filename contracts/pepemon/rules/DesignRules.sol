// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Names} from "../../common/Names.sol";
import {Action, Condition, Design, Effect, Element, Kind, Pepemon} from "../PepemonTypes.sol";
import {ActionCodes} from "./ActionCode.sol";
import {PepemonStatsLib} from "./PepemonStats.sol";

/// @title Validates card designs
/// @dev The battle relies on these limits: they keep a hand's sums in their fields, and a pile from running out.
library DesignRules {
    uint256 internal constant MAX_NAME_BYTES = 32;
    uint256 internal constant MAX_HP = 500;
    uint256 internal constant MAX_INTELLIGENCE = 8;
    uint256 internal constant MAX_AMOUNT = 63;

    /// @notice A design to add has an HP, intelligence or amount of zero, or above its limit.
    error DesignFieldOutOfRange(string design, string field, uint256 value);
    /// @notice A design to add sets a field that its kind of card does not use.
    error DesignFieldNotUsed(string design, string field);
    /// @notice A special card to add has no effect.
    error SpecialCardNeedsEffect(string design);
    /// @notice A special defense card to add has the effect `strong`.
    error StrongIsForSpecialOffense(string design);
    /// @notice A special defense card to add has the effect `pierce`.
    error PierceIsForSpecialOffense(string design);
    /// @notice A `strong` card to add has a condition on the move, which that card itself decides.
    error StrongCannotDependOnMove(string design);

    function check(Design memory design) internal pure {
        string memory name = design.name;
        Names.check(name, MAX_NAME_BYTES);
        if (design.isPepemon) {
            _checkPepemon(name, design.pepemon);
            require(!ActionCodes.pack(design.action).exists(), DesignFieldNotUsed(name, "action"));
        } else {
            _checkAction(name, design.action);
            require(!PepemonStatsLib.pack(design.pepemon).exists(), DesignFieldNotUsed(name, "pepemon"));
        }
    }

    function _checkPepemon(string memory name, Pepemon memory pepemon) private pure {
        _checkRange(name, "hp", pepemon.hp, MAX_HP);
        _checkRange(name, "intelligence", pepemon.intelligence, MAX_INTELLIGENCE);
    }

    function _checkAction(string memory name, Action memory action) private pure {
        (Effect effect, Condition when) = (action.effect, action.when);
        if (action.kind == Kind.Offense || action.kind == Kind.Defense) {
            require(effect == Effect.None, DesignFieldNotUsed(name, "effect"));
            require(when == Condition.Always, DesignFieldNotUsed(name, "when"));
        } else {
            require(effect != Effect.None, SpecialCardNeedsEffect(name));
        }

        if (effect == Effect.Strong) {
            require(action.kind == Kind.SpecialOffense, StrongIsForSpecialOffense(name));
            require(when != Condition.StrongMove && when != Condition.MoveType, StrongCannotDependOnMove(name));
        }

        require(effect != Effect.Pierce || action.kind == Kind.SpecialOffense, PierceIsForSpecialOffense(name));

        if (effect == Effect.Strong || effect == Effect.Double || effect == Effect.Pierce) {
            require(action.amount == 0, DesignFieldNotUsed(name, "amount"));
        } else {
            _checkRange(name, "amount", action.amount, MAX_AMOUNT);
        }

        bool namesElement = when == Condition.FoeType || when == Condition.MoveType;
        require(namesElement || action.element == Element.Normal, DesignFieldNotUsed(name, "element"));
    }

    function _checkRange(string memory name, string memory field, uint256 value, uint256 max) private pure {
        require(value >= 1 && value <= max, DesignFieldOutOfRange(name, field, value));
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Action, Condition, Effect, Element, Kind} from "../PepemonTypes.sol";
import {PackedNumbers} from "./PackedNumbers.sol";

/// @dev An action card in three bytes. No legal card is zero. From the highest bit:
/// 4 kind | 4 effect | 8 amount | 4 condition | 4 element
type ActionCode is uint24;

using ActionCodes for ActionCode global;

library ActionCodes {
    uint256 internal constant BYTES = 3;

    function pack(Action memory action) internal pure returns (ActionCode) {
        return
            ActionCode.wrap(
                (uint24(action.kind) << 20) |
                    (uint24(action.effect) << 16) |
                    (uint24(action.amount) << 8) |
                    (uint24(action.when) << 4) |
                    uint24(action.element)
            );
    }

    function unpack(ActionCode code) internal pure returns (Action memory) {
        return Action(code.kind(), code.effect(), code.amount(), code.when(), code.element());
    }

    /// @notice The code at `index` in a run of codes.
    function get(bytes memory codes, uint256 index) internal pure returns (ActionCode) {
        return ActionCode.wrap(uint24(PackedNumbers.get(codes, index, BYTES)));
    }

    function exists(ActionCode code) internal pure returns (bool) {
        return ActionCode.unwrap(code) != 0;
    }

    /// @notice Whether it is a `sustain`, `grow` or `pierce` card.
    function isOfSecondHand(ActionCode code) internal pure returns (bool) {
        return (ActionCode.unwrap(code) >> 16) & 0xf >= uint24(Effect.Sustain);
    }

    function kind(ActionCode code) internal pure returns (Kind) {
        return Kind(ActionCode.unwrap(code) >> 20);
    }

    function effect(ActionCode code) internal pure returns (Effect) {
        return Effect((ActionCode.unwrap(code) >> 16) & 0xf);
    }

    function amount(ActionCode code) internal pure returns (uint8) {
        return uint8(ActionCode.unwrap(code) >> 8);
    }

    function when(ActionCode code) internal pure returns (Condition) {
        return Condition((ActionCode.unwrap(code) >> 4) & 0xf);
    }

    function element(ActionCode code) internal pure returns (Element) {
        return Element(ActionCode.unwrap(code) & 0xf);
    }
}

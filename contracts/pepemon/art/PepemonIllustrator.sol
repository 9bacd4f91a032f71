// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Effect, Element, Pepemon} from "../PepemonTypes.sol";
import {Creature} from "./Creature.sol";
import {Habitat} from "./Habitat.sol";
import {Palette} from "./Palette.sol";
import {Props} from "./Props.sol";

/// @title The figures of `PepemonRenderer`, which would not fit in its own code
/// @notice Each function returns a fragment of SVG about the point (0, 0), in the classes of `Palette.style`.
contract PepemonIllustrator {
    /// @notice A Pepemon, shaped by its stats. `grand` is for an epic or legendary design, and `look` picks its face.
    function creature(Pepemon calldata stats, bool grand, uint256 look) external pure returns (string memory) {
        return Creature.draw(stats, grand, look);
    }

    /// @notice The objects that an action card shows for its side and effect.
    function props(bool offensive, Effect effect, uint256 look) external pure returns (string memory) {
        return Props.draw(offensive, effect, look);
    }

    /// @notice The landscape behind a Pepemon of this type.
    function habitat(Element element, bool grand, uint256 look) external pure returns (string memory) {
        return string.concat(Palette.style(element, grand, look), Habitat.draw(element));
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";
import {CardRecords} from "../../common/CardRecords.sol";
import {ICatalogue} from "../ICatalogue.sol";
import {ActionCodes} from "../rules/ActionCode.sol";
import {Loadout} from "../rules/Battle.sol";
import {DESIGN_ID_BYTES, PackedNumbers} from "../rules/PackedNumbers.sol";
import {PepemonStats} from "../rules/PepemonStats.sol";

/// @title Converts a deck's designs to the `Loadout` that a battle takes
library Loadouts {
    /// @dev The caller checks the size of the deck.
    /// @param actionDesignIds Two bytes for each card, in the order of the pile.
    /// @return loadout Fit for a battle only if `misfit` is 0.
    /// @return misfit 1 if the first design is not a Pepemon, 2 + i if card i of the pile is not an action card, and
    /// otherwise 0.
    function ofDesigns(
        ICatalogue catalogue,
        uint16 pepemonDesignId,
        bytes memory actionDesignIds
    ) internal view returns (Loadout memory loadout, uint256 misfit) {
        bytes memory faceDesignIds;
        (loadout.pile, faceDesignIds) = _groupByDesign(actionDesignIds);
        uint80 stats;
        (stats, loadout.faces) = catalogue.packedDesigns(pepemonDesignId, faceDesignIds);
        loadout.stats = PepemonStats.wrap(stats);
        if (!loadout.stats.exists()) return (loadout, 1);
        for (uint256 face = 0; face < faceDesignIds.length / DESIGN_ID_BYTES; ++face) {
            if (ActionCodes.get(loadout.faces, face).exists()) continue;
            return (loadout, 2 + Bytes.indexOf(loadout.pile, bytes1(uint8(face))));
        }
    }

    /// @dev Numbers the designs in the order of their first appearance. Design ids come and go in two bytes each.
    /// @return pile Each card's number.
    /// @return faceDesignIds Each number's design.
    function _groupByDesign(
        bytes memory designIds
    ) private pure returns (bytes memory pile, bytes memory faceDesignIds) {
        pile = new bytes(designIds.length / DESIGN_ID_BYTES);
        // By design id: its number plus 1, or 0 until it appears.
        bytes memory seen = new bytes(CardRecords.MAX_DESIGN_ID + 1);
        (uint256 previous, bytes1 face) = (0, 0);
        for (uint256 i = 0; i < pile.length; ++i) {
            uint256 designId = PackedNumbers.get(designIds, i, DESIGN_ID_BYTES);
            // Copies are often neighbours.
            if (designId != previous) {
                if (seen[designId] == 0) {
                    faceDesignIds = abi.encodePacked(faceDesignIds, uint16(designId));
                    seen[designId] = bytes1(uint8(faceDesignIds.length / DESIGN_ID_BYTES));
                }
                (previous, face) = (designId, bytes1(uint8(seen[designId]) - 1));
            }
            pile[i] = face;
        }
    }
}

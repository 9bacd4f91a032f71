// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ICatalogue} from "../ICatalogue.sol";
import {IFormats} from "../IFormats.sol";
import {ITournaments} from "../ITournaments.sol";
import {Loadout} from "../rules/Battle.sol";
import {DESIGN_ID_BYTES, PackedNumbers} from "../rules/PackedNumbers.sol";
import {DeckVersions} from "../state/DeckVersions.sol";
import {Loadouts} from "../state/Loadouts.sol";

/// @title Decks of lent designs, which need no cards
/// @dev Each is stored as a deck version that holds design ids in place of card ids.
library LentDecks {
    uint256 private constant MIN_ACTIONS = 40;
    uint256 private constant MAX_ACTIONS = 60;

    /// @notice Reverts unless the deck is legal in the format, and uses only the first `designCount` designs.
    function check(
        IFormats formats,
        uint256 formatId,
        uint256 designCount,
        uint256 pepemon,
        uint256[] calldata actions
    ) internal view {
        require(actions.length >= MIN_ACTIONS && actions.length <= MAX_ACTIONS, ITournaments.MalformedSealedDeck());
        uint16[] memory designIds = new uint16[](1 + actions.length);
        for (uint256 i = 0; i < designIds.length; ++i) {
            uint256 designId = i == 0 ? pepemon : actions[i - 1];
            require(designId <= designCount, ITournaments.DesignIsTooNew(designId));
            require(designId != 0 && (i < 2 || designId >= designIds[i - 1]), ITournaments.MalformedSealedDeck());
            designIds[i] = uint16(designId);
        }
        formats.checkDesigns(formatId, designIds);
    }

    /// @notice Stores a deck that has passed `check`. This creates exactly one contract.
    function write(ICatalogue catalogue, address player, uint256 pepemon, uint256[] calldata actions) internal {
        bytes memory pile = PackedNumbers.create(actions.length, DESIGN_ID_BYTES);
        for (uint256 i = 0; i < actions.length; ++i) PackedNumbers.append(pile, i, DESIGN_ID_BYTES, actions[i]);
        (Loadout memory loadout, uint256 misfit) = Loadouts.ofDesigns(catalogue, uint16(pepemon), pile);
        require(misfit == 0, ITournaments.MalformedSealedDeck());
        DeckVersions.write(player, loadout, 0, uint32(pepemon), actions);
    }
}

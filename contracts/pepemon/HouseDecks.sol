// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC5313} from "@openzeppelin/contracts/interfaces/IERC5313.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Names} from "../common/Names.sol";
import {Paging} from "../common/Paging.sol";
import {ICatalogue} from "./ICatalogue.sol";
import {IFormats} from "./IFormats.sol";
import {IHouseDecks} from "./IHouseDecks.sol";
import {ILeague} from "./ILeague.sol";
import {LeagueRules} from "./league/LeagueRules.sol";
import {Loadout} from "./rules/Battle.sol";
import {DeckVersions} from "./state/DeckVersions.sol";
import {Loadouts} from "./state/Loadouts.sol";

/// @title The league's house decks
/// @dev Each is stored as a deck version that has no owner, and that holds design ids in place of card ids.
contract HouseDecks is IHouseDecks {
    uint256 private constant MIN_ACTIONS = 40;
    uint256 private constant MAX_ACTIONS = 60;
    uint256 private constant MAX_NAME_BYTES = 64;

    /// @inheritdoc IHouseDecks
    IFormats public immutable FORMATS;
    /// @inheritdoc IHouseDecks
    ICatalogue public immutable CATALOGUE;

    /// @inheritdoc IHouseDecks
    uint16 public deckCount;
    mapping(uint256 houseDeckId => string name) private _names;

    constructor(IFormats formats) {
        FORMATS = formats;
        CATALOGUE = formats.CATALOGUE();
    }

    /// @inheritdoc IHouseDecks
    function addDeck(
        string calldata name,
        uint16 pepemonDesignId,
        uint256[] calldata actionDesignIds
    ) external returns (uint256) {
        checkOwner(msg.sender);
        Names.check(name, MAX_NAME_BYTES);
        (Loadout memory loadout, uint256 misfit) = Loadouts.ofDesigns(
            CATALOGUE,
            pepemonDesignId,
            _pile(actionDesignIds)
        );
        require(misfit == 0, MalformedHouseDeck());

        uint16 houseDeckId = ++deckCount;
        _names[houseDeckId] = name;
        DeckVersions.write(address(0), loadout, houseDeckId, pepemonDesignId, actionDesignIds);
        emit HouseDeckAdded(houseDeckId, name);
        return houseDeckId;
    }

    /// @inheritdoc IHouseDecks
    function decks(uint256 from, uint256 count) external view returns (HouseDeck[] memory page) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, deckCount);
        page = new HouseDeck[](length);
        for (uint256 i = 0; i < length; ++i) page[i] = deck(first + i);
    }

    /// @inheritdoc IHouseDecks
    function checkSeason(address account, ILeague.Terms calldata terms) external view {
        checkOwner(account);
        LeagueRules.checkHouse(terms);
        for (uint256 i = 0; i < terms.houseDeckIds.length; ++i) {
            FORMATS.checkDesigns(terms.formatId, deck(terms.houseDeckIds[i]).designIds);
        }
    }

    /// @inheritdoc IHouseDecks
    function checkOwner(address account) public view {
        require(account == IERC5313(address(CATALOGUE)).owner(), NotCatalogueOwner(account));
    }

    /// @inheritdoc IHouseDecks
    function deck(uint256 houseDeckId) public view returns (HouseDeck memory) {
        require(houseDeckId >= 1 && houseDeckId <= deckCount, UnknownHouseDeck(houseDeckId));
        (, uint256 pepemon, uint256[] memory actions) = DeckVersions.find(address(this), houseDeckId).contents();
        uint16[] memory designIds = new uint16[](1 + actions.length);
        designIds[0] = uint16(pepemon);
        for (uint256 i = 0; i < actions.length; ++i) designIds[1 + i] = uint16(actions[i]);
        return HouseDeck(houseDeckId, _names[houseDeckId], designIds);
    }

    function _pile(uint256[] calldata designIds) private pure returns (bytes memory packed) {
        require(designIds.length >= MIN_ACTIONS && designIds.length <= MAX_ACTIONS, MalformedHouseDeck());
        // Ids begin at 1, and a pile that began with 0 would play it as the next design.
        require(designIds[0] != 0, MalformedHouseDeck());
        for (uint256 i = 0; i < designIds.length; ++i) {
            require(i == 0 || designIds[i] >= designIds[i - 1], MalformedHouseDeck());
            packed = abi.encodePacked(packed, SafeCast.toUint16(designIds[i]));
        }
    }
}

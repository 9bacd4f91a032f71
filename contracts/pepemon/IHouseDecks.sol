// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {ICatalogue} from "./ICatalogue.sol";
import {IFormats} from "./IFormats.sol";
import {ILeague} from "./ILeague.sol";

/// @title The decks that belong to nobody, which a league's seasons choose from
/// @notice Ids count from 1. The catalogue's owner can add a deck, and nobody can change or remove one.
interface IHouseDecks {
    /// @param designIds The Pepemon, and then the pile in the order in which a battle starts with it.
    struct HouseDeck {
        uint256 id;
        string name;
        uint16[] designIds;
    }

    /// @notice The catalogue's owner added a house deck.
    event HouseDeckAdded(uint256 indexed houseDeckId, string name);

    /// @notice An account that does not own the catalogue tried to add a house deck, or to change the seasons.
    error NotCatalogueOwner(address account);
    /// @notice No house deck has this id.
    error UnknownHouseDeck(uint256 houseDeckId);
    /// @notice A house deck to add is not one Pepemon and 40 to 60 action cards, by ascending design.
    error MalformedHouseDeck();

    /// @notice The catalogue's owner only. Adds a deck under the next id.
    /// @param name 1 to 64 bytes of UTF-8.
    /// @param actionDesignIds One for each card, in ascending order.
    function addDeck(
        string calldata name,
        uint16 pepemonDesignId,
        uint256[] calldata actionDesignIds
    ) external returns (uint256 houseDeckId);

    /// @notice How many house decks there are, which is also the highest id.
    function deckCount() external view returns (uint16);

    /// @notice A house deck's name and designs. Reverts for an unknown id.
    function deck(uint256 houseDeckId) external view returns (HouseDeck memory);

    /// @notice Up to `count` house decks from id `from` on.
    function decks(uint256 from, uint256 count) external view returns (HouseDeck[] memory);

    /// @notice Reverts unless `account` owns the catalogue.
    function checkOwner(address account) external view;

    /// @notice Reverts unless `account` owns the catalogue, and the house decks of `terms` meet the rules of
    /// `ILeague.Terms`.
    function checkSeason(address account, ILeague.Terms calldata terms) external view;

    /// @notice The formats against which decks are checked.
    function FORMATS() external view returns (IFormats);

    /// @notice The designs that decks are made of.
    function CATALOGUE() external view returns (ICatalogue);
}

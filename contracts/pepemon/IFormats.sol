// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {ICatalogue} from "./ICatalogue.sol";
import {IDecks} from "./IDecks.sol";
import {IPepemonCards} from "./IPepemonCards.sol";

/// @title Formats: which designs a deck may hold, and how many copies of each
/// @notice A format never changes, so a deck version that is legal once is legal for good. Format 0 is Open: every
/// design, also those still to come, with no limit. The others count from 1, in the order of adding.
interface IFormats {
    /// @notice The catalogue's owner added a format.
    event FormatAdded(uint256 indexed formatId, string name);

    /// @notice No format has this id.
    error UnknownFormat(uint256 formatId);
    /// @notice A deck holds more copies of a design than its format allows. Of a design that is not legal it allows 0.
    error IllegalDeck(uint256 designId, string design, uint256 held, uint256 allowed);
    /// @notice An account that does not own the catalogue tried to add a format.
    error NotCatalogueOwner(address account);
    /// @notice A format to add has no limits, or more than there are designs.
    error FormatSizeOutOfRange(uint256 size, uint256 designCount);
    /// @notice A format to add allows more copies of a design than a deck has cards.
    error LimitTooHigh(uint256 designId, uint256 limit, uint256 maxCopies);

    /// @notice The catalogue's owner only. Adds a format under the next id.
    /// @param name 1 to 32 bytes of UTF-8.
    /// @param limits Byte i is the most copies of design i + 1: 0 if it is not legal, and 1 for a legal Pepemon.
    function addFormat(string calldata name, bytes calldata limits) external returns (uint256 formatId);

    /// @notice How many formats were added, which is also the highest id.
    function formatCount() external view returns (uint256);

    /// @notice A format's name and limits. Reverts for an unknown id.
    /// @return name For people. Only the id is sure to be unique.
    /// @return limits Byte i is the most copies of design i + 1. Designs past the end are not legal. Empty for Open.
    function format(uint256 formatId) external view returns (string memory name, bytes memory limits);

    /// @notice Reverts, naming the first design with too many copies, unless these cards are legal in the format.
    /// @dev It checks copies alone: that the cards make a deck, and who holds them, is the caller's to check.
    /// @param designIds One for each card, the Pepemon too, in any order.
    function checkDesigns(uint256 formatId, uint16[] calldata designIds) external view;

    /// @notice As `checkDesigns`, for the cards of a deck version. Reverts for an unknown version.
    function checkVersion(uint256 formatId, uint256 versionId) external view;

    /// @notice The id of the format that allows every deck.
    function OPEN() external view returns (uint256);

    /// @notice The highest limit. No deck has more action cards, so it stands for any number.
    function MAX_COPIES() external view returns (uint256);

    /// @notice The longest name of a format, in bytes of UTF-8.
    function MAX_NAME_BYTES() external view returns (uint256);

    /// @notice The decks whose versions it checks.
    function DECKS() external view returns (IDecks);

    /// @notice The collection that those decks are made of.
    function CARDS() external view returns (IPepemonCards);

    /// @notice The designs that formats list.
    function CATALOGUE() external view returns (ICatalogue);
}

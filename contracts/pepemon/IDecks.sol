// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {ICatalogue} from "./ICatalogue.sol";
import {IPepemonCards} from "./IPepemonCards.sol";

/// @title Players' decks
/// @notice A deck lists cards that stay in their owner's wallet. Creating or editing one writes a version, which never
/// changes and outlives the deck. Deck ids and version ids count from 1. This contract has no owner.
interface IDecks {
    /// @param missingCardId The first card of the deck that its owner no longer holds, or 0.
    struct DeckView {
        uint256 id;
        address owner;
        string name;
        uint256 versionId;
        uint256 missingCardId;
    }

    /// @param actionIds Ascending, which is the order of the pile when a battle starts.
    struct VersionView {
        uint256 id;
        uint256 deckId;
        address owner;
        uint256 pepemonId;
        uint16 pepemonDesignId;
        uint256[] actionIds;
        uint16[] actionDesignIds;
    }

    /// @notice A player registered a deck, with its first version.
    event DeckCreated(uint256 indexed deckId, address indexed owner, uint256 versionId, string name);
    /// @notice A deck's owner replaced its cards, which wrote a new version.
    event DeckEdited(uint256 indexed deckId, uint256 versionId);
    /// @notice A deck's owner gave it a new name.
    event DeckRenamed(uint256 indexed deckId, string name);
    /// @notice A deck's owner deleted it. Its versions stay.
    event DeckDeleted(uint256 indexed deckId);

    /// @notice No deck has this id, or it was deleted.
    error UnknownDeck(uint256 deckId);
    /// @notice No version of any deck has this id.
    error UnknownDeckVersion(uint256 versionId);
    /// @notice An account tried to change or play a deck that is not its own.
    error NotDeckOwner(uint256 deckId, address account);
    /// @notice A deck lists too few or too many action cards.
    error DeckSizeOutOfRange(uint256 size, uint256 minSize, uint256 maxSize);
    /// @notice A deck lists one action card twice.
    error CardListedTwice(uint256 cardId);
    /// @notice A deck lists this action card after one with a higher id.
    error CardsNotAscending(uint256 cardId);
    /// @notice The card given as a deck's Pepemon is an action card.
    error CardIsNotPepemon(uint256 cardId);
    /// @notice One of a deck's action cards is a Pepemon.
    error CardIsNotAction(uint256 cardId);
    /// @notice A deck to save or play has a card that its player does not hold, or got in this very transaction.
    error CardNotHeld(uint256 cardId, address player);

    /// @notice Registers a deck of cards that the caller holds, and writes its first version.
    /// @param name 1 to 64 bytes of UTF-8.
    /// @param actionIds 40 to 60 action cards, by ascending id.
    function createDeck(
        string calldata name,
        uint256 pepemonId,
        uint256[] calldata actionIds
    ) external returns (uint256 deckId);

    /// @notice Replaces all the deck's cards. Entries made earlier keep the version that they pinned.
    function editDeck(
        uint256 deckId,
        uint256 pepemonId,
        uint256[] calldata actionIds
    ) external returns (uint256 versionId);

    /// @notice Deck's owner only. Gives it a name of 1 to 64 bytes of UTF-8, and writes no version.
    function renameDeck(uint256 deckId, string calldata name) external;

    /// @notice Deck's owner only. Entries and battles keep the versions that they pinned.
    function deleteDeck(uint256 deckId) external;

    /// @notice Returns the deck's current version. Reverts unless the deck is `player`'s and they still hold all its
    /// cards. The cards are checked again only if one has left the player since the last check. The only write is that
    /// cached check, so anyone may call it.
    /// @return versionId The version to play.
    /// @return departures `IPepemonCards.departures(player)`, to pass to `missingCardSince`.
    function pin(address player, uint256 deckId) external returns (uint32 versionId, uint32 departures);

    /// @notice The first card that the owner of a pinned version no longer holds, or 0.
    function missingCardSince(uint256 versionId, uint32 departures) external view returns (uint256 cardId);

    /// @notice A deck as it is now. Reverts for one that is unknown or deleted.
    function deck(uint256 deckId) external view returns (DeckView memory);

    /// @notice The highest deck id, deleted decks included.
    function deckCount() external view returns (uint32);

    /// @notice How many versions were ever written, which is also the highest id.
    function versionCount() external view returns (uint32);

    /// @notice How many decks a player has now.
    function deckCountOf(address player) external view returns (uint256);

    /// @notice Up to `count` of a player's decks, from position `offset` on. Deleting a deck moves the last to its place.
    function decksOf(address player, uint256 offset, uint256 count) external view returns (DeckView[] memory);

    /// @notice The cards of one version, and their designs. It never changes.
    function version(uint256 versionId) external view returns (VersionView memory);

    /// @notice The fewest action cards in a deck.
    function MIN_ACTIONS() external view returns (uint256);

    /// @notice The most action cards in a deck.
    function MAX_ACTIONS() external view returns (uint256);

    /// @notice The longest name of a deck, in bytes of UTF-8.
    function MAX_NAME_BYTES() external view returns (uint256);

    /// @notice The collection that decks are made of.
    function CARDS() external view returns (IPepemonCards);

    /// @notice The designs of those cards.
    function CATALOGUE() external view returns (ICatalogue);
}

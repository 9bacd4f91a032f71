// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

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

    event DeckCreated(uint256 indexed deckId, address indexed owner, uint256 versionId, string name);
    event DeckEdited(uint256 indexed deckId, uint256 versionId);
    event DeckRenamed(uint256 indexed deckId, string name);
    event DeckDeleted(uint256 indexed deckId);

    error UnknownDeck(uint256 deckId);
    error UnknownDeckVersion(uint256 versionId);
    error NotDeckOwner(uint256 deckId, address account);
    error DeckSizeOutOfRange(uint256 size, uint256 minSize, uint256 maxSize);
    error CardListedTwice(uint256 cardId);
    error CardsNotAscending(uint256 cardId);
    error CardIsNotPepemon(uint256 cardId);
    error CardIsNotAction(uint256 cardId);
    /// @notice A card that changed hands in this very transaction counts as not held.
    error CardNotHeld(uint256 cardId, address player);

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

    function renameDeck(uint256 deckId, string calldata name) external;

    function deleteDeck(uint256 deckId) external;

    /// @notice The deck's version, if the deck is `player`'s and whole. It checks the cards only if some card has left
    /// the player since the last check, and remembers that check, which is why anyone may call it.
    /// @return versionId The version to play.
    /// @return departures The cards' count of that name for `player`, to give to `missingCardSince`.
    function pin(address player, uint256 deckId) external returns (uint32 versionId, uint32 departures);

    /// @notice The first card that the owner of a pinned version no longer holds, or 0.
    function missingCardSince(uint256 versionId, uint32 departures) external view returns (uint256 cardId);

    function deck(uint256 deckId) external view returns (DeckView memory);

    /// @notice The highest deck id, deleted decks included.
    function deckCount() external view returns (uint32);

    function versionCount() external view returns (uint32);

    function deckCountOf(address player) external view returns (uint256);

    /// @notice Up to `count` of a player's decks, from position `offset` on. Deleting a deck moves the last to its place.
    function decksOf(address player, uint256 offset, uint256 count) external view returns (DeckView[] memory);

    function version(uint256 versionId) external view returns (VersionView memory);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Catalogue} from "./Catalogue.sol";
import {IDecks} from "./IDecks.sol";
import {PepemonCards} from "./PepemonCards.sol";
import {Loadout} from "./rules/Battle.sol";
import {Names} from "./rules/Names.sol";
import {DeckVersion, DeckVersions} from "./state/DeckVersions.sol";
import {IdList} from "./state/IdLists.sol";

/// @title Players' decks
contract Decks is IDecks {
    /// @param position In its owner's list.
    /// @param departures The owner's count of departed cards when the deck was last found whole.
    struct Deck {
        address owner;
        uint32 versionId;
        uint32 position;
        uint32 departures;
        string name;
    }

    uint256 public constant MIN_ACTIONS = 40;
    uint256 public constant MAX_ACTIONS = 60;
    uint256 public constant MAX_NAME_BYTES = 64;

    PepemonCards public immutable CARDS;
    Catalogue public immutable CATALOGUE;

    /// @notice The highest deck id, deleted decks included.
    uint32 public deckCount;
    uint32 public versionCount;

    mapping(uint256 deckId => Deck) private _decks;
    mapping(address player => IdList) private _deckIds;

    constructor(PepemonCards cards) {
        CARDS = cards;
        CATALOGUE = Catalogue(address(cards.CATALOGUE()));
    }

    /// @inheritdoc IDecks
    function createDeck(
        string calldata name,
        uint256 pepemonId,
        uint256[] calldata actionIds
    ) external returns (uint256) {
        Names.check(name, MAX_NAME_BYTES);
        uint32 deckId = ++deckCount;
        uint32 versionId = _addVersion(deckId, pepemonId, actionIds);
        uint32 position = _deckIds[msg.sender].push(deckId);
        _decks[deckId] = Deck(msg.sender, versionId, position, CARDS.departures(msg.sender), name);
        emit DeckCreated(deckId, msg.sender, versionId, name);
        return deckId;
    }

    /// @inheritdoc IDecks
    function editDeck(uint256 deckId, uint256 pepemonId, uint256[] calldata actionIds) external returns (uint256) {
        Deck storage edited = _deckOf(msg.sender, deckId);
        uint32 versionId = _addVersion(uint32(deckId), pepemonId, actionIds);
        (edited.versionId, edited.departures) = (versionId, CARDS.departures(msg.sender));
        emit DeckEdited(deckId, versionId);
        return versionId;
    }

    /// @inheritdoc IDecks
    function renameDeck(uint256 deckId, string calldata name) external {
        Deck storage renamed = _deckOf(msg.sender, deckId);
        Names.check(name, MAX_NAME_BYTES);
        renamed.name = name;
        emit DeckRenamed(deckId, name);
    }

    /// @inheritdoc IDecks
    function deleteDeck(uint256 deckId) external {
        uint32 position = _deckOf(msg.sender, deckId).position;
        _decks[_deckIds[msg.sender].swapOut(position)].position = position;
        delete _decks[deckId];
        emit DeckDeleted(deckId);
    }

    /// @inheritdoc IDecks
    function pin(address player, uint256 deckId) external returns (uint32 versionId, uint32 departures) {
        Deck storage pinned = _deckOf(player, deckId);
        (versionId, departures) = (pinned.versionId, CARDS.departures(player));
        if (departures != pinned.departures) {
            uint256 missingCardId = _missingCard(_version(versionId), player);
            require(missingCardId == 0, CardNotHeld(missingCardId, player));
            pinned.departures = departures;
        }
    }

    /// @inheritdoc IDecks
    function deckCountOf(address player) external view returns (uint256) {
        return _deckIds[player].size();
    }

    /// @inheritdoc IDecks
    function decksOf(address player, uint256 offset, uint256 count) external view returns (DeckView[] memory page) {
        uint256[] memory ids = _deckIds[player].page(offset, count);
        page = new DeckView[](ids.length);
        for (uint256 i = 0; i < ids.length; ++i) page[i] = deck(ids[i]);
    }

    /// @inheritdoc IDecks
    function version(uint256 versionId) external view returns (VersionView memory) {
        DeckVersion stored = _version(versionId);
        address owner = stored.owner();
        (uint32 deckId, uint256[] memory cardIds) = stored.contents();
        (uint16[] memory designIds, ) = CARDS.inspect(owner, cardIds);

        uint256[] memory actionIds = new uint256[](cardIds.length - 1);
        uint16[] memory actionDesignIds = new uint16[](actionIds.length);
        for (uint256 i = 0; i < actionIds.length; ++i)
            (actionIds[i], actionDesignIds[i]) = (cardIds[i + 1], designIds[i + 1]);
        return VersionView(versionId, deckId, owner, cardIds[0], designIds[0], actionIds, actionDesignIds);
    }

    /// @inheritdoc IDecks
    function deck(uint256 deckId) public view returns (DeckView memory) {
        Deck storage found = _existing(deckId);
        uint256 missingCardId = missingCardSince(found.versionId, found.departures);
        return DeckView(deckId, found.owner, found.name, found.versionId, missingCardId);
    }

    /// @inheritdoc IDecks
    function missingCardSince(uint256 versionId, uint32 departures) public view returns (uint256 cardId) {
        DeckVersion stored = _version(versionId);
        address owner = stored.owner();
        return CARDS.departures(owner) == departures ? 0 : _missingCard(stored, owner);
    }

    function _addVersion(uint32 deckId, uint256 pepemonId, uint256[] calldata actionIds) private returns (uint32) {
        uint256[] memory cardIds = _listCards(pepemonId, actionIds);
        (uint16[] memory designIds, uint256 missingCardId) = CARDS.inspect(msg.sender, cardIds);
        require(missingCardId == 0, CardNotHeld(missingCardId, msg.sender));
        DeckVersions.write(msg.sender, deckId, _loadout(cardIds, designIds), cardIds);
        return ++versionCount;
    }

    /// @dev Both lists start with the Pepemon.
    function _loadout(
        uint256[] memory cardIds,
        uint16[] memory designIds
    ) private view returns (Loadout memory loadout) {
        uint16[] memory faceDesignIds;
        (loadout.pile, faceDesignIds) = _groupByDesign(designIds);
        (loadout.stats, loadout.faces) = CATALOGUE.packedDesigns(designIds[0], faceDesignIds);

        require(loadout.stats.exists(), CardIsNotPepemon(cardIds[0]));
        for (uint256 face = 0; face < faceDesignIds.length; ++face) {
            if (loadout.faces[face].exists()) continue;
            uint256 position = 0;
            while (uint8(loadout.pile[position]) != face) ++position;
            revert CardIsNotAction(cardIds[position + 1]);
        }
    }

    function _missingCard(DeckVersion stored, address owner) private view returns (uint256 cardId) {
        (, uint256[] memory cardIds) = stored.contents();
        (, cardId) = CARDS.inspect(owner, cardIds);
    }

    function _version(uint256 versionId) private view returns (DeckVersion) {
        require(versionId >= 1 && versionId <= versionCount, UnknownDeckVersion(versionId));
        return DeckVersions.find(address(this), versionId);
    }

    function _existing(uint256 deckId) private view returns (Deck storage found) {
        found = _decks[deckId];
        require(found.owner != address(0), UnknownDeck(deckId));
    }

    function _deckOf(address player, uint256 deckId) private view returns (Deck storage found) {
        found = _existing(deckId);
        require(found.owner == player, NotDeckOwner(deckId, player));
    }

    /// @dev Ascending order is what shows that no card fills two places.
    function _listCards(
        uint256 pepemonId,
        uint256[] calldata actionIds
    ) private pure returns (uint256[] memory cardIds) {
        uint256 size = actionIds.length;
        require(size >= MIN_ACTIONS && size <= MAX_ACTIONS, DeckSizeOutOfRange(size, MIN_ACTIONS, MAX_ACTIONS));
        cardIds = new uint256[](size + 1);
        cardIds[0] = pepemonId;
        uint256 previous = cardIds[1] = actionIds[0];
        // `i` stays below 60.
        unchecked {
            for (uint256 i = 1; i < size; ++i) {
                uint256 cardId = actionIds[i];
                if (cardId == previous) revert CardListedTwice(cardId);
                if (cardId < previous) revert CardsNotAscending(cardId);
                previous = cardIds[i + 1] = cardId;
            }
        }
    }

    /// @dev Numbers the action cards' designs in the order of their first appearance.
    function _groupByDesign(
        uint16[] memory designIds
    ) private pure returns (bytes memory pile, uint16[] memory faceDesignIds) {
        // There are 41 to 61 designs, so no count here leaves a byte.
        unchecked {
            pile = new bytes(designIds.length - 1);
            uint16[] memory seen = new uint16[](pile.length);
            uint256 faceCount = 0;
            for (uint256 i = 0; i < pile.length; ++i) {
                uint16 designId = designIds[i + 1];
                // Copies tend to be neighbours, so the search starts at the newest face.
                uint256 number = faceCount;
                while (number != 0 && seen[number - 1] != designId) --number;
                if (number == 0) {
                    seen[faceCount] = designId;
                    number = ++faceCount;
                }
                pile[i] = bytes1(uint8(number - 1));
            }
            faceDesignIds = new uint16[](faceCount);
            for (uint256 i = 0; i < faceCount; ++i) faceDesignIds[i] = seen[i];
        }
    }
}

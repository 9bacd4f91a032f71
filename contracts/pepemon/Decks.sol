// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Names} from "../common/Names.sol";
import {ICatalogue} from "./ICatalogue.sol";
import {IDecks} from "./IDecks.sol";
import {IPepemonCards} from "./IPepemonCards.sol";
import {Loadout} from "./rules/Battle.sol";
import {DeckVersion, DeckVersions} from "./state/DeckVersions.sol";
import {IdList} from "./state/IdLists.sol";
import {Loadouts} from "./state/Loadouts.sol";

/// @title Players' decks
contract Decks is IDecks {
    /// @param position The deck's index in its owner's list.
    /// @param departures The owner's `departures` count when the owner was last found to hold all the deck's cards.
    struct Deck {
        address owner;
        uint32 versionId;
        uint32 position;
        uint32 departures;
        string name;
    }

    /// @inheritdoc IDecks
    uint256 public constant MIN_ACTIONS = 40;
    /// @inheritdoc IDecks
    uint256 public constant MAX_ACTIONS = 60;
    /// @inheritdoc IDecks
    uint256 public constant MAX_NAME_BYTES = 64;

    /// @inheritdoc IDecks
    IPepemonCards public immutable CARDS;
    /// @inheritdoc IDecks
    ICatalogue public immutable CATALOGUE;

    uint32 private _nextDeckId = 1;
    uint32 private _nextVersionId = 1;
    mapping(uint256 deckId => Deck) private _decks;
    mapping(address player => IdList) private _deckIds;

    constructor(IPepemonCards cards) {
        CARDS = cards;
        CATALOGUE = cards.CATALOGUE();
    }

    /// @inheritdoc IDecks
    function createDeck(
        string calldata name,
        uint256 pepemonId,
        uint256[] calldata actionIds
    ) external returns (uint256) {
        Names.check(name, MAX_NAME_BYTES);
        uint32 deckId = _nextDeckId++;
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
    function deckCount() external view returns (uint32) {
        return _nextDeckId - 1;
    }

    /// @inheritdoc IDecks
    function versionCount() external view returns (uint32) {
        return _nextVersionId - 1;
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
    function version(uint256 versionId) external view returns (VersionView memory shown) {
        DeckVersion stored = _version(versionId);
        (shown.id, shown.owner) = (versionId, stored.owner());
        (shown.deckId, shown.pepemonId, shown.actionIds) = stored.contents();
        shown.pepemonDesignId = CARDS.designOf(shown.pepemonId);
        shown.actionDesignIds = CARDS.designsOf(shown.actionIds);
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
        _checkList(actionIds);
        DeckVersions.write(
            msg.sender,
            _loadout(msg.sender, pepemonId, actionIds),
            deckId,
            uint32(pepemonId),
            actionIds
        );
        return _nextVersionId++;
    }

    /// @dev Reverts unless `holder` holds all the cards, and each is of the right sort.
    function _loadout(
        address holder,
        uint256 pepemonId,
        uint256[] calldata actionIds
    ) private view returns (Loadout memory loadout) {
        (uint16 pepemonDesignId, uint256 missingCardId) = _inspectOne(holder, pepemonId);
        require(missingCardId == 0, CardNotHeld(missingCardId, holder));
        bytes memory designIds;
        (designIds, missingCardId) = CARDS.inspect(holder, actionIds);
        require(missingCardId == 0, CardNotHeld(missingCardId, holder));

        uint256 misfit;
        (loadout, misfit) = Loadouts.ofDesigns(CATALOGUE, pepemonDesignId, designIds);
        require(misfit != 1, CardIsNotPepemon(pepemonId));
        if (misfit != 0) revert CardIsNotAction(actionIds[misfit - 2]);
    }

    function _missingCard(DeckVersion stored, address owner) private view returns (uint256 cardId) {
        (, uint256 pepemonId, uint256[] memory actionIds) = stored.contents();
        (, cardId) = _inspectOne(owner, pepemonId);
        if (cardId == 0) (, cardId) = CARDS.inspect(owner, actionIds);
    }

    function _inspectOne(address holder, uint256 cardId) private view returns (uint16, uint256) {
        uint256[] memory cardIds = new uint256[](1);
        cardIds[0] = cardId;
        (bytes memory designIds, uint256 missingCardId) = CARDS.inspect(holder, cardIds);
        return (uint16(bytes2(designIds)), missingCardId);
    }

    function _version(uint256 versionId) private view returns (DeckVersion) {
        require(versionId >= 1 && versionId < _nextVersionId, UnknownDeckVersion(versionId));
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
    function _checkList(uint256[] calldata actionIds) private pure {
        uint256 size = actionIds.length;
        require(size >= MIN_ACTIONS && size <= MAX_ACTIONS, DeckSizeOutOfRange(size, MIN_ACTIONS, MAX_ACTIONS));
        uint256 previous = actionIds[0];
        for (uint256 i = 1; i < size; ++i) {
            uint256 cardId = actionIds[i];
            if (cardId <= previous) {
                require(cardId != previous, CardListedTwice(cardId));
                revert CardsNotAscending(cardId);
            }
            previous = cardId;
        }
    }
}

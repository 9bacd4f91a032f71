// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC5313} from "@openzeppelin/contracts/interfaces/IERC5313.sol";
import {SSTORE2} from "solady/src/utils/SSTORE2.sol";
import {Names} from "../common/Names.sol";
import {ICatalogue} from "./ICatalogue.sol";
import {IDecks} from "./IDecks.sol";
import {IFormats} from "./IFormats.sol";
import {IPepemonCards} from "./IPepemonCards.sol";
import {ActionCodes} from "./rules/ActionCode.sol";
import {Loadout} from "./rules/Battle.sol";
import {DeckVersion, DeckVersions} from "./state/DeckVersions.sol";

/// @title The formats of Pepemon
/// @notice It has no owner of its own: whoever may add designs may add formats. Nobody can change or remove one.
contract Formats is IFormats {
    /// @param limits A contract whose code is the limits, so that a check reads one slot however many designs there are.
    struct Format {
        address limits;
        string name;
    }

    /// @inheritdoc IFormats
    uint256 public constant OPEN = 0;
    /// @inheritdoc IFormats
    uint256 public constant MAX_COPIES = 60;
    /// @inheritdoc IFormats
    uint256 public constant MAX_NAME_BYTES = 32;

    /// @inheritdoc IFormats
    IDecks public immutable DECKS;
    /// @inheritdoc IFormats
    IPepemonCards public immutable CARDS;
    /// @inheritdoc IFormats
    ICatalogue public immutable CATALOGUE;

    /// @inheritdoc IFormats
    uint256 public formatCount;
    mapping(uint256 formatId => Format) private _formats;

    constructor(IDecks decks) {
        DECKS = decks;
        CARDS = decks.CARDS();
        CATALOGUE = decks.CATALOGUE();
    }

    /// @inheritdoc IFormats
    function addFormat(string calldata name, bytes calldata limits) external returns (uint256 formatId) {
        require(msg.sender == IERC5313(address(CATALOGUE)).owner(), NotCatalogueOwner(msg.sender));
        Names.check(name, MAX_NAME_BYTES);
        uint256 designCount = CATALOGUE.designCount();
        require(limits.length >= 1 && limits.length <= designCount, FormatSizeOutOfRange(limits.length, designCount));
        for (uint256 i = 0; i < limits.length; ++i) {
            require(uint8(limits[i]) <= MAX_COPIES, LimitTooHigh(i + 1, uint8(limits[i]), MAX_COPIES));
        }
        formatId = ++formatCount;
        _formats[formatId] = Format(SSTORE2.write(limits), name);
        emit FormatAdded(formatId, name);
    }

    /// @inheritdoc IFormats
    function format(uint256 formatId) external view returns (string memory name, bytes memory limits) {
        if (formatId == OPEN) return ("Open", "");
        return (_formats[formatId].name, _limits(formatId));
    }

    /// @inheritdoc IFormats
    function checkDesigns(uint256 formatId, uint16[] calldata designIds) external view {
        if (formatId == OPEN) return;
        bytes memory limits = _limits(formatId);
        bytes memory seen = new bytes(limits.length);
        for (uint256 i = 0; i < designIds.length; ++i) {
            uint256 designId = designIds[i];
            uint256 allowed = _allowed(limits, designId);
            if (allowed == 0 || uint8(seen[designId - 1]) == allowed) {
                _refuse(designId, _count(designIds, designId), allowed);
            }
            seen[designId - 1] = bytes1(uint8(seen[designId - 1]) + 1);
        }
    }

    /// @inheritdoc IFormats
    function checkVersion(uint256 formatId, uint256 versionId) external view {
        DeckVersion version = DeckVersions.find(address(DECKS), versionId);
        require(DeckVersion.unwrap(version).code.length != 0, IDecks.UnknownDeckVersion(versionId));
        if (formatId == OPEN) return;
        bytes memory limits = _limits(formatId);
        (uint256[] memory cardIds, uint256[] memory copies) = _oneOfEach(version);
        uint16[] memory designIds = CARDS.designsOf(cardIds);
        for (uint256 i = 0; i < designIds.length; ++i) {
            uint256 allowed = _allowed(limits, designIds[i]);
            if (copies[i] > allowed) _refuse(designIds[i], copies[i], allowed);
        }
    }

    function _limits(uint256 formatId) private view returns (bytes memory) {
        address pointer = _formats[formatId].limits;
        require(pointer != address(0), UnknownFormat(formatId));
        return SSTORE2.read(pointer);
    }

    function _refuse(uint256 designId, uint256 held, uint256 allowed) private view {
        revert IllegalDeck(designId, CATALOGUE.design(designId).name, held, allowed);
    }

    /// @dev A version has its cards grouped by design already, so only one card of each group needs looking up.
    /// @return cardIds The Pepemon, and then a card of each action design.
    /// @return copies How many cards of that design the version has.
    function _oneOfEach(DeckVersion version) private view returns (uint256[] memory cardIds, uint256[] memory copies) {
        (, Loadout memory loadout) = version.loadout();
        (, uint256 pepemonId, uint256[] memory actionIds) = version.contents();
        uint256 count = 1 + loadout.faces.length / ActionCodes.BYTES;
        (cardIds, copies) = (new uint256[](count), new uint256[](count));
        (cardIds[0], copies[0]) = (pepemonId, 1);
        bytes memory pile = loadout.pile;
        // A deck has at most 60 cards.
        unchecked {
            for (uint256 i = 0; i < pile.length; ++i) {
                uint256 group = 1 + uint256(uint8(pile[i]));
                if (++copies[group] == 1) cardIds[group] = actionIds[i];
            }
        }
    }

    function _allowed(bytes memory limits, uint256 designId) private pure returns (uint256) {
        return designId >= 1 && designId <= limits.length ? uint8(limits[designId - 1]) : 0;
    }

    function _count(uint16[] calldata designIds, uint256 designId) private pure returns (uint256 count) {
        for (uint256 i = 0; i < designIds.length; ++i) if (designIds[i] == designId) ++count;
    }
}

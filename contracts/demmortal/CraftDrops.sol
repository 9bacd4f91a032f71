// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable, Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {IERC2981} from "@openzeppelin/contracts/interfaces/IERC2981.sol";
import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {Names} from "../common/Names.sol";
import {Paging} from "../common/Paging.sol";
import {Guild} from "./DemmortalTypes.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {IDemmortalRenderer} from "./IDemmortalRenderer.sol";

/// @title Craft pieces, the Smiths' gift
/// @notice Each card that is a Smith at the time of delivery gets one piece of each drop. A piece's id is
/// `dropId * 10000 + cardId`, and pieces cannot be burned, so no card gets a second one.
///
/// The owner can open a drop, and hand ownership over in two steps or give it up. A drop never closes.
contract CraftDrops is ERC721, IERC2981, Ownable2Step {
    struct Drop {
        uint32 id;
        /// How many pieces have been delivered.
        uint16 delivered;
        string name;
    }

    uint256 private constant IDS_PER_DROP = 10_000;
    uint256 private constant MAX_NAME_BYTES = 64;

    /// @notice The collection whose Smiths get the pieces.
    IDemmortalCards public immutable CARDS;
    /// @notice The contract that makes the pieces' metadata.
    IDemmortalRenderer public immutable RENDERER;

    Drop[] private _drops;

    /// @notice The owner opened a drop, of which each Smith is now due a piece.
    event DropOpened(uint256 indexed dropId, string name);
    /// @notice A Smith's piece was minted to the card's holder, by a claim or an airdrop.
    event PieceDelivered(uint256 indexed dropId, uint256 indexed cardId, address indexed holder);

    /// @notice The cards or the renderer that the deployment names have no code.
    error NotAContract(address account);
    /// @notice No drop has this id.
    error UnknownDrop(uint256 dropId);
    /// @notice A claim names a card that the caller does not hold.
    error NotCardHolder(uint256 id, address caller);
    /// @notice A claim names a card that is not a Smith now.
    error NotASmith(uint256 cardId);
    /// @notice A claim names a card that has had its piece of this drop.
    error PieceAlreadyDelivered(uint256 dropId, uint256 cardId);

    constructor(
        address firstOwner,
        IDemmortalCards cards,
        IDemmortalRenderer renderer
    ) ERC721("Demmortal Craft", "CRAFT") Ownable(firstOwner) {
        require(address(cards).code.length != 0, NotAContract(address(cards)));
        require(address(renderer).code.length != 0, NotAContract(address(renderer)));
        CARDS = cards;
        RENDERER = renderer;
    }

    /// @notice Owner only. Opens a drop with a name of 1 to 64 bytes. Drop ids count from 1.
    function openDrop(string calldata dropName) external onlyOwner returns (uint32 dropId) {
        Names.check(dropName, MAX_NAME_BYTES);
        dropId = uint32(_drops.length + 1);
        _drops.push(Drop(dropId, 0, dropName));
        emit DropOpened(dropId, dropName);
    }

    /// @notice Delivers the pieces of the caller's Smiths, and reverts if any of the cards is not due one.
    function claim(uint256 dropId, uint256[] calldata cardIds) external {
        Drop storage drop = _knownDrop(dropId);
        for (uint256 i = 0; i < cardIds.length; ++i) {
            IDemmortalCards.CardView memory card = _card(cardIds[i]);
            require(card.holder == msg.sender, NotCardHolder(cardIds[i], msg.sender));
            require(_isLiveSmith(card), NotASmith(card.id));
            require(!isDelivered(dropId, card.id), PieceAlreadyDelivered(dropId, card.id));
            _deliver(drop, card);
        }
    }

    /// @notice Delivers pieces to the holders of these cards. Anyone may call it. A card that is not due one is
    /// skipped, so that a claim or an upgrade just before cannot spoil the batch.
    function airdrop(uint256 dropId, uint256[] calldata cardIds) external returns (uint256 delivered) {
        Drop storage drop = _knownDrop(dropId);
        for (uint256 i = 0; i < cardIds.length; ++i) {
            IDemmortalCards.CardView memory card = _card(cardIds[i]);
            if (!_isDue(dropId, card)) continue;
            _deliver(drop, card);
            ++delivered;
        }
    }

    /// @notice How many drops there are, which is also the highest id.
    function dropCount() external view returns (uint256) {
        return _drops.length;
    }

    /// @notice Up to `limit` drops from id `offset + 1`, and less past the end.
    function getDrops(uint256 offset, uint256 limit) external view returns (Drop[] memory drops) {
        drops = new Drop[](Paging.ofList(offset, limit, _drops.length));
        for (uint256 i = 0; i < drops.length; ++i) drops[i] = _drops[offset + i];
    }

    /// @notice Those of the `limit` cards from id `offset + 1` that are due a piece of this drop now.
    function getDueCards(uint256 dropId, uint256 offset, uint256 limit) external view returns (uint16[] memory ids) {
        _knownDrop(dropId);
        IDemmortalCards.CardView[] memory cards = CARDS.getCards(offset, limit);
        uint256 due = 0;
        for (uint256 i = 0; i < cards.length; ++i) {
            if (_isDue(dropId, cards[i])) cards[due++] = cards[i];
        }
        ids = new uint16[](due);
        for (uint256 i = 0; i < due; ++i) ids[i] = cards[i].id;
    }

    /// @notice Who now holds each card's piece of this drop, or zero where none has been delivered.
    function getPieceHolders(
        uint256 dropId,
        uint16[] calldata cardIds
    ) external view returns (address[] memory holders) {
        holders = new address[](cardIds.length);
        for (uint256 i = 0; i < cardIds.length; ++i) holders[i] = _pieceHolder(dropId, cardIds[i]);
    }

    /// @notice Pieces pay the same royalty as the cards.
    function royaltyInfo(uint256, uint256 salePrice) external view returns (address receiver, uint256 amount) {
        return IERC2981(address(CARDS)).royaltyInfo(0, salePrice);
    }

    /// @notice ERC-7572 metadata of the collection.
    function contractURI() external view returns (string memory) {
        return RENDERER.piecesContractURI();
    }

    /// @notice Whether a card has had its piece of a drop.
    function isDelivered(uint256 dropId, uint256 cardId) public view returns (bool) {
        return _pieceHolder(dropId, cardId) != address(0);
    }

    /// @notice A piece's metadata and picture, as a data URI.
    function tokenURI(uint256 pieceId) public view override returns (string memory) {
        _requireOwned(pieceId);
        uint256 dropId = pieceId / IDS_PER_DROP;
        return RENDERER.pieceURI(dropId, _drops[dropId - 1].name, pieceId % IDS_PER_DROP);
    }

    /// @notice True for ERC-165, ERC-721 with its metadata, and ERC-2981.
    function supportsInterface(bytes4 interfaceId) public view override(ERC721, IERC165) returns (bool) {
        return interfaceId == type(IERC2981).interfaceId || super.supportsInterface(interfaceId);
    }

    /// @dev The holder is not called, so one that reverts or burns gas cannot stop a batch.
    function _deliver(Drop storage drop, IDemmortalCards.CardView memory card) private {
        ++drop.delivered;
        _mint(card.holder, drop.id * IDS_PER_DROP + card.id);
        emit PieceDelivered(drop.id, card.id, card.holder);
    }

    function _knownDrop(uint256 dropId) private view returns (Drop storage) {
        require(dropId != 0 && dropId <= _drops.length, UnknownDrop(dropId));
        return _drops[dropId - 1];
    }

    /// @dev All zero for an id that was never minted.
    function _card(uint256 id) private view returns (IDemmortalCards.CardView memory card) {
        if (id == 0) return card;
        IDemmortalCards.CardView[] memory found = CARDS.getCards(id - 1, 1);
        if (found.length != 0) card = found[0];
    }

    function _pieceHolder(uint256 dropId, uint256 cardId) private view returns (address) {
        if (dropId > _drops.length || cardId >= IDS_PER_DROP) return address(0);
        return _ownerOf(dropId * IDS_PER_DROP + cardId);
    }

    function _isDue(uint256 dropId, IDemmortalCards.CardView memory card) private view returns (bool) {
        return _isLiveSmith(card) && !isDelivered(dropId, card.id);
    }

    /// @dev An unrevealed card reads as Plain.
    function _isLiveSmith(IDemmortalCards.CardView memory card) private pure returns (bool) {
        return card.holder != address(0) && card.info.guild == Guild.Smith;
    }
}

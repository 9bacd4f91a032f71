// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable, Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {IERC2981} from "@openzeppelin/contracts/interfaces/IERC2981.sol";
import {IERC721Metadata} from "@openzeppelin/contracts/interfaces/IERC721Metadata.sol";
import {IERC721Receiver} from "@openzeppelin/contracts/interfaces/IERC721Receiver.sol";
import {EIP7702Utils} from "@openzeppelin/contracts/account/utils/EIP7702Utils.sol";
import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {LibMap} from "solady/src/utils/LibMap.sol";
import {IHoldings} from "../common/IHoldings.sol";
import {Names} from "../common/Names.sol";
import {Paging} from "../common/Paging.sol";
import {Guild} from "./DemmortalTypes.sol";
import {ICraftDrops} from "./ICraftDrops.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {IDemmortalRenderer} from "./IDemmortalRenderer.sol";

/// @title Craft pieces: the NFTs that holders of Smith cards receive
/// @notice `ICraftDrops` describes every call, and lists the powers of the owner.
contract CraftDrops is ICraftDrops, ERC721, Ownable2Step {
    using LibMap for LibMap.Uint32Map;

    uint256 private constant IDS_PER_DROP = 10_000;
    uint256 private constant MAX_NAME_BYTES = 64;
    /// @dev Enough gas for a Safe to answer `onERC721Received` through its proxy and its fallback handler.
    uint256 private constant HOOK_GAS = 50_000;

    /// @inheritdoc ICraftDrops
    IDemmortalCards public immutable CARDS;
    /// @inheritdoc ICraftDrops
    IDemmortalRenderer public immutable RENDERER;

    /// @inheritdoc ICraftDrops
    uint256 public totalSupply;

    Drop[] private _drops;
    LibMap.Uint32Map private _transfers;

    constructor(
        address firstOwner,
        IDemmortalCards cards,
        IDemmortalRenderer renderer,
        string memory name_,
        string memory symbol_
    ) ERC721(name_, symbol_) Ownable(firstOwner) {
        Names.checkCollection(name_, symbol_);
        require(address(cards).code.length != 0, NotAContract(address(cards)));
        require(address(renderer).code.length != 0, NotAContract(address(renderer)));
        CARDS = cards;
        RENDERER = renderer;
        emit ContractURIUpdated();
    }

    /// @inheritdoc ICraftDrops
    function openDrop(string calldata dropName) external onlyOwner returns (uint32 dropId) {
        Names.check(dropName, MAX_NAME_BYTES);
        dropId = uint32(_drops.length + 1);
        _drops.push(Drop(dropId, 0, dropName));
        emit DropOpened(dropId, dropName);
    }

    /// @inheritdoc ICraftDrops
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

    /// @inheritdoc ICraftDrops
    function airdrop(uint256 dropId, uint256[] calldata cardIds) external onlyOwner returns (uint256 delivered) {
        Drop storage drop = _knownDrop(dropId);
        for (uint256 i = 0; i < cardIds.length; ++i) {
            IDemmortalCards.CardView memory card = _card(cardIds[i]);
            if (!_isDue(dropId, card) || !_takesPieces(card.holder, dropId * IDS_PER_DROP + card.id)) continue;
            _deliver(drop, card);
            ++delivered;
        }
    }

    /// @inheritdoc ICraftDrops
    function dropCount() external view returns (uint256) {
        return _drops.length;
    }

    /// @inheritdoc ICraftDrops
    function getDrops(uint256 offset, uint256 limit) external view returns (Drop[] memory drops) {
        drops = new Drop[](Paging.ofList(offset, limit, _drops.length));
        for (uint256 i = 0; i < drops.length; ++i) drops[i] = _drops[offset + i];
    }

    /// @inheritdoc ICraftDrops
    function getPieceHolders(
        uint256 dropId,
        uint16[] calldata cardIds
    ) external view returns (address[] memory holders) {
        holders = new address[](cardIds.length);
        for (uint256 i = 0; i < cardIds.length; ++i) holders[i] = _pieceHolder(dropId, cardIds[i]);
    }

    /// @inheritdoc ICraftDrops
    function piecesDueTo(uint256 cardId) external view returns (uint256) {
        return _drops.length - piecesDeliveredTo(cardId);
    }

    /// @inheritdoc IHoldings
    function holdingOf(uint256 pieceId) external view returns (address holder, uint256 transfers) {
        return (_ownerOf(pieceId), _transfers.get(pieceId));
    }

    /// @notice Pieces pay the same royalty as the cards.
    function royaltyInfo(uint256, uint256 salePrice) external view returns (address receiver, uint256 amount) {
        return CARDS.royaltyInfo(0, salePrice);
    }

    /// @inheritdoc ICraftDrops
    function contractURI() external view returns (string memory) {
        return RENDERER.piecesContractURI();
    }

    /// @inheritdoc ICraftDrops
    function piecesDeliveredTo(uint256 cardId) public view returns (uint256 count) {
        for (uint256 dropId = _drops.length; dropId != 0; --dropId) if (isDelivered(dropId, cardId)) ++count;
    }

    /// @inheritdoc ICraftDrops
    function isDelivered(uint256 dropId, uint256 cardId) public view returns (bool) {
        return _pieceHolder(dropId, cardId) != address(0);
    }

    /// @notice A piece's metadata and picture, as a data URI.
    function tokenURI(uint256 pieceId) public view override(ERC721, IERC721Metadata) returns (string memory) {
        _requireOwned(pieceId);
        // Card ids run from 1 to 10,000.
        uint256 dropId = (pieceId - 1) / IDS_PER_DROP;
        return RENDERER.pieceURI(dropId, _drops[dropId - 1].name, pieceId - dropId * IDS_PER_DROP);
    }

    /// @notice True for ERC-165, ERC-721 with its metadata, and ERC-2981.
    function supportsInterface(bytes4 interfaceId) public view override(ERC721, IERC165) returns (bool) {
        return interfaceId == type(IERC2981).interfaceId || super.supportsInterface(interfaceId);
    }

    function _update(address to, uint256 pieceId, address auth) internal override returns (address from) {
        // Nothing could ever send a piece on from its own collection.
        require(to != address(this), ERC721InvalidReceiver(to));
        from = super._update(to, pieceId, auth);
        if (from != address(0)) _transfers.set(pieceId, _transfers.get(pieceId) + 1);
    }

    function _deliver(Drop storage drop, IDemmortalCards.CardView memory card) private {
        ++drop.delivered;
        ++totalSupply;
        _mint(card.holder, drop.id * IDS_PER_DROP + card.id);
        emit PieceDelivered(drop.id, card.id, card.holder);
        if (card.holder == msg.sender) CARDS.noteClaimedPiece(card.id);
    }

    /// @dev The call is static, bounded, and copies one word, so a holder can neither re-enter nor stop a batch.
    function _takesPieces(address holder, uint256 pieceId) private view returns (bool takes) {
        if (holder == msg.sender || holder.code.length == 0) return true;
        // An account with delegated code still has its key.
        if (EIP7702Utils.fetchDelegate(holder) != address(0)) return true;
        bytes memory request = abi.encodeCall(IERC721Receiver.onERC721Received, (msg.sender, address(0), pieceId, ""));
        bytes32 accepted = IERC721Receiver.onERC721Received.selector;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(0, 0)
            let answered := staticcall(HOOK_GAS, holder, add(request, 32), mload(request), 0, 32)
            takes := and(answered, eq(mload(0), accepted))
        }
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
        if (dropId > _drops.length || cardId == 0 || cardId > IDS_PER_DROP) return address(0);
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

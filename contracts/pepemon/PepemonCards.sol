// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable, Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {ERC2981} from "@openzeppelin/contracts/token/common/ERC2981.sol";
import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {TransientSlot} from "@openzeppelin/contracts/utils/TransientSlot.sol";
import {ICardMinter} from "./ICardMinter.sol";
import {ICatalogue} from "./ICatalogue.sol";
import {IPepemonRenderer} from "./IPepemonRenderer.sol";
import {CardRecord, CardRecords} from "./state/CardRecords.sol";
import {Paging} from "./state/Paging.sol";

/// @title Pepemon and action cards
/// @notice Card ids count from 1. Only the shop mints, and nothing burns. The owner's one power is to name the shop,
/// once. The catalogue, the renderer and the royalty are fixed at deployment.
/// @dev A batch shares one owner slot. A card gets a slot of its own, in ERC721's storage, when it first moves.
contract PepemonCards is ICardMinter, ERC721, ERC2981, Ownable2Step {
    using CardRecords for CardRecords.Table;
    using TransientSlot for TransientSlot.BooleanSlot;

    struct Card {
        uint256 id;
        uint16 designId;
    }

    uint256 public constant MAX_BATCH = CardRecords.MAX_BATCH;

    ICatalogue public immutable CATALOGUE;
    IPepemonRenderer public immutable RENDERER;

    /// @inheritdoc ICardMinter
    address public shop;
    /// @notice How many cards there are, which is also the highest id.
    uint32 public totalSupply;
    /// @notice How often a card has left an account. While this stands still, the account has lost no card.
    mapping(address account => uint32 count) public departures;

    CardRecords.Table private _records;
    mapping(uint256 firstId => address receiver) private _batchReceivers;

    event ShopSet(address indexed shop);
    /// @notice ERC-7572. The collection's metadata never changes, so this is emitted only at deployment.
    event ContractURIUpdated();

    error ShopAlreadySet(address shop);
    error ShopIsZero();
    error CallerIsNotShop(address caller);
    error BatchSizeOutOfRange(uint256 size, uint256 maxSize);
    error UnknownDesign(uint256 designId);

    constructor(
        address firstOwner,
        ICatalogue catalogue,
        IPepemonRenderer renderer,
        address royaltyReceiver,
        uint96 royaltyBps
    ) ERC721("Pepemon: Degen Battleground", "PEPEMON") Ownable(firstOwner) {
        CATALOGUE = catalogue;
        RENDERER = renderer;
        _setDefaultRoyalty(royaltyReceiver, royaltyBps);
        emit ContractURIUpdated();
    }

    function setShop(address newShop) external onlyOwner {
        require(shop == address(0), ShopAlreadySet(shop));
        require(newShop != address(0), ShopIsZero());
        shop = newShop;
        emit ShopSet(newShop);
    }

    /// @inheritdoc ICardMinter
    function mint(address to, uint16[] calldata designIds) external returns (uint256 firstId) {
        uint256 size = designIds.length;
        require(msg.sender == shop, CallerIsNotShop(msg.sender));
        require(to != address(0), ERC721InvalidReceiver(to));
        require(size >= 1 && size <= MAX_BATCH, BatchSizeOutOfRange(size, MAX_BATCH));
        uint256 designCount = CATALOGUE.designCount();
        for (uint256 i = 0; i < size; ++i) {
            uint256 designId = designIds[i];
            require(designId >= 1 && designId <= designCount, UnknownDesign(designId));
        }

        firstId = uint256(totalSupply) + 1;
        uint256 end = firstId + size;
        totalSupply = SafeCast.toUint32(end - 1);
        _records.addBatch(firstId, designIds);
        _batchReceivers[firstId] = to;
        _increaseBalance(to, uint128(size));
        for (uint256 cardId = firstId; cardId < end; ++cardId) emit Transfer(address(0), to, cardId);
    }

    /// @notice The designs of some cards, and the first of them that `holder` does not hold, or 0.
    /// @dev A card that was transferred in this very transaction is held by nobody, so a flash loan makes no deck.
    function inspect(
        address holder,
        uint256[] calldata cardIds
    ) external view returns (uint16[] memory designIds, uint256 missingCardId) {
        designIds = new uint16[](cardIds.length);
        for (uint256 i = 0; i < cardIds.length; ++i) {
            uint256 cardId = cardIds[i];
            CardRecord record = _existing(cardId);
            designIds[i] = record.designId();
            if (missingCardId != 0) continue;
            if (_holder(cardId, record) != holder || (record.hasMoved() && _justMoved(cardId).tload())) {
                missingCardId = cardId;
            }
        }
    }

    /// @notice The cards of `holder` among the `count` ids from `from` on. Ids end at `totalSupply`.
    function cardsOf(address holder, uint256 from, uint256 count) external view returns (Card[] memory cards) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, totalSupply);
        Card[] memory found = new Card[](Paging.ofList(0, length, balanceOf(holder)));
        uint256 size = 0;
        for (uint256 i = 0; i < length && size < found.length; ++i) {
            CardRecord record = _records.get(first + i);
            if (_holder(first + i, record) == holder) found[size++] = Card(first + i, record.designId());
        }
        cards = new Card[](size);
        for (uint256 i = 0; i < size; ++i) cards[i] = found[i];
    }

    function designOf(uint256 cardId) external view returns (uint16 designId) {
        return _existing(cardId).designId();
    }

    /// @notice The metadata of a design, of which no card need exist.
    function designURI(uint256 designId) external view returns (string memory) {
        return _render(0, designId);
    }

    /// @notice ERC-7572 metadata of the collection.
    function contractURI() external view returns (string memory) {
        return RENDERER.cardsContractURI();
    }

    function tokenURI(uint256 cardId) public view override returns (string memory) {
        return _render(cardId, _existing(cardId).designId());
    }

    function supportsInterface(bytes4 interfaceId) public view override(ERC721, ERC2981) returns (bool) {
        return super.supportsInterface(interfaceId);
    }

    function _update(address to, uint256 cardId, address auth) internal override returns (address from) {
        from = super._update(to, cardId, auth);
        _records.markMoved(cardId);
        _justMoved(cardId).tstore(true);
        // Only equality with an earlier count matters, so wrapping is harmless, and must not stop a transfer.
        unchecked {
            ++departures[from];
        }
    }

    function _ownerOf(uint256 cardId) internal view override returns (address) {
        return _holder(cardId, _records.get(cardId));
    }

    /// @dev Zero for a card that does not exist, since no batch starts at its id.
    function _holder(uint256 cardId, CardRecord record) private view returns (address) {
        return record.hasMoved() ? super._ownerOf(cardId) : _batchReceivers[record.batchOf(cardId)];
    }

    function _existing(uint256 cardId) private view returns (CardRecord record) {
        record = _records.get(cardId);
        require(record.designId() != 0, ERC721NonexistentToken(cardId));
    }

    function _render(uint256 cardId, uint256 designId) private view returns (string memory) {
        return RENDERER.cardURI(cardId, designId, CATALOGUE.design(designId));
    }

    /// @dev Nothing else here uses transient storage, so a card's id can be its slot.
    function _justMoved(uint256 cardId) private pure returns (TransientSlot.BooleanSlot) {
        return TransientSlot.asBoolean(bytes32(cardId));
    }
}

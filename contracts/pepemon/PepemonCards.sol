// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {IERC165} from "@openzeppelin/contracts/interfaces/IERC165.sol";
import {IERC2981} from "@openzeppelin/contracts/interfaces/IERC2981.sol";
import {IERC721Metadata} from "@openzeppelin/contracts/interfaces/IERC721Metadata.sol";
import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {SlotDerivation} from "@openzeppelin/contracts/utils/SlotDerivation.sol";
import {TransientSlot} from "@openzeppelin/contracts/utils/TransientSlot.sol";
import {LibMap} from "solady/src/utils/LibMap.sol";
import {CardRecord, CardRecords} from "../common/CardRecords.sol";
import {IHoldings} from "../common/IHoldings.sol";
import {OwnerIncome} from "../common/OwnerIncome.sol";
import {PackedCards} from "../common/PackedCards.sol";
import {Paging} from "../common/Paging.sol";
import {ICardMinter} from "./ICardMinter.sol";
import {ICatalogue} from "./ICatalogue.sol";
import {IPepemonCards} from "./IPepemonCards.sol";
import {IPepemonRenderer} from "./IPepemonRenderer.sol";
import {DESIGN_ID_BYTES, PackedNumbers} from "./rules/PackedNumbers.sol";
import {HeldPages, HeldPagesLib} from "./state/HeldPages.sol";

/// @title Pepemon and action cards
/// @dev One read of a card's record gives both its holder and its design.
contract PepemonCards is IPepemonCards, OwnerIncome, PackedCards {
    using CardRecords for CardRecords.Table;
    using LibMap for LibMap.Uint32Map;
    using SlotDerivation for bytes32;
    using TransientSlot for TransientSlot.BooleanSlot;

    uint256 private constant MAX_ROYALTY_BPS = 1000;
    /// @dev Scanning this many pages takes about 3 million gas.
    uint256 private constant PAGES_PER_LOOK = 16;
    /// @dev No further page is scanned after this many cards, since ethers decodes a long list in quadratic time.
    uint256 private constant CARDS_PER_LOOK = 512;
    bytes32 private constant JUST_MOVED = keccak256("fairdeck.PepemonCards.justMoved");

    /// @inheritdoc IPepemonCards
    ICatalogue public immutable CATALOGUE;
    /// @inheritdoc IPepemonCards
    IPepemonRenderer public immutable RENDERER;
    uint256 private immutable ROYALTY_BPS;

    /// @inheritdoc ICardMinter
    address public shop;
    uint32 private _burned;
    mapping(address holder => HeldPages) private _pages;
    LibMap.Uint32Map private _transfers;
    /// @dev Whether any card was transferred in this transaction. If none was, a deck check skips the test for each
    /// card.
    bool private transient _anyJustMoved;

    constructor(
        address firstOwner,
        ICatalogue catalogue,
        IPepemonRenderer renderer,
        address royaltyReceiver,
        uint96 royaltyBps,
        string memory name_,
        string memory symbol_
    ) PackedCards(name_, symbol_) Ownable(firstOwner) OwnerIncome(royaltyReceiver) {
        require(address(catalogue).code.length != 0, NotAContract(address(catalogue)));
        require(address(renderer).code.length != 0, NotAContract(address(renderer)));
        require(royaltyBps <= MAX_ROYALTY_BPS, RoyaltyTooHigh(royaltyBps, MAX_ROYALTY_BPS));
        CATALOGUE = catalogue;
        RENDERER = renderer;
        ROYALTY_BPS = royaltyBps;
        emit ContractURIUpdated();
    }

    /// @inheritdoc IPepemonCards
    function setShop(address newShop) external onlyOwner {
        require(shop == address(0), ShopAlreadySet(shop));
        require(newShop != address(0), ShopIsZero());
        require(newShop.code.length != 0, NotAContract(newShop));
        shop = newShop;
        emit ShopSet(newShop);
    }

    /// @inheritdoc ICardMinter
    function mint(address to, uint16[] calldata designIds) external returns (uint256 firstId) {
        uint256 size = designIds.length;
        require(msg.sender == shop, CallerIsNotShop(msg.sender));
        require(to != address(0) && to != address(this), ERC721InvalidReceiver(to));
        require(size != 0, NothingToMint());
        uint256 designCount = CATALOGUE.designCount();
        for (uint256 i = 0; i < size; ++i) {
            uint256 designId = designIds[i];
            require(designId >= 1 && designId <= designCount, UnknownDesign(designId));
        }

        uint256 account;
        (firstId, account) = _issue(to, SafeCast.toUint32(size));
        _records.add(firstId, account, designIds);
        _pages[to].add(firstId, firstId + size - 1);
    }

    /// @inheritdoc ICardMinter
    function burn(address holder, uint256[] calldata cardIds) external returns (uint16[] memory designIds) {
        require(msg.sender == shop, CallerIsNotShop(msg.sender));
        designIds = new uint16[](cardIds.length);
        for (uint256 i = 0; i < cardIds.length; ++i) {
            uint256 cardId = cardIds[i];
            CardRecord record = _records.get(cardId);
            require(record.holder() != 0, ERC721NonexistentToken(cardId));
            // A burned card needs no page and no mark of having just moved, since nobody holds it.
            address from = PackedCards._update(address(0), cardId, address(0));
            require(from == holder, ERC721IncorrectOwner(holder, cardId, from));
            designIds[i] = record.designId();
        }
        _burned += uint32(cardIds.length);
    }

    /// @inheritdoc IPepemonCards
    /// @dev A card that was transferred in this very transaction counts as not held, so flash-loaned cards cannot be
    /// played.
    function inspect(
        address holder,
        uint256[] calldata cardIds
    ) external view returns (bytes memory designIds, uint256 missingCardId) {
        uint256 account = _accounts[holder].number;
        bool anyJustMoved = _anyJustMoved;
        designIds = PackedNumbers.create(cardIds.length, DESIGN_ID_BYTES);
        for (uint256 i = 0; i < cardIds.length; ++i) {
            uint256 cardId = cardIds[i];
            CardRecord record = _records.get(cardId);
            if (CardRecord.unwrap(record) == 0) revert ERC721NonexistentToken(cardId);
            PackedNumbers.append(designIds, i, DESIGN_ID_BYTES, record.designId());
            // A burned card's holder is 0, and so is the number of an account that never had a card.
            if (account == 0 || record.holder() != account || (anyJustMoved && _justMoved(cardId).tload())) {
                if (missingCardId == 0) missingCardId = cardId;
            }
        }
    }

    /// @inheritdoc IPepemonCards
    function designsOf(uint256[] calldata cardIds) external view returns (uint16[] memory designIds) {
        designIds = new uint16[](cardIds.length);
        for (uint256 i = 0; i < cardIds.length; ++i) designIds[i] = designOf(cardIds[i]);
    }

    /// @inheritdoc IPepemonCards
    function totalSupply() external view returns (uint32) {
        return _minted - _burned;
    }

    /// @inheritdoc IPepemonCards
    function totalMinted() external view returns (uint32) {
        return _minted;
    }

    /// @inheritdoc IPepemonCards
    function departures(address holder) external view returns (uint32) {
        return _accounts[holder].departures;
    }

    /// @inheritdoc IHoldings
    function holdingOf(uint256 cardId) external view returns (address holder, uint256 transfers) {
        return (_ownerOf(cardId), _transfers.get(cardId));
    }

    /// @inheritdoc IPepemonCards
    function cardsOf(address holder, uint256 from, uint256 count) external view returns (Card[] memory cards) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, _minted);
        Account memory account = _accounts[holder];
        Card[] memory found = new Card[](Paging.ofList(0, length, account.balance));
        uint256 size = 0;
        for (uint256 i = 0; i < length && size < found.length; ++i) {
            CardRecord record = _records.get(first + i);
            if (record.holder() == account.number) found[size++] = Card(first + i, record.designId());
        }
        cards = new Card[](size);
        for (uint256 i = 0; i < size; ++i) cards[i] = found[i];
    }

    /// @inheritdoc IPepemonCards
    function heldCards(address holder, uint256 from) external view returns (Card[] memory cards, uint256 next) {
        Account memory account = _accounts[holder];
        Card[] memory found = new Card[](Math.min(account.balance, CARDS_PER_LOOK + HeldPagesLib.PAGE_SIZE));
        uint256 size = 0;
        next = _pages[holder].nextId(Math.max(from, 1), _minted);
        for (uint256 pages = 0; next != 0 && pages < PAGES_PER_LOOK && size < CARDS_PER_LOOK; ++pages) {
            uint256 end = (next / HeldPagesLib.PAGE_SIZE + 1) * HeldPagesLib.PAGE_SIZE;
            for (uint256 id = next; id < end; ++id) {
                CardRecord record = _records.get(id);
                if (record.holder() == account.number) found[size++] = Card(id, record.designId());
            }
            next = _pages[holder].nextId(end, _minted);
        }
        cards = new Card[](size);
        for (uint256 i = 0; i < size; ++i) cards[i] = found[i];
    }

    /// @inheritdoc IPepemonCards
    function designURI(uint256 designId) external view returns (string memory) {
        return _render(0, designId);
    }

    /// @notice The royalty on any card. It goes to the receiver that the deployment named, or else to the owner.
    function royaltyInfo(uint256, uint256 salePrice) external view returns (address receiver, uint256 amount) {
        return (_incomeReceiver(), (salePrice * ROYALTY_BPS) / 10_000);
    }

    /// @inheritdoc IPepemonCards
    function contractURI() external view returns (string memory) {
        return RENDERER.cardsContractURI();
    }

    /// @inheritdoc IPepemonCards
    function designOf(uint256 cardId) public view returns (uint16 designId) {
        designId = _records.get(cardId).designId();
        require(designId != 0, ERC721NonexistentToken(cardId));
    }

    /// @notice A card's metadata and picture, as a data URI.
    function tokenURI(uint256 cardId) public view override(ERC721, IERC721Metadata) returns (string memory) {
        _requireOwned(cardId);
        return _render(cardId, designOf(cardId));
    }

    /// @notice True for ERC-165, ERC-721 with its metadata, and ERC-2981.
    function supportsInterface(bytes4 interfaceId) public view override(ERC721, IERC165) returns (bool) {
        return interfaceId == type(IERC2981).interfaceId || super.supportsInterface(interfaceId);
    }

    function _update(address to, uint256 cardId, address auth) internal override returns (address from) {
        from = super._update(to, cardId, auth);
        _pages[to].add(cardId, cardId);
        _transfers.set(cardId, _transfers.get(cardId) + 1);
        _anyJustMoved = true;
        _justMoved(cardId).tstore(true);
    }

    function _render(uint256 cardId, uint256 designId) private view returns (string memory) {
        return RENDERER.cardURI(cardId, designId, CATALOGUE.design(designId));
    }

    function _justMoved(uint256 cardId) private pure returns (TransientSlot.BooleanSlot) {
        return TransientSlot.asBoolean(JUST_MOVED.deriveMapping(cardId));
    }
}

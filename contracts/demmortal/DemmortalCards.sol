// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {IERC4906} from "@openzeppelin/contracts/interfaces/IERC4906.sol";
import {IERC721Metadata} from "@openzeppelin/contracts/interfaces/IERC721Metadata.sol";
import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {DynamicArrayLib} from "solady/src/utils/DynamicArrayLib.sol";
import {CardRecords} from "../common/CardRecords.sol";
import {IHoldings} from "../common/IHoldings.sol";
import {PackedCards} from "../common/PackedCards.sol";
import {Paging} from "../common/Paging.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {CardSale} from "./CardSale.sol";
import {CardInfo, Guild, RuleSet} from "./DemmortalTypes.sol";
import {ICraftDrops} from "./ICraftDrops.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {IDemmortalRenderer} from "./IDemmortalRenderer.sol";
import {Outcome} from "./Outcome.sol";
import {Walk} from "./rules/DeckWalk.sol";
import {WalkOutcome} from "./WalkOutcome.sol";

/// @title The cards of a Demmortal lottery
/// @notice `IDemmortalCards` describes every call, and lists the powers of the owner.
contract DemmortalCards is CardSale {
    using CardRecords for CardRecords.Table;

    uint256 private constant UPGRADE_COST = 3;
    bytes4 private constant ERC4906_ID = 0x49064906;
    bytes4 private constant ERC5646_ID = 0xf5112315;
    /// @dev After a card spends POTL or its piece is claimed, only its holder can transfer it for this long.
    uint256 private constant HOLDER_ONLY_SECONDS = 1 days;

    /// @inheritdoc IDemmortalCards
    IDemmortalRenderer public immutable RENDERER;

    /// @dev A card's id, and its `ChangeKind` above those 16 bits.
    uint32[] private _changes;
    /// @inheritdoc IDemmortalCards
    mapping(uint256 id => uint256 time) public holderOnlyUntil;
    /// @dev Transfers beyond those that a card's record can count. Counting in the record spares a transfer a new slot.
    mapping(uint256 id => uint256 count) private _laterTransfers;

    modifier onlyLottery() {
        require(msg.sender == _lottery, NotTheLottery(msg.sender));
        _;
    }

    constructor(
        address firstOwner,
        IEntropy entropy,
        IDemmortalRenderer renderer,
        SaleTerms memory terms,
        Edition memory edition_,
        string memory name_,
        string memory symbol_
    ) PackedCards(name_, symbol_) Ownable(firstOwner) CardSale(entropy, terms, edition_) {
        require(address(renderer).code.length != 0, NotAContract(address(renderer)));
        RENDERER = renderer;
        emit ContractURIUpdated();
    }

    /// @inheritdoc IDemmortalCards
    function upgrade(uint256 id, Guild to) external {
        _requireChangeable(id);
        (Guild guild, uint256 potl) = _deck.stateOf(id);
        require(guild < Guild.BeastRider, GuildCannotUpgrade(id, guild));
        require(to > guild && to != Guild.God, GuildIsNotRarer(id, guild, to));
        require(potl >= UPGRADE_COST, NotEnoughPotl(id, potl, UPGRADE_COST));

        _deck.upgrade(id, to, UPGRADE_COST);
        _log(id, uint256(ChangeKind.Burn) + uint256(to));
        _keepFromMarkets(id);
        emit CardUpgraded(id, to);
        emit IERC4906.MetadataUpdate(id);
    }

    /// @inheritdoc IDemmortalCards
    function burn(uint256 id) external {
        _requireChangeable(id);
        // With no card left, nobody could ever win the treasury.
        require(_deck.liveCount() > 1, LastCardCannotBurn(id));
        (, uint256 potl) = _deck.stateOf(id);

        _deck.burn(id);
        _log(id, uint256(ChangeKind.Burn));
        _burn(id);
        emit CardBurned(id, potl);
    }

    /// @inheritdoc IDemmortalCards
    function noteClaimedPiece(uint256 id) external {
        if (msg.sender == _drops) _keepFromMarkets(id);
    }

    /// @inheritdoc IDemmortalCards
    function lockDeck(uint32 drawId) external onlyLottery returns (uint16 deckSize, uint16 changeCount) {
        _requireUnlocked();
        (deckSize, changeCount) = (uint16(_deck.size()), uint16(_changes.length));
        _lock(drawId, deckSize);
    }

    /// @inheritdoc IDemmortalCards
    function playDraw(bytes32 key, RuleSet rules) external onlyLottery returns (Outcome first, Outcome second) {
        Walk memory walk = _play(key, rules, _lockedDeckSize);
        // Most of this list is never touched, and memory is paid for up to the highest word in use.
        DynamicArrayLib.free(walk.earners);
        first = WalkOutcome.pack(walk, walk.winner, _holderAtCommitment(walk.winner));
        if (walk.coWinner != 0) second = WalkOutcome.pack(walk, walk.coWinner, _holderAtCommitment(walk.coWinner));
        _unlock();
        // One event for the draw costs about as much as one for a single card that earned a POTL.
        _refreshAllMetadata();
    }

    /// @inheritdoc IDemmortalCards
    function unlockDeck() external onlyLottery {
        _unlock();
    }

    /// @inheritdoc IDemmortalCards
    function collectionState() external view returns (CollectionState memory state) {
        state.phase = _phase();
        state.terms = _terms();
        state.entropy = address(ENTROPY);
        state.renderer = address(RENDERER);
        state.lottery = _lottery;
        state.minted = uint16(_minted);
        state.dealt = _dealt;
        state.revealTicket = _revealTicket;
        state.supply = uint16(totalSupply());
        state.deckSize = uint16(_deckSize());
        state.changeCount = uint16(_changes.length);
        state.pendingDraw = _pendingDraw;
    }

    /// @inheritdoc IDemmortalCards
    function craftDrops() external view returns (address) {
        return _drops;
    }

    /// @inheritdoc IDemmortalCards
    function edition() external view returns (Edition memory) {
        return _edition;
    }

    /// @inheritdoc IDemmortalCards
    function getStateFingerprint(uint256 id) external view returns (bytes32) {
        _requireOwned(id);
        (Guild guild, uint256 potl) = _deck.stateOf(id);
        uint256 pieces = _drops == address(0) ? 0 : ICraftDrops(_drops).piecesDeliveredTo(id);
        return keccak256(abi.encode(_revealed, guild, potl, pieces));
    }

    /// @inheritdoc IHoldings
    function holdingOf(uint256 id) external view returns (address holder, uint256 transfers) {
        (holder, transfers) = (_ownerOf(id), _records.get(id).transfers());
        if (transfers == CardRecords.MAX_TRANSFERS) transfers += _laterTransfers[id];
    }

    /// @inheritdoc IDemmortalCards
    function cardInfo(uint256 id) external view returns (CardInfo memory) {
        _requireInDeck(id);
        return _infoOf(id);
    }

    /// @inheritdoc IDemmortalCards
    function guildAndPotl(uint256 id) external view returns (Guild guild, uint256 potl) {
        _requireInDeck(id);
        return _deck.stateOf(id);
    }

    /// @inheritdoc IDemmortalCards
    function getCards(uint256 offset, uint256 limit) external view returns (CardView[] memory cards) {
        cards = new CardView[](Paging.ofList(offset, limit, _minted));
        // A page ends with the minted cards.
        unchecked {
            for (uint256 i = 0; i < cards.length; ++i) _describe(cards[i], offset + i + 1);
        }
    }

    /// @inheritdoc IDemmortalCards
    function getCardsOf(address holder, uint256 offset, uint256 limit) external view returns (CardView[] memory cards) {
        uint256[] memory ids = new uint256[](Paging.ofList(offset, limit, _minted));
        (uint256 account, uint256 held) = (_accounts[holder].number, 0);
        // Account number 0 holds the burned cards, which are listed under the zero address.
        if (account == 0 && holder != address(0)) return cards;
        // A page ends with the minted cards.
        unchecked {
            for (uint256 i = 0; i < ids.length; ++i) {
                uint256 id = offset + i + 1;
                if (_records.get(id).holder() == account) ids[held++] = id;
            }
        }
        cards = new CardView[](held);
        for (uint256 i = 0; i < held; ++i) _describe(cards[i], ids[i]);
    }

    /// @inheritdoc IDemmortalCards
    function placesOf(uint256 id) external view returns (uint256 place, uint256 illusionPlace) {
        _requireInDeck(id);
        return _deck.placesOf(id);
    }

    /// @inheritdoc IDemmortalCards
    function getChanges(uint256 offset, uint256 limit) external view returns (Change[] memory changes) {
        changes = new Change[](Paging.ofList(offset, limit, _changes.length));
        for (uint256 i = 0; i < changes.length; ++i) {
            uint32 entry = _changes[offset + i];
            changes[i] = Change(uint16(entry), ChangeKind(entry >> 16));
        }
    }

    /// @inheritdoc IDemmortalCards
    function contractURI() external view returns (string memory) {
        return RENDERER.cardsContractURI();
    }

    /// @inheritdoc IDemmortalCards
    function totalSupply() public view returns (uint256) {
        return _revealed ? _deck.liveCount() : _minted;
    }

    /// @notice A card's metadata and picture as they are now, as a data URI.
    function tokenURI(uint256 id) public view override(ERC721, IERC721Metadata) returns (string memory) {
        _requireOwned(id);
        return _revealed ? RENDERER.cardURI(id, _infoOf(id)) : RENDERER.unrevealedURI(id);
    }

    /// @notice True for ERC-165, ERC-721 with its metadata, ERC-2981, ERC-4906, ERC-5646 and `edition`.
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return
            interfaceId == ERC4906_ID ||
            interfaceId == ERC5646_ID ||
            interfaceId == IDemmortalCards.edition.selector ||
            super.supportsInterface(interfaceId);
    }

    function _update(address to, uint256 id, address auth) internal override returns (address from) {
        from = super._update(to, id, auth);
        if (!_records.countTransfer(id)) ++_laterTransfers[id];
    }

    /// @dev A marketplace moves a card at a price that was set earlier, so it must not deliver one that is worth less.
    function _checkAuthorized(address holder, address mover, uint256 id) internal view override {
        super._checkAuthorized(holder, mover, id);
        if (mover != holder) require(block.timestamp >= holderOnlyUntil[id], OnlyHolderMoves(id, holderOnlyUntil[id]));
    }

    function _refreshAllMetadata() internal override {
        emit IERC4906.BatchMetadataUpdate(1, SUPPLY);
    }

    function _log(uint256 id, uint256 kind) private {
        _changes.push(uint32(id | (kind << 16)));
    }

    function _keepFromMarkets(uint256 id) private {
        holderOnlyUntil[id] = block.timestamp + HOLDER_ONLY_SECONDS;
    }

    /// @dev An approval is for selling a card, so it does not allow a burn or an upgrade.
    function _requireChangeable(uint256 id) private view {
        require(_requireOwned(id) == msg.sender, NotCardHolder(id, msg.sender));
        _requireUnlocked();
    }

    function _requireUnlocked() private view {
        require(_revealed, NotRevealed());
        require(_pendingDraw == 0, DeckLockedByDraw(_pendingDraw));
    }

    function _requireInDeck(uint256 id) private view {
        _requireOwned(id);
        require(_revealed, NotRevealed());
    }

    function _deckSize() private view returns (uint256) {
        return _revealed ? _deck.size() : 0;
    }

    function _describe(CardView memory card, uint256 id) private view {
        (card.id, card.holder, card.revealed) = (uint16(id), _ownerOf(id), _revealed);
        if (card.revealed) card.info = _infoOf(id);
    }
}

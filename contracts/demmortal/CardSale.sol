// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {ERC2981} from "@openzeppelin/contracts/token/common/ERC2981.sol";
import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {CardRecords} from "../common/CardRecords.sol";
import {Limits} from "../common/Limits.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {PAGE_SIZE} from "./deck/CardPage.sol";
import {Collection} from "./deck/Collection.sol";
import {BASIS_POINTS, MAX_SUPPLY, MIN_SUPPLY} from "./DemmortalTypes.sol";
import {DrawLock} from "./DrawLock.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {ILottery} from "./ILottery.sol";

/// @title The blind sale, its reveal, and every power of the owner
abstract contract CardSale is IDemmortalCards, DrawLock, ERC2981, Ownable2Step, Collection {
    using CardRecords for CardRecords.Table;

    uint256 private constant MAX_ROYALTY_BPS = 1000;

    /// @inheritdoc IDemmortalCards
    IEntropy public immutable ENTROPY;
    uint96 private immutable PRICE;
    uint16 private immutable MAX_PER_MINT;
    uint48 private immutable DEADLINE;
    uint16 private immutable TREASURY_BPS;
    uint16 private immutable FIRST_ROYALTY_BPS;
    uint256 internal immutable SUPPLY;

    bool internal _revealed;
    address internal _drops;
    /// @dev Written only by the constructor.
    Edition internal _edition;

    constructor(IEntropy entropy, SaleTerms memory terms, Edition memory edition_) Collection(edition_.guildSizes) {
        require(address(entropy).code.length != 0, NotAContract(address(entropy)));
        require(terms.maxPerMint != 0, MintLimitIsZero());
        require(terms.deadline > block.timestamp, DeadlineHasPassed(terms.deadline));
        require(terms.treasuryBps <= BASIS_POINTS, TreasuryShareTooHigh(terms.treasuryBps));
        require(terms.royaltyBps <= MAX_ROYALTY_BPS, RoyaltyTooHigh(terms.royaltyBps, MAX_ROYALTY_BPS));
        Limits.checkRange("the cards in one mint", terms.maxPerMint, 1, MAX_SUPPLY);
        ENTROPY = entropy;
        PRICE = terms.price;
        MAX_PER_MINT = terms.maxPerMint;
        DEADLINE = terms.deadline;
        TREASURY_BPS = terms.treasuryBps;
        FIRST_ROYALTY_BPS = terms.royaltyBps;
        SUPPLY = _checkedSupply(edition_);
        _edition = edition_;
    }

    /// @inheritdoc IDemmortalCards
    function setDrops(address drops) external onlyOwner {
        _requireSetup(drops);
        _drops = drops;
        emit DropsSet(drops);
    }

    /// @inheritdoc IDemmortalCards
    function setLottery(address lottery) external onlyOwner {
        _requireSetup(lottery);
        require(_reserveLeft() == 0, ReserveNotMinted(_reserveLeft()));
        require(address(ILottery(lottery).CARDS()) == address(this), LotteryOfOtherCards(lottery));
        _lottery = lottery;
        emit LotterySet(lottery);
        _setRoyalty(lottery, FIRST_ROYALTY_BPS);
    }

    /// @inheritdoc IDemmortalCards
    function setRoyalty(address receiver, uint96 bps) external onlyOwner {
        require(bps <= MAX_ROYALTY_BPS, RoyaltyTooHigh(bps, MAX_ROYALTY_BPS));
        _setRoyalty(receiver, bps);
    }

    /// @inheritdoc IDemmortalCards
    function withdrawProceeds(address payable to) external onlyOwner {
        require(to != address(0), ReceiverIsZero());
        emit ProceedsWithdrawn(to, address(this).balance);
        Address.sendValue(to, address(this).balance);
    }

    /// @inheritdoc IDemmortalCards
    function mint(uint256 quantity) external payable {
        require(_edition.phasedSale == address(0), SoldOnlyBy(_edition.phasedSale));
        _sell(msg.sender, quantity);
        require(msg.value == quantity * PRICE, WrongPayment(msg.value, quantity * PRICE));
        _fundTreasury();
    }

    /// @inheritdoc IDemmortalCards
    function mintFor(address buyer, uint256 quantity) external payable {
        require(msg.sender == _edition.phasedSale, SoldOnlyBy(_edition.phasedSale));
        _sell(buyer, quantity);
        _fundTreasury();
    }

    /// @inheritdoc IDemmortalCards
    function mintReserve(uint256 quantity) external {
        _mintRun(_edition.reserveReceiver, quantity, _reserveLeft());
    }

    /// @inheritdoc IDemmortalCards
    function commitReveal() external {
        Phase phase = _phase();
        if (phase == Phase.Committed) {
            require(ENTROPY.status(_revealTicket) == IEntropy.Status.Expired, RevealAlreadyCommitted(_revealTicket));
        } else {
            require(phase == Phase.Closed, RevealNotDue(phase));
        }
        uint48 ticket = ENTROPY.nextTicket();
        _revealTicket = ticket;
        emit RevealCommitted(ticket, ENTROPY.expectedTime(ticket));
    }

    /// @inheritdoc IDemmortalCards
    function reveal(uint256 maxCards) external {
        Phase phase = _phase();
        require(phase == Phase.Committed || phase == Phase.Revealing, RevealNotDue(phase));
        require(maxCards != 0, BatchIsEmpty());

        uint256 minted = _minted;
        uint256 pages = Math.ceilDiv(Math.min(maxCards, minted), PAGE_SIZE);
        uint256 lastId = Math.min(_dealt + pages * PAGE_SIZE, minted);
        _deal(ENTROPY.keep(_revealTicket), lastId);
        emit CardsDealt(lastId, minted);
        if (lastId < minted) return;
        _revealed = true;
        _refreshAllMetadata();
    }

    /// @notice Owner only. Leaves the cards with no owner, for good, once no proceeds are left and no more can come.
    function renounceOwnership() public override {
        require(_revealed && address(this).balance == 0, ProceedsWouldBeLocked());
        super.renounceOwnership();
    }

    /// @notice True for ERC-165, ERC-721 with its metadata, and ERC-2981.
    function supportsInterface(
        bytes4 interfaceId
    ) public view virtual override(ERC721, ERC2981, IERC165) returns (bool) {
        return super.supportsInterface(interfaceId);
    }

    function _refreshAllMetadata() internal virtual;

    function _phase() internal view returns (Phase) {
        if (_revealed) return Phase.Revealed;
        if (_dealt != 0) return Phase.Revealing;
        if (_revealTicket != 0) return Phase.Committed;
        if (_lottery == address(0)) return Phase.Setup;
        return _minted < SUPPLY && block.timestamp < DEADLINE ? Phase.Sale : Phase.Closed;
    }

    function _terms() internal view returns (SaleTerms memory) {
        return SaleTerms(PRICE, MAX_PER_MINT, DEADLINE, TREASURY_BPS, FIRST_ROYALTY_BPS);
    }

    function _sell(address buyer, uint256 quantity) private {
        require(_phase() == Phase.Sale, SaleNotOpen(_phase()));
        require(quantity <= MAX_PER_MINT, QuantityOutOfRange(quantity, MAX_PER_MINT));
        _mintRun(buyer, quantity, SUPPLY - _minted);
    }

    /// @dev The receiver asked for these cards, so it is not called back to accept them.
    function _mintRun(address to, uint256 quantity, uint256 left) private {
        require(quantity != 0, QuantityOutOfRange(quantity, MAX_PER_MINT));
        require(quantity <= left, NotEnoughCardsLeft(quantity, left));
        (uint256 firstId, uint256 account) = _issue(to, uint32(quantity));
        _records.addPlain(firstId, account, quantity);
        emit CardsMinted(to, firstId, quantity);
    }

    function _fundTreasury() private {
        Address.sendValue(payable(_lottery), (msg.value * TREASURY_BPS) / BASIS_POINTS);
    }

    function _setRoyalty(address receiver, uint96 bps) private {
        _setDefaultRoyalty(receiver, bps);
        emit RoyaltySet(receiver, bps);
    }

    function _requireSetup(address named) private view {
        require(_lottery == address(0), LotteryAlreadySet(_lottery));
        require(named.code.length != 0, NotAContract(named));
    }

    /// @dev The sale opens only once the whole reserve is minted, so the first ids are the reserve's.
    function _reserveLeft() private view returns (uint256) {
        return Math.saturatingSub(_edition.reserve, _minted);
    }

    function _checkedSupply(Edition memory edition_) private view returns (uint256 supply) {
        for (uint256 guild = 0; guild < edition_.guildSizes.length; ++guild) supply += edition_.guildSizes[guild];
        require(supply >= MIN_SUPPLY && supply <= MAX_SUPPLY, SupplyOutOfRange(supply, MIN_SUPPLY, MAX_SUPPLY));
        require(edition_.reserve < supply, ReserveTooLarge(edition_.reserve, supply));
        require(edition_.reserve == 0 || edition_.reserveReceiver != address(0), ReceiverIsZero());
        address sale = edition_.phasedSale;
        require(sale == address(0) || sale.code.length != 0, NotAContract(sale));
    }
}

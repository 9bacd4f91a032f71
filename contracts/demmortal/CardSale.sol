// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {ERC2981} from "@openzeppelin/contracts/token/common/ERC2981.sol";
import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {PAGE_SIZE} from "./deck/CardPage.sol";
import {Collection} from "./deck/Collection.sol";
import {BASIS_POINTS, COLLECTION_SIZE} from "./DemmortalTypes.sol";
import {DrawLock} from "./DrawLock.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {ILottery} from "./ILottery.sol";

/// @title The blind sale, its reveal, and every power of the owner
abstract contract CardSale is IDemmortalCards, DrawLock, ERC2981, Ownable2Step, Collection {
    uint256 private constant MAX_ROYALTY_BPS = 1000;

    /// @inheritdoc IDemmortalCards
    IEntropy public immutable ENTROPY;
    uint96 private immutable PRICE;
    uint16 private immutable MAX_PER_MINT;
    uint48 private immutable DEADLINE;
    uint16 private immutable TREASURY_BPS;
    uint16 private immutable FIRST_ROYALTY_BPS;

    uint16 internal _minted;
    uint48 internal _revealTicket;
    bool internal _revealed;

    constructor(IEntropy entropy, SaleTerms memory terms) {
        require(address(entropy).code.length != 0, NotAContract(address(entropy)));
        require(terms.maxPerMint != 0, MintLimitIsZero());
        require(terms.deadline > block.timestamp, DeadlineHasPassed(terms.deadline));
        require(terms.treasuryBps <= BASIS_POINTS, TreasuryShareTooHigh(terms.treasuryBps));
        require(terms.royaltyBps <= MAX_ROYALTY_BPS, RoyaltyTooHigh(terms.royaltyBps, MAX_ROYALTY_BPS));
        ENTROPY = entropy;
        PRICE = terms.price;
        MAX_PER_MINT = terms.maxPerMint;
        DEADLINE = terms.deadline;
        TREASURY_BPS = terms.treasuryBps;
        FIRST_ROYALTY_BPS = terms.royaltyBps;
    }

    /// @inheritdoc IDemmortalCards
    function setLottery(address lottery) external onlyOwner {
        require(_lottery == address(0), LotteryAlreadySet(_lottery));
        require(lottery.code.length != 0, NotAContract(lottery));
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
        require(_phase() == Phase.Sale, SaleNotOpen(_phase()));
        require(quantity != 0 && quantity <= MAX_PER_MINT, QuantityOutOfRange(quantity, MAX_PER_MINT));
        uint256 sold = _minted;
        require(quantity <= COLLECTION_SIZE - sold, NotEnoughCardsLeft(quantity, COLLECTION_SIZE - sold));
        require(msg.value == quantity * PRICE, WrongPayment(msg.value, quantity * PRICE));

        uint256 lastId = sold + quantity;
        _minted = uint16(lastId);
        // The buyer asked for these cards, so it is not called back to accept them.
        for (uint256 id = sold + 1; id <= lastId; ++id) _mint(msg.sender, id);
        emit CardsMinted(msg.sender, sold + 1, quantity);
        Address.sendValue(payable(_lottery), (msg.value * TREASURY_BPS) / BASIS_POINTS);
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

    /// @notice True for ERC-165, ERC-721 with its metadata, and ERC-2981.
    function supportsInterface(bytes4 interfaceId) public view virtual override(ERC721, ERC2981) returns (bool) {
        return super.supportsInterface(interfaceId);
    }

    function _refreshAllMetadata() internal virtual;

    function _phase() internal view returns (Phase) {
        if (_revealed) return Phase.Revealed;
        if (_dealt != 0) return Phase.Revealing;
        if (_revealTicket != 0) return Phase.Committed;
        if (_lottery == address(0)) return Phase.Setup;
        return _minted < COLLECTION_SIZE && block.timestamp < DEADLINE ? Phase.Sale : Phase.Closed;
    }

    function _terms() internal view returns (SaleTerms memory) {
        return SaleTerms(PRICE, MAX_PER_MINT, DEADLINE, TREASURY_BPS, FIRST_ROYALTY_BPS);
    }

    function _setRoyalty(address receiver, uint96 bps) private {
        _setDefaultRoyalty(receiver, bps);
        emit RoyaltySet(receiver, bps);
    }
}

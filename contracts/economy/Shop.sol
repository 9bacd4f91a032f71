// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Limits} from "../common/Limits.sol";
import {Names} from "../common/Names.sol";
import {OwnerIncome} from "../common/OwnerIncome.sol";
import {Paging} from "../common/Paging.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {RandomStream} from "../entropy/RandomStream.sol";
import {IFormats} from "../pepemon/IFormats.sol";
import {Fees} from "../pepemon/mode/Fees.sol";
import {Stakes} from "../pepemon/mode/Stakes.sol";
import {Rarity} from "../pepemon/PepemonTypes.sol";
import {IShop} from "./IShop.sol";
import {PackLedger} from "./PackLedger.sol";
import {PackOffer} from "./PackOffers.sol";
import {DRAWN_CARDS, MAX_FIXED_COMMONS, PackRules} from "./PackRules.sol";
import {PriceRules} from "./PriceRules.sol";
import {Currency, Kit, PackStatus, Price, ShopTerms} from "./ShopTypes.sol";
import {Workshop} from "./Workshop.sol";

/// @title The only minter of Pepemon cards
/// @notice `IShop` lists the owner's powers and what the shop trusts.
contract Shop is IShop, PackLedger, Workshop, Fees, Stakes, OwnerIncome {
    using SafeERC20 for IERC20;

    /// @dev One Pepemon and 60 action cards, which is the largest deck.
    uint256 private constant MAX_KIT_SIZE = 61;
    uint256 private constant MAX_KIT_NAME_BYTES = 32;

    /// @inheritdoc IShop
    IFormats public immutable FORMATS;
    /// @inheritdoc IShop
    IEntropy public immutable ENTROPY;
    /// @inheritdoc IShop
    uint256 public immutable PACK_FEE;
    /// @dev Whether a pack may have to be refunded, so that its price stays here until it is opened.
    bool private immutable HOLDS_PRICES;

    Price private _packPrice;
    Price private _commonPrice;
    uint16[4] private _odds;
    Kit[] private _kits;
    mapping(uint256 formatId => PackOffer) private _offers;

    constructor(
        address firstOwner,
        Parts memory parts,
        ShopTerms memory terms,
        uint256 packFee
    )
        Ownable(firstOwner)
        OwnerIncome(parts.treasury)
        Workshop(parts.catalogue, parts.cards, parts.coin, terms)
        Stakes(parts.ppdex)
    {
        _checkParts(parts);
        Limits.checkRange("the fee for a pack", packFee, 0, Limits.MAX_AMOUNT);
        PriceRules.check(terms);
        _packPrice = terms.packPrice;
        _commonPrice = terms.commonPrice;
        _odds = terms.odds;
        FORMATS = parts.formats;
        ENTROPY = parts.entropy;
        PACK_FEE = packFee;
        HOLDS_PRICES = parts.entropy.refundsOnExpiry();
    }

    /// @inheritdoc IShop
    function addKit(
        string calldata name,
        uint16[] calldata designIds,
        uint40 saleStart
    ) external onlyOwner returns (uint256 kitId) {
        Names.check(name, MAX_KIT_NAME_BYTES);
        require(designIds.length > 0 && designIds.length <= MAX_KIT_SIZE, BadKitSize(designIds.length));

        _kits.push(Kit(name, _kitPrice(designIds), designIds, saleStart));
        kitId = _kits.length;
        emit KitAdded(kitId, name);
    }

    /// @inheritdoc IShop
    function addPack(uint32 formatId, uint16[] calldata fixedCommons, uint40 saleStart) external onlyOwner {
        PackOffer storage offer = _offers[formatId];
        require(offer.fixedCommons.length == 0, PackAlreadyAdded(formatId));
        _checkFixedCommons(fixedCommons);
        FORMATS.checkDesigns(formatId, fixedCommons);

        (offer.fixedCommons, offer.saleStart) = (fixedCommons, saleStart);
        (, bytes memory limits) = FORMATS.format(formatId);
        offer.fillPool(CATALOGUE, limits);
        uint16[4] memory counts = offer.rarityCounts(CATALOGUE);
        for (uint256 rarity = 0; rarity < counts.length; rarity++) {
            require(_odds[rarity] == 0 || counts[rarity] > 0, NoDesignOfRarity(Rarity(rarity)));
        }
        emit PackAdded(formatId);
    }

    /// @inheritdoc IShop
    function rescheduleKit(uint256 kitId, uint40 saleStart) external onlyOwner {
        Kit storage kit = _knownKit(kitId);
        _requireNotOnSale(kit.saleStart);
        kit.saleStart = saleStart;
        emit KitRescheduled(kitId, saleStart);
    }

    /// @inheritdoc IShop
    function reschedulePack(uint32 formatId, uint40 saleStart) external onlyOwner {
        PackOffer storage offer = _knownOffer(formatId);
        _requireNotOnSale(offer.saleStart);
        offer.saleStart = saleStart;
        emit PackRescheduled(formatId, saleStart);
    }

    /// @inheritdoc IShop
    function buyKit(uint256 kitId, Currency currency) external returns (uint256 firstCardId) {
        return _sellKit(kitId, currency, msg.sender);
    }

    /// @inheritdoc IShop
    function buyKitsFor(uint256 kitId, Currency currency, address[] calldata receivers) external {
        for (uint256 i = 0; i < receivers.length; i++) _sellKit(kitId, currency, receivers[i]);
    }

    /// @inheritdoc IShop
    function buyPacks(
        uint32 formatId,
        uint256 count,
        Currency currency
    ) external payable returns (uint256 firstPackId) {
        _requireFee(count * PACK_FEE);
        require(count > 0, NoPacksAskedFor());
        PackOffer storage offer = _knownOffer(formatId);
        _requireOnSale(offer.saleStart);
        // Otherwise the shop would take money for a pack that it cannot open.
        address minter = CARDS.shop();
        require(minter == address(this), ShopIsNotTheMinter(minter));

        uint256 price = _amountIn(currency, _packPrice);
        uint48 ticket = ENTROPY.nextTicket();
        firstPackId = packCount + 1;
        _recordPurchase(count, currency, ticket, formatId, offer.rarityCounts(CATALOGUE));
        for (uint256 i = 0; i < count; i++) emit PackBought(firstPackId + i, msg.sender, currency, price, ticket);
        if (!HOLDS_PRICES) _collect(currency, price * count);
        else if (currency == Currency.Ppdex) _collectStake(price * count);
        else IERC20(COIN).safeTransferFrom(msg.sender, address(this), price * count);
    }

    /// @inheritdoc IShop
    function openPacks(uint256[] calldata packIds) external {
        (uint256 opened, uint256 paidInCoins) = (0, 0);
        for (uint256 i = 0; i < packIds.length; i++) {
            Lot storage lot = _lotOf(packIds[i]);
            if (_statuses[packIds[i]] != PackStatus.Sealed) continue;

            ENTROPY.keep(lot.ticket);
            emit PackOpened(packIds[i], lot.buyer, _settle(packIds[i], lot, PackStatus.Opened));
            ++opened;
            if (lot.currency == Currency.Coin) ++paidInCoins;
        }
        if (HOLDS_PRICES) {
            if (paidInCoins != 0) COIN.burn(paidInCoins * _packPrice.coin);
            _payStakes(_incomeReceiver(), (opened - paidInCoins) * _packPrice.ppdex);
        }
        _payFees(msg.sender, opened * PACK_FEE);
    }

    /// @inheritdoc IShop
    function releasePacks(uint256[] calldata packIds) external {
        uint256 earned = 0;
        for (uint256 i = 0; i < packIds.length; i++) {
            Lot storage lot = _lotOf(packIds[i]);
            if (_statuses[packIds[i]] != PackStatus.Sealed) continue;

            require(ENTROPY.status(lot.ticket) == IEntropy.Status.Expired, PackHasNotExpired(packIds[i]));
            if (HOLDS_PRICES) {
                _refund(packIds[i], lot);
            } else {
                emit PackReleased(packIds[i], lot.buyer, _settle(packIds[i], lot, PackStatus.Released));
                earned += PACK_FEE;
            }
        }
        _payFees(msg.sender, earned);
    }

    /// @inheritdoc IShop
    // solhint-disable-next-line func-name-mixedcase
    function TREASURY() external view returns (address) {
        return _incomeReceiver();
    }

    /// @inheritdoc IShop
    function odds() external view returns (uint16[4] memory) {
        return _odds;
    }

    /// @inheritdoc IShop
    function packOffer(uint256 formatId) external view returns (uint16[] memory fixedCommons, uint40 saleStart) {
        return (_offers[formatId].fixedCommons, _offers[formatId].saleStart);
    }

    /// @inheritdoc IShop
    function packPrice() external view returns (Price memory) {
        return _packPrice;
    }

    /// @inheritdoc IShop
    function commonPrice() external view returns (Price memory) {
        return _commonPrice;
    }

    /// @inheritdoc IShop
    function kitCount() external view returns (uint256) {
        return _kits.length;
    }

    /// @inheritdoc IShop
    function kits(uint256 start, uint256 count) external view returns (Kit[] memory page) {
        page = new Kit[](Paging.ofList(start, count, _kits.length));
        for (uint256 i = 0; i < page.length; i++) page[i] = _kits[start + i];
    }

    /// @dev An opened pack's seed is kept for good, so its cards are drawn again rather than stored.
    function _designIds(uint256 packId) internal view override returns (uint16[] memory designIds) {
        PackStatus status = _statuses[packId];
        if (status == PackStatus.Sealed || status == PackStatus.Refunded) return designIds;
        Lot storage lot = _lotOf(packId);
        PackOffer storage offer = _offers[lot.formatId];
        uint16[] memory commons = offer.fixedCommons;
        if (status == PackStatus.Released) return commons;

        bytes32 key = RandomStream.key(
            RandomStream.PACK,
            block.chainid,
            address(this),
            packId,
            ENTROPY.keptSeed(lot.ticket)
        );
        (uint16[4] memory rarityOdds, uint16[4] memory counts) = (_odds, _rarityCounts(lot));
        designIds = new uint16[](DRAWN_CARDS + commons.length);
        for (uint256 position = 0; position < DRAWN_CARDS; position++) {
            (Rarity rarity, uint256 index) = PackRules.drawCard(key, position, rarityOdds, counts);
            designIds[position] = offer.designOfRarity(CATALOGUE, rarity, index);
        }
        for (uint256 i = 0; i < commons.length; i++) designIds[DRAWN_CARDS + i] = commons[i];
    }

    function _sellKit(uint256 kitId, Currency currency, address receiver) private returns (uint256 firstCardId) {
        Kit storage kit = _knownKit(kitId);
        _requireOnSale(kit.saleStart);
        uint256 price = _amountIn(currency, kit.price);

        _collect(currency, price);
        firstCardId = CARDS.mint(receiver, kit.designIds);
        emit KitBought(kitId, receiver, currency, price, firstCardId);
    }

    function _settle(uint256 packId, Lot storage lot, PackStatus status) private returns (uint256 firstCardId) {
        _recordSettlement(packId, status);
        firstCardId = CARDS.mint(lot.buyer, _designIds(packId));
        _recordCards(packId, firstCardId);
    }

    function _refund(uint256 packId, Lot storage lot) private {
        _recordSettlement(packId, PackStatus.Refunded);
        emit PackRefunded(packId, lot.buyer);
        if (lot.currency == Currency.Coin) IERC20(COIN).safeTransfer(lot.buyer, _packPrice.coin);
        else _payStakes(lot.buyer, _packPrice.ppdex);
        _payFees(lot.buyer, PACK_FEE);
    }

    function _collect(Currency currency, uint256 amount) private {
        if (currency == Currency.Coin) COIN.burnFrom(msg.sender, amount);
        else PPDEX.safeTransferFrom(msg.sender, _incomeReceiver(), amount);
    }

    function _knownKit(uint256 kitId) private view returns (Kit storage) {
        require(kitId > 0 && kitId <= _kits.length, UnknownKit(kitId));
        return _kits[kitId - 1];
    }

    function _knownOffer(uint256 formatId) private view returns (PackOffer storage offer) {
        offer = _offers[formatId];
        require(offer.fixedCommons.length != 0, NoPackForFormat(formatId));
    }

    /// @dev The catalogue refuses an unknown design.
    function _kitPrice(uint16[] calldata designIds) private view returns (Price memory) {
        uint128 commons = 0;
        for (uint256 i = 0; i < designIds.length; i++)
            commons += PriceRules.kitWeight(CATALOGUE.rarityOf(designIds[i]));
        return Price(commons * _commonPrice.ppdex, commons * _commonPrice.coin);
    }

    function _amountIn(Currency currency, Price storage price) private view returns (uint256) {
        return currency == Currency.Coin ? price.coin : price.ppdex;
    }

    function _checkParts(Parts memory parts) private view {
        address[6] memory contracts = [
            address(parts.catalogue),
            address(parts.formats),
            address(parts.cards),
            address(parts.entropy),
            address(parts.ppdex),
            address(parts.coin)
        ];
        for (uint256 i = 0; i < contracts.length; i++) {
            require(contracts[i].code.length > 0, ShopPartHasNoCode(contracts[i]));
        }
    }

    function _checkFixedCommons(uint16[] calldata designIds) private view {
        require(designIds.length > 0 && designIds.length <= MAX_FIXED_COMMONS, BadFixedCommonCount(designIds.length));
        for (uint256 i = 0; i < designIds.length; i++) {
            require(CATALOGUE.rarityOf(designIds[i]) == Rarity.Common, NotACommon(designIds[i]));
        }
    }

    function _requireOnSale(uint256 saleStart) private view {
        require(block.timestamp >= saleStart, NotOnSaleYet(saleStart));
    }

    function _requireNotOnSale(uint256 saleStart) private view {
        require(block.timestamp < saleStart, SaleHasBegun());
    }
}

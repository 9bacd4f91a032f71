// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IShop} from "../../economy/IShop.sol";
import {PackLedger} from "../../economy/PackLedger.sol";
import {DRAWN_CARDS} from "../../economy/PackRules.sol";
import {Currency, PackStatus, Price, ShopTerms} from "../../economy/ShopTypes.sol";
import {IEntropy} from "../../entropy/IEntropy.sol";
import {ICardMinter} from "../../pepemon/ICardMinter.sol";
import {ICatalogue} from "../../pepemon/ICatalogue.sol";
import {IFormats} from "../../pepemon/IFormats.sol";

/// @notice Looks like the shop to a verifier, but records and mints whatever it is told to.
contract CheatingShop is PackLedger {
    ICatalogue public immutable CATALOGUE;
    IFormats public immutable FORMATS;
    ICardMinter public immutable CARDS;
    IEntropy public immutable ENTROPY;
    Price public packPrice;
    uint16[4] private _odds;
    uint16[] private _fixedCommons;
    mapping(uint256 packId => uint16[]) private _recorded;

    constructor(address, IShop.Parts memory parts, ShopTerms memory terms, uint256) {
        CATALOGUE = parts.catalogue;
        FORMATS = parts.formats;
        CARDS = parts.cards;
        ENTROPY = parts.entropy;
        _odds = terms.odds;
    }

    function addKit(string calldata, uint16[] calldata, uint40) external {}

    function addPack(uint32, uint16[] calldata fixedCommons, uint40) external {
        _fixedCommons = fixedCommons;
    }

    function sell(uint16[4] calldata rarityCounts) external {
        _recordPurchase(1, Currency.Ppdex, ENTROPY.nextTicket(), 0, rarityCounts);
    }

    function settle(
        uint256 packId,
        PackStatus status,
        uint16[DRAWN_CARDS] calldata recorded,
        uint16[] calldata minted
    ) external {
        if (status == PackStatus.Opened) {
            ENTROPY.keep(_lotOf(packId).ticket);
            _recorded[packId] = recorded;
        }
        for (uint256 i = 0; i < _fixedCommons.length; i++) _recorded[packId].push(_fixedCommons[i]);
        _recordSettlement(packId, status);
        _recordCards(packId, minted.length == 0 ? 1 : CARDS.mint(_lotOf(packId).buyer, minted));
    }

    function packOffer(uint256) external view returns (uint16[] memory, uint40) {
        return (_fixedCommons, 0);
    }

    function odds() external view returns (uint16[4] memory) {
        return _odds;
    }

    function _designIds(uint256 packId) internal view override returns (uint16[] memory) {
        return _recorded[packId];
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackLedger} from "../../economy/PackLedger.sol";
import {DRAWN_CARDS} from "../../economy/PackRules.sol";
import {Shop} from "../../economy/Shop.sol";
import {Currency, PackStatus, Price} from "../../economy/ShopTypes.sol";
import {IEntropy} from "../../entropy/IEntropy.sol";
import {ICardMinter} from "../../pepemon/ICardMinter.sol";
import {ICatalogue} from "../../pepemon/ICatalogue.sol";

/// @notice Looks like the shop to a verifier, but records and mints whatever it is told to.
contract CheatingShop is PackLedger {
    ICatalogue public immutable CATALOGUE;
    ICardMinter public immutable CARDS;
    IEntropy public immutable ENTROPY;
    Price public packPrice;
    uint16[4] private _odds;
    mapping(uint256 packId => uint16[]) private _recorded;

    constructor(address, Shop.Parts memory parts, Shop.Terms memory terms, uint256) PackLedger(terms.fixedCommons) {
        CATALOGUE = parts.catalogue;
        CARDS = parts.cards;
        ENTROPY = parts.entropy;
        _odds = terms.odds;
    }

    function addKit(string calldata, uint16[] calldata) external {}

    function sell(uint16[4] calldata rarityCounts) external {
        _recordPurchase(1, Currency.Ppdex, ENTROPY.nextTicket(), rarityCounts);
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

    function odds() external view returns (uint16[4] memory) {
        return _odds;
    }

    function _designIds(uint256 packId) internal view override returns (uint16[] memory) {
        return _recorded[packId];
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IEntropy} from "../entropy/IEntropy.sol";
import {DemmortalCardsCore} from "./DemmortalCardsCore.sol";
import {Editions} from "./Editions.sol";
import {IDemmortalRenderer} from "./IDemmortalRenderer.sol";

/// @title A `DemmortalCardsCore` with the name and the 7,777 cards of Demmortal Treasure
contract DemmortalCards is DemmortalCardsCore {
    constructor(
        address firstOwner,
        IEntropy entropy,
        IDemmortalRenderer renderer,
        SaleTerms memory terms
    )
        DemmortalCardsCore(firstOwner, entropy, renderer, terms, Editions.original(), "Demmortal Treasure", "DEMMORTAL")
    {}

    /// @dev As released, any larger number may stand for no limit.
    // solhint-disable-next-line no-empty-blocks
    function _checkMintLimit(uint256) internal pure override {}
}

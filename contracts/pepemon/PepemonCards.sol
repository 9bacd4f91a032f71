// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ICatalogue} from "./ICatalogue.sol";
import {IPepemonRenderer} from "./IPepemonRenderer.sol";
import {PepemonCardsCore} from "./PepemonCardsCore.sol";

/// @title A `PepemonCardsCore` under the name "Pepemon: Degen Battleground"
contract PepemonCards is PepemonCardsCore {
    constructor(
        address firstOwner,
        ICatalogue catalogue,
        IPepemonRenderer renderer,
        address royaltyReceiver,
        uint96 royaltyBps
    )
        PepemonCardsCore(
            firstOwner,
            catalogue,
            renderer,
            royaltyReceiver,
            royaltyBps,
            "Pepemon: Degen Battleground",
            "PEPEMON"
        )
    {}

    /// @dev As released, its minter may be any account.
    // solhint-disable-next-line no-empty-blocks
    function _checkShop(address) internal pure override {}
}

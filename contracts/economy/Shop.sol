// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ShopCore} from "./ShopCore.sol";

/// @title A `ShopCore` whose packs pay their opener nothing
contract Shop is ShopCore {
    constructor(address firstOwner, Parts memory parts, Terms memory terms) ShopCore(firstOwner, parts, terms, 0) {}
}

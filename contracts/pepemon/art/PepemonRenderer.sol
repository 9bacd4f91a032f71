// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PepemonIllustrator} from "./PepemonIllustrator.sol";
import {PepemonRendererCore} from "./PepemonRendererCore.sol";

/// @title A `PepemonRendererCore` that deploys its own illustrator
/// @dev Under the Amsterdam rules the two cost too much for one transaction: deploy them apart there.
contract PepemonRenderer is PepemonRendererCore {
    constructor() PepemonRendererCore(new PepemonIllustrator()) {}
}

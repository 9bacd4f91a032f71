// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DemmortalIllustrator} from "./DemmortalIllustrator.sol";
import {DemmortalRendererCore} from "./DemmortalRendererCore.sol";

/// @title A `DemmortalRendererCore` that deploys its own illustrator
/// @dev Under the Amsterdam rules the two cost too much for one transaction: deploy them apart there.
contract DemmortalRenderer is DemmortalRendererCore {
    constructor() DemmortalRendererCore(new DemmortalIllustrator()) {}
}

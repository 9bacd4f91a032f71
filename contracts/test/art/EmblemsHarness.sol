// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Emblems} from "../../demmortal/art/Emblems.sol";
import {Guild} from "../../demmortal/DemmortalTypes.sol";

contract EmblemsHarness {
    function ofGuild(Guild guild) external pure returns (string memory) {
        return Emblems.ofGuild(guild);
    }
}

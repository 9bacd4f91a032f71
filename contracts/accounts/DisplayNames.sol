// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Names} from "../common/Names.sol";
import {IDisplayNames} from "./IDisplayNames.sol";

/// @title The names under which players are shown
contract DisplayNames is IDisplayNames {
    /// @dev A name of at most 31 bytes fits in one storage slot.
    uint256 private constant MAX_BYTES = 31;

    mapping(address account => string name) private _names;

    /// @inheritdoc IDisplayNames
    function setName(string calldata name) external {
        if (bytes(name).length != 0) Names.check(name, MAX_BYTES);
        _names[msg.sender] = name;
        emit NameSet(msg.sender, name);
    }

    /// @inheritdoc IDisplayNames
    function namesOf(address[] calldata accounts) external view returns (string[] memory names) {
        names = new string[](accounts.length);
        for (uint256 i = 0; i < accounts.length; ++i) names[i] = _names[accounts[i]];
    }
}

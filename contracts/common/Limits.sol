// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Constructor argument checks, which also protect deployments that are made without Fairdeck's tools
library Limits {
    uint256 internal constant YEAR = 365 days;
    uint256 internal constant MAX_AMOUNT = 1e10 ether - 1;

    /// @notice An address that must be a contract's has no code.
    error NotAContract(address account);
    /// @notice A number that the deployment gives is outside its limits.
    error TermOutOfRange(string term, uint256 value, uint256 least, uint256 most);

    function checkContract(address account) internal view {
        require(account.code.length != 0, NotAContract(account));
    }

    function checkRange(string memory term, uint256 value, uint256 least, uint256 most) internal pure {
        require(value >= least && value <= most, TermOutOfRange(term, value, least, most));
    }
}

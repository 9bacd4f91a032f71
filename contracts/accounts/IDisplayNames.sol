// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title The names under which players are shown
/// @notice It has no owner. Names are not unique, so show each with its address. A name is any well-formed UTF-8, so
/// escape it too.
interface IDisplayNames {
    /// @notice An account has chosen a name, or has removed its name if `name` is empty.
    event NameSet(address indexed account, string name);

    /// @notice Sets the caller's name, of at most 31 bytes. An empty one removes it.
    function setName(string calldata name) external;

    /// @notice Each account's name, which is empty if it has none.
    function namesOf(address[] calldata accounts) external view returns (string[] memory names);
}

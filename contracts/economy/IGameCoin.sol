// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {IERC20Metadata} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Metadata.sol";

/// @title Pepemon's in-game currency
/// @notice The farm that created it is its only minter, and it has no owner. The shop has no privilege here: it
/// burns what a buyer has approved.
interface IGameCoin is IERC20Metadata {
    /// @notice Someone other than the farm tried to mint.
    error OnlyFarmMints(address caller);

    /// @notice Farm only. Creates the coins that a staker harvests.
    function mint(address to, uint256 amount) external;

    /// @notice Destroys coins of the caller.
    function burn(uint256 value) external;

    /// @notice Destroys coins of an account, out of its allowance to the caller.
    function burnFrom(address account, uint256 value) external;

    /// @notice The only account that can mint.
    function FARM() external view returns (address);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {IERC20Metadata} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Metadata.sol";

/// @title Pepemon's in-game currency
/// @notice Three contracts mint it: the farm that created it, the shop for scrapped cards, and the league's earnings.
/// The deployer names the last two, once. After that nobody has any power here. The shop burns only what a buyer has
/// approved.
interface IGameCoin is IERC20Metadata {
    /// @notice The deployer named the coin's other two minters, for good.
    event MintersSet(address indexed shop, address indexed earnings);

    /// @notice An account that is none of the three minters tried to mint.
    error NotACoinMinter(address caller);
    /// @notice The minters were to be named a second time, or by someone other than the deployer.
    error MintersCannotBeSet(address caller);

    /// @notice The deployer only, once. Names the minters besides the farm.
    /// @param newEarnings Zero for a deployment without a league.
    function setMinters(address newShop, address newEarnings) external;

    /// @notice The minters only. Creates coins that an account has earned.
    function mint(address to, uint256 amount) external;

    /// @notice Destroys coins of the caller.
    function burn(uint256 value) external;

    /// @notice Destroys coins of an account, out of its allowance to the caller.
    function burnFrom(address account, uint256 value) external;

    /// @notice The minter that pays for staked PPDEX.
    function FARM() external view returns (address);

    /// @notice The minter that pays for scrapped cards, or zero until the minters are named.
    function shop() external view returns (address);

    /// @notice The minter that pays for league points, or zero if there is none.
    function earnings() external view returns (address);
}

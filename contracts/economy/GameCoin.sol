// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {ERC20Burnable} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Burnable.sol";

/// @title Pepemon's in-game currency
/// @notice The farm that created it is its only minter, and it has no owner. The shop has no privilege here: it
/// burns what a buyer has approved.
contract GameCoin is ERC20Burnable {
    /// @notice The only account that can mint.
    address public immutable FARM;

    /// @notice Someone other than the farm tried to mint.
    error OnlyFarmMints(address caller);

    constructor() ERC20("Pepemon Coin", "COIN") {
        FARM = msg.sender;
    }

    /// @notice Farm only. Creates the coins that a staker harvests.
    function mint(address to, uint256 amount) external {
        require(msg.sender == FARM, OnlyFarmMints(msg.sender));
        _mint(to, amount);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {ERC20Burnable} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Burnable.sol";
import {IGameCoin} from "./IGameCoin.sol";

/// @title Pepemon's in-game currency
contract GameCoin is IGameCoin, ERC20Burnable {
    /// @inheritdoc IGameCoin
    address public immutable FARM;

    constructor() ERC20("Pepemon Coin", "COIN") {
        FARM = msg.sender;
    }

    /// @inheritdoc IGameCoin
    function mint(address to, uint256 amount) external {
        require(msg.sender == FARM, OnlyFarmMints(msg.sender));
        _mint(to, amount);
    }

    /// @inheritdoc IGameCoin
    function burn(uint256 value) public override(IGameCoin, ERC20Burnable) {
        super.burn(value);
    }

    /// @inheritdoc IGameCoin
    function burnFrom(address account, uint256 value) public override(IGameCoin, ERC20Burnable) {
        super.burnFrom(account, value);
    }
}

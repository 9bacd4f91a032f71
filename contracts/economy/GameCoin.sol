// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {ERC20Burnable} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Burnable.sol";
import {Limits} from "../common/Limits.sol";
import {IGameCoin} from "./IGameCoin.sol";

/// @title Pepemon's in-game currency
contract GameCoin is IGameCoin, ERC20Burnable {
    /// @inheritdoc IGameCoin
    address public immutable FARM;
    address private immutable DEPLOYER;

    /// @inheritdoc IGameCoin
    address public shop;
    /// @inheritdoc IGameCoin
    address public earnings;

    constructor(address deployer, string memory name_, string memory symbol_) ERC20(name_, symbol_) {
        FARM = msg.sender;
        DEPLOYER = deployer;
    }

    /// @inheritdoc IGameCoin
    function setMinters(address newShop, address newEarnings) external {
        require(msg.sender == DEPLOYER && shop == address(0), MintersCannotBeSet(msg.sender));
        Limits.checkContract(newShop);
        (shop, earnings) = (newShop, newEarnings);
        emit MintersSet(newShop, newEarnings);
    }

    /// @inheritdoc IGameCoin
    function mint(address to, uint256 amount) external {
        require(msg.sender == FARM || msg.sender == earnings || msg.sender == shop, NotACoinMinter(msg.sender));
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

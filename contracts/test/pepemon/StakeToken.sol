// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @notice A token with a choice of the oddities that real ones have.
contract StakeToken is ERC20("Stake", "STAKE") {
    enum Quirk {
        None,
        TakesFee,
        ReturnsNothing,
        ReturnsFalse,
        Reverts,
        BurnsGas
    }

    Quirk public quirk;
    address private _hookTarget;
    bytes private _hookData;

    function mint(address to, uint256 amount) external {
        _mint(to, amount);
    }

    function setQuirk(Quirk newQuirk) external {
        quirk = newQuirk;
    }

    /// @notice Makes one call in the middle of the next transfer.
    function hookNextTransfer(address target, bytes calldata data) external {
        (_hookTarget, _hookData) = (target, data);
    }

    function transferFrom(address from, address to, uint256 amount) public override returns (bool) {
        _spendAllowance(from, msg.sender, amount);
        return _move(from, to, amount);
    }

    function transfer(address to, uint256 amount) public override returns (bool) {
        return _move(msg.sender, to, amount);
    }

    function _move(address from, address to, uint256 amount) private returns (bool) {
        require(quirk != Quirk.Reverts, "blocked");
        if (quirk == Quirk.BurnsGas) {
            assembly {
                invalid()
            }
        }
        if (quirk == Quirk.ReturnsFalse) return false;
        _transfer(from, to, amount);
        if (quirk == Quirk.TakesFee) _burn(to, amount / 100);

        address target = _hookTarget;
        delete _hookTarget;
        if (target != address(0)) Address.functionCall(target, _hookData);
        if (quirk == Quirk.ReturnsNothing) {
            assembly {
                return(0, 0)
            }
        }
        return true;
    }
}

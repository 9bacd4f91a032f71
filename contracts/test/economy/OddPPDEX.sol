// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @notice A six-decimal token with the habits of real ones. Like USDT, it will not change one allowance into another.
contract OddPPDEX is ERC20 {
    enum Answer {
        True,
        Nothing,
        /// Moves nothing, and says so only by its return value.
        False
    }

    uint256 public feeBps;
    Answer public answer;
    address private _callee;
    bytes private _call;

    constructor() ERC20("Odd PPDEX", "ODD") {}

    function behave(uint256 newFeeBps, Answer newAnswer) external {
        feeBps = newFeeBps;
        answer = newAnswer;
    }

    /// @notice The next transfer makes this call, as a token with hooks lets its holders do.
    function callBack(address callee, bytes calldata call) external {
        _callee = callee;
        _call = call;
    }

    function faucet() external {
        _mint(msg.sender, 1000 ether);
    }

    function approve(address spender, uint256 value) public override returns (bool) {
        require(value == 0 || allowance(msg.sender, spender) == 0, "clear the allowance first");
        return _reply(super.approve(spender, value));
    }

    function transfer(address to, uint256 value) public override returns (bool) {
        return answer != Answer.False && _reply(super.transfer(to, value));
    }

    function transferFrom(address from, address to, uint256 value) public override returns (bool) {
        return answer != Answer.False && _reply(super.transferFrom(from, to, value));
    }

    function decimals() public pure override returns (uint8) {
        return 6;
    }

    function _update(address from, address to, uint256 value) internal override {
        super._update(from, to, value);
        if (from != address(0)) super._update(to, address(0), (value * feeBps) / 10_000);

        address callee = _callee;
        delete _callee;
        if (callee != address(0)) Address.functionCall(callee, _call);
    }

    function _reply(bool value) private view returns (bool) {
        if (answer == Answer.Nothing) {
            assembly {
                return(0, 0)
            }
        }
        return value;
    }
}

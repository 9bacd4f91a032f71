// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice An account that makes the calls it is given, and treats incoming ether as a test tells it to.
contract AwkwardAccount {
    enum Manner {
        Accept,
        Refuse,
        BurnGas,
        CallBack
    }

    Manner private _manner;
    bytes private _callBack;
    uint256 public callBacksMade;
    uint256 public callBacksAccepted;

    receive() external payable {
        require(_manner != Manner.Refuse, "refused");
        while (_manner == Manner.BurnGas) {}
        if (_manner != Manner.CallBack) return;
        _manner = Manner.Accept;
        ++callBacksMade;
        (bool accepted, ) = msg.sender.call(_callBack);
        if (accepted) ++callBacksAccepted;
    }

    function behave(Manner manner, bytes calldata callBack) external {
        (_manner, _callBack) = (manner, callBack);
    }

    function run(address target, bytes calldata data) public {
        (bool done, bytes memory answer) = target.call(data);
        if (done) return;
        assembly {
            revert(add(answer, 32), mload(answer))
        }
    }

    /// @notice Several calls in one transaction.
    function runAll(address[] calldata targets, bytes[] calldata data) external {
        for (uint256 i = 0; i < targets.length; ++i) run(targets[i], data[i]);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @title Funds many invitations in one transaction
/// @notice Send its creation code, with no `to`. The sender gets back what is not needed, and no code is left behind.
contract InvitationBatch {
    /// @dev Each account is only topped up to `amount`, so a batch that is sent twice pays once.
    constructor(address payable[] memory accounts, uint256 amount) payable {
        for (uint256 i = 0; i < accounts.length; ++i) {
            uint256 balance = accounts[i].balance;
            if (balance < amount) Address.sendValue(accounts[i], amount - balance);
        }
        Address.sendValue(payable(msg.sender), address(this).balance);
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            return(0, 0)
        }
    }
}

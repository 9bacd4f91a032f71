// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title What the lottery uses of wrapped ether
interface IWeth {
    /// @notice Turns the caller's WETH into ether, and sends it to the caller.
    function withdraw(uint256 amount) external;

    /// @notice How much WETH an account holds, in wei.
    function balanceOf(address account) external view returns (uint256);
}

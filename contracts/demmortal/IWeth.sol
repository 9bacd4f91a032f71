// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title What the lottery uses of wrapped ether
interface IWeth {
    function withdraw(uint256 amount) external;

    function balanceOf(address account) external view returns (uint256);
}

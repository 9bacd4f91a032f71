// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Design} from "./PepemonTypes.sol";

/// @title Metadata of Pepemon and action cards
/// @notice Every function returns a `data:application/json;base64,` URI. A renderer has no state and no owner.
interface IPepemonRenderer {
    /// @notice The metadata of a card of this design.
    /// @param id The card's id, or 0 to show a design that is no particular card.
    function cardURI(uint256 id, uint256 designId, Design calldata design) external view returns (string memory);

    /// @notice ERC-7572 metadata of the collection.
    function cardsContractURI() external view returns (string memory);
}

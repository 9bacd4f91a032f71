// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {CardInfo} from "./DemmortalTypes.sol";

/// @title Metadata of Demmortal cards and craft pieces
/// @notice Every function returns a `data:application/json;base64,` URI. A renderer has no state and no owner.
interface IDemmortalRenderer {
    /// @notice The metadata of a revealed card.
    function cardURI(uint256 id, CardInfo calldata card) external view returns (string memory);

    /// @notice The metadata of a card before the reveal.
    function unrevealedURI(uint256 id) external view returns (string memory);

    /// @notice ERC-7572 metadata of the cards.
    function cardsContractURI() external view returns (string memory);

    /// @notice The piece of drop `dropId` that was delivered for card `cardId`.
    function pieceURI(uint256 dropId, string calldata dropName, uint256 cardId) external view returns (string memory);

    /// @notice ERC-7572 metadata of the craft pieces.
    function piecesContractURI() external view returns (string memory);
}

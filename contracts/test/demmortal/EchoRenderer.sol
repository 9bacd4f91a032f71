// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {CardInfo} from "../../demmortal/DemmortalTypes.sol";
import {IDemmortalRenderer} from "../../demmortal/IDemmortalRenderer.sol";

/// @notice Answers with what it was asked, so a test sees what a token passes to its renderer.
contract EchoRenderer is IDemmortalRenderer {
    using Strings for uint256;

    function cardURI(uint256 id, CardInfo calldata card) external pure returns (string memory) {
        return string.concat("card ", id.toString(), " ", Strings.toHexString(abi.encode(card)));
    }

    function unrevealedURI(uint256 id) external pure returns (string memory) {
        return string.concat("unrevealed ", id.toString());
    }

    function cardsContractURI() external pure returns (string memory) {
        return "cards";
    }

    function pieceURI(uint256 dropId, string calldata dropName, uint256 cardId) external pure returns (string memory) {
        return string.concat("piece ", dropId.toString(), " ", dropName, " ", cardId.toString());
    }

    function piecesContractURI() external pure returns (string memory) {
        return "pieces";
    }
}

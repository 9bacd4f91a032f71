// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IDecks} from "../pepemon/IDecks.sol";

/// @title The designs of many deck versions, in one request
/// @notice Give its creation code to `eth_call`. It always reverts, with the answer as its error, because data that a
/// constructor returns costs as much gas as deployed code.
contract DeckSurvey {
    /// @dev One Pepemon and 60 action cards.
    uint256 private constant MOST_CARDS = 61;
    /// @dev Enough gas to read one more deck, and to answer.
    uint256 private constant RESERVE = 1_000_000;

    /// @notice The decks that the call's gas was enough for. The others are empty.
    /// @param designs For each deck, two bytes for its Pepemon's design and two for each action card's.
    error Surveyed(bytes[] designs);

    constructor(IDecks decks, uint256[] memory versionIds) {
        bytes[] memory designs = new bytes[](versionIds.length);
        for (uint256 i = 0; i < versionIds.length && gasleft() > RESERVE; ++i) {
            bytes memory packed = designs[i] = new bytes(2 * MOST_CARDS);
            uint256 free = _freeMemory();
            uint256 length = _pack(decks.version(versionIds[i]), packed);
            // Each deck's view reuses the memory of the last, since memory's price grows with the square of its size.
            // solhint-disable-next-line no-inline-assembly
            assembly ("memory-safe") {
                mstore(packed, length)
                mstore(0x40, free)
            }
        }
        revert Surveyed(designs);
    }

    function _pack(IDecks.VersionView memory deck, bytes memory packed) private pure returns (uint256 length) {
        for (uint256 i = 0; i <= deck.actionDesignIds.length; ++i) {
            bytes2 design = bytes2(i == 0 ? deck.pepemonDesignId : deck.actionDesignIds[i - 1]);
            (packed[2 * i], packed[2 * i + 1]) = (design[0], design[1]);
        }
        return 2 * (deck.actionDesignIds.length + 1);
    }

    function _freeMemory() private pure returns (uint256 pointer) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            pointer := mload(0x40)
        }
    }
}

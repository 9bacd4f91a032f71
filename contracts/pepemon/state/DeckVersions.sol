// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibBytes} from "solady/src/utils/LibBytes.sol";
import {LibRLP} from "solady/src/utils/LibRLP.sol";
import {SSTORE2} from "solady/src/utils/SSTORE2.sol";
import {ActionCode} from "../rules/ActionCode.sol";
import {Loadout} from "../rules/Battle.sol";
import {PepemonStats} from "../rules/PepemonStats.sol";

/// @dev The address of a contract whose code is one version of a deck, and so can never change. After a STOP, in bytes:
/// 20 owner | 10 Pepemon stats | 1 pile size | 1 face count | the pile | 3 for each face | 4 deck id | 4 for each card id
/// The card ids are the Pepemon's, and then the action cards' in the order of the pile.
type DeckVersion is address;

using DeckVersions for DeckVersion global;

/// @title Deck versions, stored as code
/// @dev Offsets are unchecked because a version has fewer than 600 bytes.
library DeckVersions {
    uint256 private constant HEADER_BYTES = 32;
    uint256 private constant FACE_BYTES = 3;
    uint256 private constant ID_BYTES = 4;

    function write(address holder, uint32 deckId, Loadout memory brought, uint256[] memory ids) internal {
        SSTORE2.write(
            abi.encodePacked(
                holder,
                brought.stats,
                uint8(brought.pile.length),
                uint8(brought.faces.length),
                brought.pile,
                _join(_numbers(brought.faces), FACE_BYTES),
                deckId,
                _join(ids, ID_BYTES)
            )
        );
    }

    function owner(DeckVersion version) internal view returns (address) {
        return address(bytes20(SSTORE2.read(DeckVersion.unwrap(version), 0, HEADER_BYTES)));
    }

    function loadout(DeckVersion version) internal view returns (Loadout memory) {
        (bytes memory data, uint256 pileSize, uint256 faceCount) = _read(version);
        ActionCode[] memory faces = new ActionCode[](faceCount);
        unchecked {
            uint256 facesAt = HEADER_BYTES + pileSize;
            for (uint256 i = 0; i < faceCount; ++i) {
                faces[i] = ActionCode.wrap(uint24(bytes3(LibBytes.load(data, facesAt + i * FACE_BYTES))));
            }
            PepemonStats stats = PepemonStats.wrap(uint80(uint256(LibBytes.load(data, 0)) >> 16));
            return Loadout(stats, faces, SSTORE2.read(DeckVersion.unwrap(version), HEADER_BYTES, facesAt));
        }
    }

    function contents(DeckVersion version) internal view returns (uint32 deckId, uint256[] memory cardIds) {
        (bytes memory data, uint256 pileSize, uint256 faceCount) = _read(version);
        unchecked {
            uint256 offset = HEADER_BYTES + pileSize + faceCount * FACE_BYTES;
            deckId = uint32(bytes4(LibBytes.load(data, offset)));
            cardIds = new uint256[](pileSize + 1);
            for (uint256 i = 0; i < cardIds.length; ++i) {
                offset += ID_BYTES;
                cardIds[i] = uint32(bytes4(LibBytes.load(data, offset)));
            }
        }
    }

    /// @notice `Decks` creates nothing but versions, and a contract's nonce counts from 1, so a version's id is the
    /// nonce that gave it its address. No pointer needs storing.
    function find(address decks, uint256 versionId) internal pure returns (DeckVersion) {
        return DeckVersion.wrap(LibRLP.computeAddress(decks, versionId));
    }

    function _read(DeckVersion version) private view returns (bytes memory data, uint256 pileSize, uint256 faceCount) {
        data = SSTORE2.read(DeckVersion.unwrap(version));
        bytes32 header = LibBytes.load(data, 0);
        return (data, uint8(header[30]), uint8(header[31]));
    }

    /// @dev The low `width` bytes of each number, one after another.
    function _join(uint256[] memory numbers, uint256 width) private pure returns (bytes memory joined) {
        unchecked {
            // Each number is written as a whole word, so the last one needs room to spill.
            joined = new bytes(numbers.length * width + 32);
            for (uint256 i = 0; i < numbers.length; ++i) _store(joined, i * width, numbers[i] << (256 - 8 * width));
            LibBytes.truncate(joined, numbers.length * width);
        }
    }

    function _store(bytes memory data, uint256 offset, uint256 word) private pure {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            mstore(add(add(data, 0x20), offset), word)
        }
    }

    function _numbers(ActionCode[] memory faces) private pure returns (uint256[] memory numbers) {
        numbers = new uint256[](faces.length);
        for (uint256 i = 0; i < faces.length; ++i) numbers[i] = ActionCode.unwrap(faces[i]);
    }
}

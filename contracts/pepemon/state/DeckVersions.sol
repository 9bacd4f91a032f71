// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {LibRLP} from "solady/src/utils/LibRLP.sol";
import {SSTORE2} from "solady/src/utils/SSTORE2.sol";
import {ActionCodes} from "../rules/ActionCode.sol";
import {Loadout} from "../rules/Battle.sol";
import {PackedNumbers} from "../rules/PackedNumbers.sol";
import {PepemonStats} from "../rules/PepemonStats.sol";

/// @dev The address of a contract whose code is one version of a deck, and so can never change. After a STOP, in bytes:
///     header   20 owner | 10 Pepemon stats | 1 pile size | 1 face count
///     battle   1 for each card of the pile | 3 for each face
///     ids      4 deck | 4 Pepemon | 4 lowest action card | 1 to 4 for each action card's distance from the lowest
/// The distances are as wide as the largest needs, since each byte of code costs gas.
type DeckVersion is address;

using DeckVersions for DeckVersion global;

/// @title Deck versions, stored as code
/// @dev The arithmetic is unchecked because a version has fewer than 600 bytes, and its ids ascend and have 32 bits.
library DeckVersions {
    uint256 private constant HEADER_BYTES = 32;
    uint256 private constant ID_BYTES = 4;
    uint256 private constant WHOLE_IDS_BYTES = 3 * ID_BYTES;

    function write(
        address holder,
        Loadout memory brought,
        uint32 deckId,
        uint32 pepemonId,
        uint256[] calldata actionIds
    ) internal {
        bytes memory header = abi.encodePacked(
            holder,
            brought.stats,
            uint8(brought.pile.length),
            uint8(brought.faces.length / ActionCodes.BYTES)
        );
        bytes memory ids = abi.encodePacked(deckId, pepemonId, uint32(actionIds[0]), _distances(actionIds));
        SSTORE2.write(bytes.concat(header, brought.pile, brought.faces, ids));
    }

    function owner(DeckVersion version) internal view returns (address) {
        return address(bytes20(_header(version)));
    }

    function loadout(DeckVersion version) internal view returns (address holder, Loadout memory brought) {
        bytes32 header = _header(version);
        (uint256 facesAt, uint256 idsAt) = _offsets(header);
        holder = address(bytes20(header));
        brought.stats = PepemonStats.wrap(uint80(uint256(header) >> 16));
        brought.pile = SSTORE2.read(DeckVersion.unwrap(version), HEADER_BYTES, facesAt);
        brought.faces = SSTORE2.read(DeckVersion.unwrap(version), facesAt, idsAt);
    }

    function contents(
        DeckVersion version
    ) internal view returns (uint256 deckId, uint256 pepemonId, uint256[] memory actionIds) {
        (uint256 facesAt, uint256 idsAt) = _offsets(_header(version));
        unchecked {
            bytes memory ids = SSTORE2.read(DeckVersion.unwrap(version), idsAt, idsAt + WHOLE_IDS_BYTES);
            bytes memory distances = SSTORE2.read(DeckVersion.unwrap(version), idsAt + WHOLE_IDS_BYTES);
            deckId = PackedNumbers.get(ids, 0, ID_BYTES);
            pepemonId = PackedNumbers.get(ids, 1, ID_BYTES);
            uint256 lowest = PackedNumbers.get(ids, 2, ID_BYTES);

            actionIds = new uint256[](facesAt - HEADER_BYTES);
            uint256 width = distances.length / actionIds.length;
            for (uint256 i = 0; i < actionIds.length; ++i)
                actionIds[i] = lowest + PackedNumbers.get(distances, i, width);
        }
    }

    /// @notice `Decks` creates nothing but versions, and a contract's nonce counts from 1, so a version's id is the
    /// nonce that gave it its address. No pointer needs storing.
    function find(address decks, uint256 versionId) internal pure returns (DeckVersion) {
        return DeckVersion.wrap(LibRLP.computeAddress(decks, versionId));
    }

    function _header(DeckVersion version) private view returns (bytes32) {
        return bytes32(SSTORE2.read(DeckVersion.unwrap(version), 0, HEADER_BYTES));
    }

    function _offsets(bytes32 header) private pure returns (uint256 facesAt, uint256 idsAt) {
        unchecked {
            facesAt = HEADER_BYTES + uint8(header[30]);
            idsAt = facesAt + ActionCodes.BYTES * uint8(header[31]);
        }
    }

    function _distances(uint256[] calldata ids) private pure returns (bytes memory distances) {
        unchecked {
            uint256 lowest = ids[0];
            uint256 width = Math.log256(ids[ids.length - 1] - lowest) + 1;
            distances = PackedNumbers.create(ids.length, width);
            for (uint256 i = 0; i < ids.length; ++i) PackedNumbers.append(distances, i, width, ids[i] - lowest);
        }
    }
}

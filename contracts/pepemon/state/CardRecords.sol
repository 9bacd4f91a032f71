// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @dev What is stored for every card. Zero means that the card does not exist. From the highest bit:
/// 1 has moved since its mint | 7 place in its batch, from 0 | 16 design id
type CardRecord is uint24;

using CardRecords for CardRecord global;

/// @title The records of all cards, ten to a slot
/// @dev Nothing here can overflow: shifts stay below 240, and ids below 2^32.
library CardRecords {
    struct Table {
        mapping(uint256 index => uint256 records) slots;
    }

    uint256 internal constant MAX_BATCH = 128;

    uint256 private constant PER_SLOT = 10;
    uint256 private constant BITS = 24;
    uint256 private constant PLACE_SHIFT = 16;
    uint256 private constant MOVED = 1 << 23;

    /// @notice Records up to `MAX_BATCH` new cards, writing each slot once.
    function addBatch(Table storage table, uint256 firstId, uint16[] calldata designIds) internal {
        unchecked {
            uint256 records = 0;
            for (uint256 place = 0; place < designIds.length; ++place) {
                uint256 cardId = firstId + place;
                records |= ((place << PLACE_SHIFT) | designIds[place]) << ((cardId % PER_SLOT) * BITS);
                if (cardId % PER_SLOT == PER_SLOT - 1 || place == designIds.length - 1) {
                    table.slots[cardId / PER_SLOT] |= records;
                    records = 0;
                }
            }
        }
    }

    function markMoved(Table storage table, uint256 cardId) internal {
        unchecked {
            table.slots[cardId / PER_SLOT] |= MOVED << ((cardId % PER_SLOT) * BITS);
        }
    }

    function get(Table storage table, uint256 cardId) internal view returns (CardRecord) {
        unchecked {
            return CardRecord.wrap(uint24(table.slots[cardId / PER_SLOT] >> ((cardId % PER_SLOT) * BITS)));
        }
    }

    function designId(CardRecord record) internal pure returns (uint16) {
        return uint16(CardRecord.unwrap(record));
    }

    function hasMoved(CardRecord record) internal pure returns (bool) {
        return CardRecord.unwrap(record) >= MOVED;
    }

    /// @notice The first id of the batch in which the card was minted.
    function batchOf(CardRecord record, uint256 cardId) internal pure returns (uint256) {
        unchecked {
            return cardId - ((uint256(CardRecord.unwrap(record)) >> PLACE_SHIFT) % MAX_BATCH);
        }
    }
}

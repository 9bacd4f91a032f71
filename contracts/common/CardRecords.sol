// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @dev All that is stored for a card, in 42 bits. Zero means that the card does not exist. From the highest bit:
/// 28 number of the holder's account | 14 design id, or the card's transfers in a collection with no designs
type CardRecord is uint256;

using CardRecords for CardRecord global;

/// @title The records of all cards, six to a slot
/// @dev Nothing here can overflow: shifts stay below 256, and minted ids below 2^32.
library CardRecords {
    struct Table {
        mapping(uint256 index => uint256 records) slots;
    }

    uint256 internal constant MAX_DESIGN_ID = 0x3fff;
    uint256 internal constant MAX_TRANSFERS = MAX_DESIGN_ID;
    uint256 internal constant MAX_ACCOUNT_NUMBER = 0xfffffff;

    uint256 private constant PER_SLOT = 6;
    uint256 private constant BITS = 42;
    uint256 private constant RECORD_MASK = 0x3ffffffffff;
    uint256 private constant DESIGN_BITS = 14;

    /// @notice Records new cards with consecutive ids, writing each slot once.
    function add(Table storage table, uint256 firstId, uint256 account, uint16[] calldata designIds) internal {
        unchecked {
            uint256 records = 0;
            for (uint256 i = 0; i < designIds.length; ++i) {
                uint256 cardId = firstId + i;
                records |= ((account << DESIGN_BITS) | designIds[i]) << ((cardId % PER_SLOT) * BITS);
                if (cardId % PER_SLOT == PER_SLOT - 1 || i == designIds.length - 1) {
                    table.slots[cardId / PER_SLOT] |= records;
                    records = 0;
                }
            }
        }
    }

    /// @notice Like `add`, for `count` cards with no design.
    function addPlain(Table storage table, uint256 firstId, uint256 account, uint256 count) internal {
        unchecked {
            (uint256 records, uint256 lastId) = (0, firstId + count - 1);
            for (uint256 cardId = firstId; cardId <= lastId; ++cardId) {
                records |= account << ((cardId % PER_SLOT) * BITS + DESIGN_BITS);
                if (cardId % PER_SLOT == PER_SLOT - 1 || cardId == lastId) {
                    table.slots[cardId / PER_SLOT] |= records;
                    records = 0;
                }
            }
        }
    }

    function setHolder(Table storage table, uint256 cardId, uint256 account) internal {
        unchecked {
            uint256 shift = (cardId % PER_SLOT) * BITS + DESIGN_BITS;
            uint256 others = table.slots[cardId / PER_SLOT] & ~(MAX_ACCOUNT_NUMBER << shift);
            table.slots[cardId / PER_SLOT] = others | (account << shift);
        }
    }

    /// @notice Counts a transfer of a card that has no design. Returns false, and changes nothing, once the 14 bits are full.
    function countTransfer(Table storage table, uint256 cardId) internal returns (bool counted) {
        if (get(table, cardId).transfers() == MAX_TRANSFERS) return false;
        unchecked {
            table.slots[cardId / PER_SLOT] += 1 << ((cardId % PER_SLOT) * BITS);
        }
        return true;
    }

    function get(Table storage table, uint256 cardId) internal view returns (CardRecord) {
        unchecked {
            return CardRecord.wrap((table.slots[cardId / PER_SLOT] >> ((cardId % PER_SLOT) * BITS)) & RECORD_MASK);
        }
    }

    function designId(CardRecord record) internal pure returns (uint16) {
        return uint16(CardRecord.unwrap(record) & MAX_DESIGN_ID);
    }

    function transfers(CardRecord record) internal pure returns (uint256) {
        return CardRecord.unwrap(record) & MAX_TRANSFERS;
    }

    function holder(CardRecord record) internal pure returns (uint256 account) {
        return CardRecord.unwrap(record) >> DESIGN_BITS;
    }
}

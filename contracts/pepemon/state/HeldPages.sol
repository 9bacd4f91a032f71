// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @dev Bit n says that an account has at some time held a card of page n, which is the ids from `256 * n` on.
struct HeldPages {
    mapping(uint256 index => uint256 bits) words;
}

using HeldPagesLib for HeldPages global;

/// @title Where to look for an account's cards
/// @notice A slot covers 65,536 cards, so an account seldom needs a second.
library HeldPagesLib {
    uint256 internal constant PAGE_SIZE = 256;

    function add(HeldPages storage held, uint256 firstId, uint256 lastId) internal {
        for (uint256 page = firstId / PAGE_SIZE; page <= lastId / PAGE_SIZE; ++page) {
            held.words[page / 256] |= 1 << (page % 256);
        }
    }

    /// @notice The first id from `from` on that lies in a page of the account's, or 0 if none does up to `lastId`.
    function nextId(HeldPages storage held, uint256 from, uint256 lastId) internal view returns (uint256 id) {
        for (id = from; id <= lastId;) {
            uint256 page = id / PAGE_SIZE;
            uint256 later = held.words[page / 256] >> (page % 256);
            if (later & 1 == 1) return id;
            id = (later == 0 ? (page / 256 + 1) * 256 : page + 1) * PAGE_SIZE;
        }
        return 0;
    }
}

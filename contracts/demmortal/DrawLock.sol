// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";

/// @title An ERC-721 that remembers its holders as they were at the end of one block
/// @dev Transfers are never refused. While a draw is pending, a card's first transfer in a later block than the
/// commitment's records who gave it away. A card with no such record has not moved.
abstract contract DrawLock is ERC721 {
    struct Departure {
        address holder;
        uint32 drawId;
    }

    // These three share a slot, because a settlement reads them all.
    address internal _lottery;
    uint32 internal _pendingDraw;
    uint48 private _commitBlock;

    mapping(uint256 id => Departure) private _departures;

    function _lock(uint32 drawId) internal {
        (_pendingDraw, _commitBlock) = (drawId, uint48(block.number));
    }

    function _unlock() internal {
        _pendingDraw = 0;
    }

    function _update(address to, uint256 id, address auth) internal virtual override returns (address from) {
        from = super._update(to, id, auth);
        uint32 drawId = _pendingDraw;
        if (drawId != 0 && block.number > _commitBlock && _departures[id].drawId != drawId) {
            _departures[id] = Departure(from, drawId);
        }
    }

    /// @dev Only meaningful while a draw is pending.
    function _holderAtCommitment(uint256 id) internal view returns (address) {
        Departure storage departure = _departures[id];
        return departure.drawId == _pendingDraw ? departure.holder : _ownerOf(id);
    }
}

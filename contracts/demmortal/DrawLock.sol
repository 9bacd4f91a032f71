// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LapsingApprovals} from "./LapsingApprovals.sol";

/// @title An ERC-721 that remembers its holders as they were at the end of one block
/// @dev Cards can be transferred while a draw is pending. A card's first transfer after the commitment's block records
/// its previous holder, who is the one that can win. A card with no such record has not moved.
abstract contract DrawLock is LapsingApprovals {
    struct Departure {
        address holder;
        uint32 drawId;
    }

    mapping(uint256 id => Departure) private _departures;

    // These share a slot, because a settlement reads them all.
    address internal _lottery;
    uint32 internal _pendingDraw;
    uint16 internal _lockedDeckSize;
    uint40 private _lockedAt;
    /// @dev Whether any card has moved during the pending draw. If none has, settlement skips the lookup.
    bool private _anyDeparture;

    function _lock(uint32 drawId, uint16 deckSize) internal {
        (_pendingDraw, _lockedDeckSize, _lockedAt, _anyDeparture) = (drawId, deckSize, _moment(), false);
    }

    function _unlock() internal {
        _pendingDraw = 0;
    }

    function _update(address to, uint256 id, address auth) internal virtual override returns (address from) {
        // The lottery could neither send a card on nor claim its prizes.
        require(to != _lottery, ERC721InvalidReceiver(to));
        from = super._update(to, id, auth);
        uint32 drawId = _pendingDraw;
        if (drawId != 0 && _moment() > _lockedAt && _departures[id].drawId != drawId) {
            _departures[id] = Departure(from, drawId);
            _anyDeparture = true;
        }
    }

    /// @dev Only meaningful while a draw is pending.
    function _holderAtCommitment(uint256 id) internal view returns (address) {
        if (_anyDeparture && _departures[id].drawId == _pendingDraw) return _departures[id].holder;
        return _ownerOf(id);
    }

    /// @dev Rises whenever the block number or the time does. Neither is enough alone: on Arbitrum `block.number` is
    /// the parent chain's, and stands still for longer than a drand round takes; on Base, blocks share a second.
    function _moment() private view returns (uint40) {
        return uint40(block.number + block.timestamp);
    }
}

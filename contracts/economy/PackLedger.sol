// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {LibBit} from "solady/src/utils/LibBit.sol";
import {Paging} from "../common/Paging.sol";
import {IdList} from "../pepemon/state/IdLists.sol";
import {IPackLedger} from "./IPackLedger.sol";
import {Currency, Pack, PackStatus} from "./ShopTypes.sol";

/// @title The record of every pack
/// @notice Pack ids count from 1. A page skips `start` packs, and is shorter than `count` at the end.
/// @dev Packs that are bought together form a lot. Their common fields are stored once, and their own fields are packed
/// into shared slots. Lots that still have a sealed pack form a linked list in the order of purchase, so a keeper finds
/// them without reading history.
abstract contract PackLedger is IPackLedger {
    /// @dev Packs of one purchase, with consecutive ids. A lot's id is that of its first pack. It takes two storage
    /// slots.
    /// @param commons How many common designs the format had at the purchase. The next three fields count the other
    /// rarities.
    /// @param sealedBits Bit n says that its pack n, from 0, is sealed.
    /// @param packsBefore How many packs its buyer had bought before.
    /// @param older With `newer`, its neighbours while it has a sealed pack, or 0 at an end of the list.
    struct Lot {
        address buyer;
        uint48 ticket;
        uint8 size;
        uint16 commons;
        uint16 rares;
        uint16 epics;
        uint16 legendaries;
        uint32 sealedBits;
        uint32 packsBefore;
        uint32 older;
        uint32 newer;
        Currency currency;
        uint32 formatId;
    }

    /// @dev One pack for each bit of `sealedBits`.
    uint256 private constant MAX_LOT_SIZE = 32;

    /// @inheritdoc IPackLedger
    uint32 public packCount;
    /// @dev The ends of the list of lots that have a sealed pack.
    uint32 private _oldest;
    uint32 private _newest;

    mapping(uint256 lotId => Lot) private _lots;
    mapping(address buyer => IdList) private _lotIdsOf;
    // By pack id.
    uint8[2 ** 32] private _placeInLot;
    PackStatus[2 ** 32] internal _statuses;
    uint32[2 ** 32] private _firstCardIds;
    uint48[2 ** 32] private _settledBlocks;

    /// @inheritdoc IPackLedger
    function packs(uint256 start, uint256 count) external view returns (Pack[] memory page) {
        page = new Pack[](Paging.ofList(start, count, packCount));
        for (uint256 i = 0; i < page.length; i++) page[i] = pack(start + i + 1);
    }

    /// @inheritdoc IPackLedger
    function packsOf(address buyer, uint256 start, uint256 count) external view returns (Pack[] memory page) {
        page = new Pack[](Paging.ofList(start, count, packCountOf(buyer)));
        IdList storage lotIds = _lotIdsOf[buyer];
        uint256 index = _lotIndexOf(lotIds, start);
        for (uint256 i = 0; i < page.length; i++) {
            if (start + i == _packsThrough(lotIds.get(index))) index++;
            uint256 lotId = lotIds.get(index);
            page[i] = pack(lotId + start + i - _lots[lotId].packsBefore);
        }
    }

    /// @inheritdoc IPackLedger
    function sealedPacks(uint256 count) external view returns (Pack[] memory page) {
        // The first pass counts, and the second fills the page.
        page = new Pack[](_visitSealed(count, page));
        _visitSealed(page.length, page);
    }

    /// @inheritdoc IPackLedger
    function packCountOf(address buyer) public view returns (uint256) {
        IdList storage lotIds = _lotIdsOf[buyer];
        return lotIds.size() == 0 ? 0 : _packsThrough(lotIds.get(lotIds.size() - 1));
    }

    /// @inheritdoc IPackLedger
    function pack(uint256 packId) public view returns (Pack memory) {
        Lot storage lot = _lotOf(packId);
        return
            Pack({
                id: packId,
                buyer: lot.buyer,
                status: _statuses[packId],
                ticket: lot.ticket,
                formatId: lot.formatId,
                rarityCounts: _rarityCounts(lot),
                settledBlock: _settledBlocks[packId],
                firstCardId: _firstCardIds[packId],
                designIds: _designIds(packId)
            });
    }

    /// @dev Gives `count` packs the next ids.
    function _recordPurchase(
        uint256 count,
        Currency currency,
        uint48 ticket,
        uint32 formatId,
        uint16[4] memory rarityCounts
    ) internal {
        for (uint256 left = count; left != 0;) {
            uint8 size = uint8(Math.min(left, MAX_LOT_SIZE));
            uint32 lotId = packCount + 1;
            packCount += size;
            left -= size;

            Lot storage lot = _lots[lotId];
            (lot.buyer, lot.ticket, lot.size, lot.currency) = (msg.sender, ticket, size, currency);
            lot.formatId = formatId;
            lot.sealedBits = type(uint32).max >> (MAX_LOT_SIZE - size);
            (lot.commons, lot.rares) = (rarityCounts[0], rarityCounts[1]);
            (lot.epics, lot.legendaries) = (rarityCounts[2], rarityCounts[3]);
            lot.packsBefore = uint32(packCountOf(msg.sender));
            _lotIdsOf[msg.sender].push(lotId);
            for (uint8 place = 1; place < size; place++) _placeInLot[lotId + place] = place;

            _link(_newest, lotId);
            _link(lotId, 0);
        }
    }

    /// @dev The pack must be sealed. Its cards are then minted, and their first id goes to `_recordCards`.
    function _recordSettlement(uint256 packId, PackStatus status) internal {
        _statuses[packId] = status;
        _settledBlocks[packId] = SafeCast.toUint48(block.number);
        Lot storage lot = _lotOf(packId);
        lot.sealedBits ^= uint32(1) << _placeInLot[packId];
        if (lot.sealedBits == 0) _link(lot.older, lot.newer);
    }

    function _recordCards(uint256 packId, uint256 firstCardId) internal {
        _firstCardIds[packId] = SafeCast.toUint32(firstCardId);
    }

    function _lotOf(uint256 packId) internal view returns (Lot storage) {
        require(packId >= 1 && packId <= packCount, UnknownPack(packId));
        return _lots[packId - _placeInLot[packId]];
    }

    function _rarityCounts(Lot storage lot) internal view returns (uint16[4] memory) {
        return [lot.commons, lot.rares, lot.epics, lot.legendaries];
    }

    /// @dev The designs of a pack's cards, or none while it is sealed. Minting and the views both read this, so the
    /// record is what was minted.
    function _designIds(uint256 packId) internal view virtual returns (uint16[] memory);

    /// @dev Makes two lots neighbours in the list. Zero stands for its end.
    function _link(uint32 older, uint32 newer) private {
        if (older != 0) _lots[older].newer = newer;
        else _oldest = newer;

        if (newer != 0) _lots[newer].older = older;
        else _newest = older;
    }

    function _visitSealed(uint256 count, Pack[] memory page) private view returns (uint256 found) {
        for (uint32 lotId = _oldest; lotId != 0 && found < count; lotId = _lots[lotId].newer) {
            // Each step clears the lowest bit.
            for (uint256 bits = _lots[lotId].sealedBits; bits != 0 && found < count; bits &= bits - 1) {
                if (page.length != 0) page[found] = pack(lotId + LibBit.ffs(bits));
                found++;
            }
        }
    }

    /// @dev How many packs a lot's buyer had once it was bought.
    function _packsThrough(uint256 lotId) private view returns (uint256) {
        return _lots[lotId].packsBefore + _lots[lotId].size;
    }

    /// @dev Which of a buyer's lots has their pack number `position`, from 0.
    function _lotIndexOf(IdList storage lotIds, uint256 position) private view returns (uint256 low) {
        for (uint256 high = lotIds.size(); low < high;) {
            uint256 middle = (low + high) / 2;
            if (_packsThrough(lotIds.get(middle)) <= position) low = middle + 1;
            else high = middle;
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Paging} from "../common/Paging.sol";
import {PackContents} from "./PackContents.sol";
import {DRAWN_CARDS} from "./PackRules.sol";
import {Pack, PackStatus} from "./ShopTypes.sol";

/// @title The record of every pack
/// @notice Pack ids count from 1. A page skips `start` packs, and is shorter than `count` at the end.
/// @dev A pack takes two slots, both first written at its purchase. Sealed packs are linked in the order of purchase,
/// so a keeper finds them without reading history.
abstract contract PackLedger {
    struct StoredPack {
        address buyer;
        uint48 ticket;
        PackStatus status;
        uint40 firstCardId;
        PackContents contents;
        uint48 settledBlock;
        /// Its neighbours while it is sealed, or 0 at an end of the list.
        uint32 older;
        uint32 newer;
    }

    /// @notice How many packs were ever bought, which is also the highest id.
    uint32 public packCount;
    uint32 private _oldestSealed;
    uint32 private _newestSealed;

    uint16[] private _fixedCommons;
    mapping(uint256 packId => StoredPack pack) private _packs;
    mapping(address buyer => uint32[] packIds) private _packIdsOf;

    /// @notice No pack has this id.
    error UnknownPack(uint256 packId);

    constructor(uint16[] memory commons) {
        _fixedCommons = commons;
    }

    /// @notice The designs that every pack gives, and all that an expired pack gives.
    function fixedCommons() external view returns (uint16[] memory) {
        return _fixedCommons;
    }

    /// @notice Up to `count` packs from id `start + 1`.
    function packs(uint256 start, uint256 count) external view returns (Pack[] memory page) {
        page = new Pack[](Paging.ofList(start, count, packCount));
        for (uint256 i = 0; i < page.length; i++) page[i] = pack(start + i + 1);
    }

    /// @notice How many packs an account has ever bought.
    function packCountOf(address buyer) external view returns (uint256) {
        return _packIdsOf[buyer].length;
    }

    /// @notice One buyer's packs, oldest first.
    function packsOf(address buyer, uint256 start, uint256 count) external view returns (Pack[] memory page) {
        uint32[] storage ids = _packIdsOf[buyer];
        page = new Pack[](Paging.ofList(start, count, ids.length));
        for (uint256 i = 0; i < page.length; i++) page[i] = pack(ids[start + i]);
    }

    /// @notice Up to `count` packs that are still sealed, oldest first.
    function sealedPacks(uint256 count) external view returns (Pack[] memory page) {
        uint256 length = 0;
        for (uint32 id = _oldestSealed; id != 0 && length < count; id = _packs[id].newer) length++;

        page = new Pack[](length);
        uint32 next = _oldestSealed;
        for (uint256 i = 0; i < length; i++) {
            page[i] = pack(next);
            next = _packs[next].newer;
        }
    }

    /// @notice A pack's purchase and, once it is opened or released, its cards.
    function pack(uint256 packId) public view returns (Pack memory) {
        StoredPack storage stored = _stored(packId);
        return
            Pack({
                id: packId,
                buyer: stored.buyer,
                status: stored.status,
                ticket: stored.ticket,
                rarityCounts: stored.contents.rarityCounts(),
                settledBlock: stored.settledBlock,
                firstCardId: stored.firstCardId,
                designIds: _designIds(stored)
            });
    }

    function _recordPurchase(address buyer, uint48 ticket, PackContents contents) internal returns (uint32 packId) {
        packId = ++packCount;
        StoredPack storage stored = _packs[packId];
        stored.buyer = buyer;
        stored.ticket = ticket;
        stored.contents = contents;
        _packIdsOf[buyer].push(packId);

        stored.older = _newestSealed;
        if (_newestSealed == 0) _oldestSealed = packId;
        else _packs[_newestSealed].newer = packId;
        _newestSealed = packId;
    }

    /// @dev The pack must be sealed.
    function _recordSettlement(StoredPack storage stored, PackStatus status) internal {
        stored.status = status;
        stored.settledBlock = SafeCast.toUint48(block.number);

        (uint32 older, uint32 newer) = (stored.older, stored.newer);
        if (older == 0) _oldestSealed = newer;
        else _packs[older].newer = newer;
        if (newer == 0) _newestSealed = older;
        else _packs[newer].older = older;
    }

    function _stored(uint256 packId) internal view returns (StoredPack storage stored) {
        stored = _packs[packId];
        require(stored.buyer != address(0), UnknownPack(packId));
    }

    /// @dev Minting and the views both read this, so the record is what was minted.
    function _designIds(StoredPack storage stored) internal view returns (uint16[] memory designIds) {
        if (stored.status == PackStatus.Sealed) return designIds;
        uint16[] memory commons = _fixedCommons;
        if (stored.status == PackStatus.Released) return commons;

        uint16[DRAWN_CARDS] memory drawn = stored.contents.drawn();
        designIds = new uint16[](DRAWN_CARDS + commons.length);
        for (uint256 i = 0; i < designIds.length; i++) {
            designIds[i] = i < DRAWN_CARDS ? drawn[i] : commons[i - DRAWN_CARDS];
        }
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable, Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {Paging} from "../common/Paging.sol";
import {ICatalogue} from "./ICatalogue.sol";
import {Design, Rarity} from "./PepemonTypes.sol";
import {ActionCode, ActionCodes} from "./rules/ActionCode.sol";
import {DesignRules} from "./rules/DesignRules.sol";
import {DESIGN_ID_BYTES, PackedNumbers} from "./rules/PackedNumbers.sol";
import {PepemonStats, PepemonStatsLib} from "./rules/PepemonStats.sol";

/// @title The designs of all Pepemon cards
/// @notice The owner's one power is `addDesigns`. Nobody can change or remove a design.
contract Catalogue is ICatalogue, Ownable2Step {
    struct Listing {
        string name;
        Rarity rarity;
        PepemonStats stats;
    }

    /// @inheritdoc ICatalogue
    uint256 public constant MAX_DESIGNS = 16_383;

    uint16 private _designCount;
    uint16[4] private _rarityCounts;
    mapping(uint256 designId => Listing) private _listings;
    /// @dev Stored separately from the listings and packed ten to a slot, because registering a deck reads many of
    /// them.
    ActionCode[MAX_DESIGNS + 1] private _actions;
    mapping(Rarity => uint16[MAX_DESIGNS]) private _byRarity;

    constructor(address firstOwner) Ownable(firstOwner) {}

    /// @inheritdoc ICatalogue
    function addDesigns(Design[] calldata batch) external onlyOwner returns (uint256 firstId) {
        firstId = uint256(_designCount) + 1;
        require(_designCount + batch.length <= MAX_DESIGNS, CatalogueIsFull(MAX_DESIGNS));
        for (uint256 i = 0; i < batch.length; ++i) _add(batch[i]);
    }

    /// @inheritdoc ICatalogue
    function designCount() external view returns (uint256) {
        return _designCount;
    }

    /// @inheritdoc ICatalogue
    function designs(uint256 from, uint256 count) external view returns (Design[] memory page) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, _designCount);
        page = new Design[](length);
        for (uint256 i = 0; i < length; ++i) page[i] = design(first + i);
    }

    /// @inheritdoc ICatalogue
    function rarityOf(uint256 designId) external view returns (Rarity) {
        return _listing(designId).rarity;
    }

    /// @inheritdoc ICatalogue
    function rarityCounts() external view returns (uint16[4] memory) {
        return _rarityCounts;
    }

    /// @inheritdoc ICatalogue
    function designOfRarity(Rarity rarity, uint256 index) external view returns (uint16 designId) {
        require(index < _rarityCounts[uint256(rarity)], NoSuchDesignOfRarity(rarity, index));
        return _byRarity[rarity][index];
    }

    /// @inheritdoc ICatalogue
    function packedDesigns(
        uint16 pepemonDesignId,
        bytes calldata actionDesignIds
    ) external view returns (uint80 stats, bytes memory actions) {
        stats = PepemonStats.unwrap(_listings[pepemonDesignId].stats);
        bytes memory ids = actionDesignIds;
        uint256 count = ids.length / DESIGN_ID_BYTES;
        actions = PackedNumbers.create(count, ActionCodes.BYTES);
        for (uint256 i = 0; i < count; ++i) {
            ActionCode code = _actions[PackedNumbers.get(ids, i, DESIGN_ID_BYTES)];
            PackedNumbers.append(actions, i, ActionCodes.BYTES, ActionCode.unwrap(code));
        }
    }

    /// @inheritdoc ICatalogue
    function design(uint256 designId) public view returns (Design memory) {
        Listing storage listing = _listing(designId);
        PepemonStats stats = listing.stats;
        return Design(listing.name, listing.rarity, stats.exists(), stats.unpack(), _actions[designId].unpack());
    }

    function _add(Design memory added) private {
        DesignRules.check(added);
        uint16 designId = ++_designCount;
        _listings[designId] = Listing(added.name, added.rarity, PepemonStatsLib.pack(added.pepemon));
        _actions[designId] = ActionCodes.pack(added.action);
        _byRarity[added.rarity][_rarityCounts[uint256(added.rarity)]++] = designId;
        emit DesignAdded(designId, added.name, added.rarity);
    }

    function _listing(uint256 designId) private view returns (Listing storage) {
        require(designId >= 1 && designId <= _designCount, UnknownDesign(designId));
        return _listings[designId];
    }
}

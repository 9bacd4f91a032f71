// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";
import {IHoldings} from "../common/IHoldings.sol";
import {Guild} from "../demmortal/DemmortalTypes.sol";
import {ICraftDrops} from "../demmortal/ICraftDrops.sol";
import {IDemmortalCards} from "../demmortal/IDemmortalCards.sol";
import {IPepemonCards} from "../pepemon/IPepemonCards.sol";
import {IMarket} from "./IMarket.sol";
import {CardState, Collection, REVEALING, UNREVEALED} from "./MarketTypes.sol";

/// @title Reads the cards of all three collections in one form
/// @dev It has no storage.
abstract contract CardReader is IMarket {
    /// @inheritdoc IMarket
    address public immutable SEAPORT;
    /// @inheritdoc IMarket
    bool public immutable COUNTS_BY_ACCOUNT;

    IDemmortalCards private immutable DEMMORTAL;
    ICraftDrops private immutable PIECES;
    IPepemonCards private immutable PEPEMON;

    /// @dev A collection that is not traded is the zero address.
    constructor(address seaport, IDemmortalCards demmortal, ICraftDrops pieces, IPepemonCards pepemon) {
        (SEAPORT, DEMMORTAL, PIECES, PEPEMON) = (seaport, demmortal, pieces, pepemon);
        (bool answers, ) = address(pepemon).staticcall(abi.encodeCall(IHoldings.holdingOf, (1)));
        COUNTS_BY_ACCOUNT = !answers;
    }

    /// @inheritdoc IMarket
    function cardsOf(Collection collection) public view returns (address) {
        if (collection == Collection.Pepemon) return address(PEPEMON);
        return collection == Collection.Demmortal ? address(DEMMORTAL) : address(PIECES);
    }

    function _collectionAt(address cards) internal view returns (Collection) {
        if (cards == address(PEPEMON)) return Collection.Pepemon;
        if (cards == address(DEMMORTAL)) return Collection.Demmortal;
        require(cards == address(PIECES), CollectionNotTraded());
        return Collection.Pieces;
    }

    function _holdingOf(Collection collection, uint256 id) internal view returns (address holder, uint32 transfers) {
        address cards = cardsOf(collection);
        require(cards != address(0), CollectionNotTraded());
        if (COUNTS_BY_ACCOUNT && collection == Collection.Pepemon) {
            // Pepemon cards of release 0.3.0 and earlier cannot be burned, so `totalSupply` is their highest id.
            if (id == 0 || id > PEPEMON.totalSupply()) return (address(0), 0);
            holder = PEPEMON.ownerOf(id);
            return (holder, PEPEMON.departures(holder));
        }
        uint256 count;
        (holder, count) = IHoldings(cards).holdingOf(id);
        // Nobody can pay for 2^32 transfers.
        transfers = uint32(count);
    }

    function _stateOf(Collection collection, uint256 id) internal view returns (CardState memory card) {
        (card.holder, card.transfers) = _holdingOf(collection, id);
        if (card.holder == address(0) || collection == Collection.Pieces) return card;
        if (collection == Collection.Pepemon) card.kind = PEPEMON.designOf(id);
        else _readDemmortal(card, id);
    }

    function _isApproved(Collection collection, address holder) internal view returns (bool) {
        return IERC721(cardsOf(collection)).isApprovedForAll(holder, SEAPORT);
    }

    function _isHolderOnly(Collection collection, uint256 id) internal view returns (bool) {
        return collection == Collection.Demmortal && block.timestamp < DEMMORTAL.holderOnlyUntil(id);
    }

    /// @dev Starving `guildAndPotl` of gas gains nothing: a revealed card then reads as `REVEALING`, which is never traded.
    function _readDemmortal(CardState memory card, uint256 id) private view {
        try DEMMORTAL.guildAndPotl(id) returns (Guild guild, uint256 potl) {
            (card.kind, card.potl) = (uint16(guild), uint16(potl));
            if (guild == Guild.Smith) card.unclaimedPieces = uint32(PIECES.piecesDueTo(id));
        } catch {
            card.kind = DEMMORTAL.collectionState().revealTicket == 0 ? UNREVEALED : REVEALING;
        }
    }
}

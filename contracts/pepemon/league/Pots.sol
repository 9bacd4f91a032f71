// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Paging} from "../../common/Paging.sol";
import {ILeague} from "../ILeague.sol";
import {Fees} from "../mode/Fees.sol";
import {LeagueRules} from "./LeagueRules.sol";
import {Seasons} from "./Seasons.sol";

/// @title Each season's pot, from the first gift to the last claim
abstract contract Pots is Seasons, Fees {
    /// @param unawarded Of a closed season: what nobody won, less the refunds so far.
    /// @param giftsLeft The gifts whose refund is not claimed yet.
    /// @param winners Players' numbers, by place, and then zeros.
    /// @param claimed Bit n says that the prize of place n is paid.
    struct Pot {
        uint80 total;
        uint80 unawarded;
        uint80 giftsLeft;
        uint16 claimed;
        uint24[10] winners;
        mapping(address giver => uint256 amount) gifts;
    }

    mapping(uint256 seasonId => Pot) private _pots;

    /// @inheritdoc ILeague
    function fund(uint256 seasonId) external payable {
        _notEnded(seasonId);
        require(msg.value != 0, GiftIsZero());
        Pot storage pot = _pots[seasonId];
        pot.total = SafeCast.toUint80(pot.total + msg.value);
        pot.gifts[msg.sender] += msg.value;
        emit PotFunded(seasonId, msg.sender, msg.value);
    }

    /// @inheritdoc ILeague
    function closeSeason(uint256 seasonId) external {
        Season storage ended = _ended(seasonId);
        uint256 next = ++closedSeasons;
        require(seasonId == next, NotNextToClose(seasonId, next));
        require(ended.unsettled == 0, SeasonHasUnsettledBattles(seasonId, ended.unsettled));

        Pot storage pot = _pots[seasonId];
        (uint256[] memory positions, uint256 found) = ended.ranking.best(_termsOf(ended).shares.length);
        uint256 awarded = 0;
        for (uint256 place = 0; place < found; ++place) {
            uint24 number = uint24(positions[place] + 1);
            if (!_isQualified(ended, ended.players[ended.accounts[number]])) break;
            pot.winners[place] = number;
            awarded += _prize(seasonId, place);
        }
        (pot.unawarded, pot.giftsLeft) = (uint80(pot.total - awarded), pot.total);
        emit SeasonClosed(seasonId, awarded, pot.unawarded);
    }

    /// @inheritdoc ILeague
    function claim(uint256 seasonId, address to) external {
        (Dues memory dues, uint256 place) = _dues(seasonId, msg.sender);
        require(dues.prize + dues.refund != 0, NothingOwed(msg.sender));
        require(to != address(0), ReceiverIsZero());

        Pot storage pot = _pots[seasonId];
        if (dues.prize != 0) pot.claimed |= uint16(1 << place);
        (pot.unawarded, pot.giftsLeft) = (uint80(pot.unawarded - dues.refund), uint80(pot.giftsLeft - dues.gift));
        pot.gifts[msg.sender] = 0;
        emit PotClaimed(seasonId, msg.sender, to, dues.prize, dues.refund);
        _sendClaimed(to, dues.prize + dues.refund);
    }

    /// @inheritdoc ILeague
    function season(uint256 seasonId) external view returns (SeasonView memory shown) {
        Season storage found = _season(seasonId);
        Pot storage pot = _pots[seasonId];
        (shown.id, shown.terms, shown.start, shown.end) = (seasonId, _termsOf(found), found.start, found.end);
        (shown.playerCount, shown.unsettled) = (found.playerCount, found.unsettled);
        (shown.battleCount, shown.lastBattleId) = (found.battleCount, found.lastBattleId);
        (shown.pot, shown.closed) = (pot.total, seasonId <= closedSeasons);

        uint256 places = 0;
        while (places < pot.winners.length && pot.winners[places] != 0) ++places;
        (shown.winners, shown.prizes) = (new address[](places), new uint256[](places));
        for (uint256 place = 0; place < places; ++place) {
            (shown.winners[place], shown.prizes[place]) = (found.accounts[pot.winners[place]], _prize(seasonId, place));
        }
    }

    /// @inheritdoc ILeague
    function duesOf(address account, uint256 from, uint256 count) external view returns (Dues[] memory page) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, seasonCount);
        Dues[] memory found = new Dues[](length);
        uint256 size = 0;
        for (uint256 seasonId = first; seasonId < first + length; ++seasonId) {
            (Dues memory dues, ) = _dues(seasonId, account);
            if ((seasonId <= closedSeasons ? dues.prize + dues.refund : dues.gift) != 0) found[size++] = dues;
        }
        page = new Dues[](size);
        for (uint256 i = 0; i < size; ++i) page[i] = found[i];
    }

    /// @return dues Nothing but the gift until the season is closed, since the pot has no winners and nothing unawarded.
    /// @return place Which prize it is, if there is one.
    function _dues(uint256 seasonId, address account) private view returns (Dues memory dues, uint256 place) {
        Pot storage pot = _pots[seasonId];
        (dues.seasonId, dues.gift) = (seasonId, pot.gifts[account]);
        dues.refund = LeagueRules.refund(dues.gift, pot.unawarded, pot.giftsLeft);

        uint256 number = _season(seasonId).players[account].number;
        if (number == 0) return (dues, 0);
        while (place < pot.winners.length && pot.winners[place] != number) ++place;
        if (place < pot.winners.length && (pot.claimed >> place) & 1 == 0) dues.prize = _prize(seasonId, place);
    }

    function _prize(uint256 seasonId, uint256 place) private view returns (uint256) {
        return LeagueRules.prize(_pots[seasonId].total, _termsOf(_seasons[seasonId]).shares[place]);
    }
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Paging} from "../../common/Paging.sol";
import {ILeague} from "../ILeague.sol";
import {Fees} from "../mode/Fees.sol";
import {LeagueRules} from "./LeagueRules.sol";
import {Seasons} from "./Seasons.sol";

/// @title Each season's pot, from the first gift to the last claim
/// @dev The fees in a pot follow from the number of battles, so a battle writes nothing here.
abstract contract Pots is Seasons, Fees {
    uint256 internal immutable POT_FEE;

    constructor(uint256 potFee) {
        POT_FEE = potFee;
    }

    /// @inheritdoc ILeague
    function fund(uint256 seasonId) external payable {
        Season storage funded = _notEnded(seasonId);
        require(msg.value != 0, GiftIsZero());
        funded.gifts = SafeCast.toUint128(funded.gifts + msg.value);
        funded.giftOf[msg.sender] += msg.value;
        emit PotFunded(seasonId, msg.sender, msg.value);
    }

    /// @inheritdoc ILeague
    function claim(uint256 seasonId, address to) external {
        Season storage ended = _ended(seasonId);
        require(ended.unsettled == 0, SeasonHasUnsettledBattles(seasonId, ended.unsettled));
        Player storage player = ended.players[msg.sender];
        (uint256 prize, uint256 refund) = _partOf(ended, msg.sender);
        // A share that rounds to nothing may be claimed too, or the last wei could not reach a later claim.
        require(!player.claimed && player.points + refund != 0, NothingOwed(msg.sender));
        require(to != address(0), ReceiverIsZero());

        (player.claimed, player.claimedAfter) = (true, ended.claimedPoints);
        ended.claimedPoints += player.points;
        emit PotClaimed(seasonId, msg.sender, to, prize, refund);
        _sendClaimed(to, prize + refund);
    }

    /// @inheritdoc ILeague
    function season(uint256 seasonId) external view returns (SeasonView memory shown) {
        Season storage found = _season(seasonId);
        (shown.id, shown.terms, shown.start, shown.end) = (seasonId, _termsOf(found), found.start, found.end);
        (shown.playerCount, shown.unsettled) = (found.playerCount, found.unsettled);
        (shown.battleCount, shown.lastBattleId) = (found.battleCount, found.lastBattleId);
        (shown.pot, shown.closed, shown.cancelled) = (_potOf(found), _isClosed(found), found.cancelled);
        (shown.gifts, shown.points) = (found.gifts, found.points);
    }

    /// @inheritdoc ILeague
    function payments(uint256 seasonId, uint256 from, uint256 count) external view returns (Payment[] memory page) {
        Season storage found = _season(seasonId);
        (uint256 first, uint256 length) = Paging.ofIds(from, count, found.playerCount);
        page = new Payment[](length);
        for (uint256 i = 0; i < length; ++i) {
            address account = found.accounts[first + i];
            Player storage player = found.players[account];
            (uint256 prize, uint256 refund) = player.claimed ? _partOf(found, account) : (0, 0);
            page[i] = Payment(account, player.points, found.giftOf[account], player.claimed, prize + refund);
        }
    }

    /// @inheritdoc ILeague
    function duesOf(address account, uint256 from, uint256 count) external view returns (Dues[] memory page) {
        (uint256 first, uint256 length) = Paging.ofIds(from, count, seasonCount);
        Dues[] memory found = new Dues[](length);
        uint256 size = 0;
        for (uint256 seasonId = first; seasonId < first + length; ++seasonId) {
            Season storage listed = _seasons[seasonId];
            uint256 gift = listed.giftOf[account];
            {
                // Without this scope, the stack is too deep for the legacy pipeline, which coverage uses.
                Player storage player = listed.players[account];
                if (player.claimed || (gift == 0 && player.number == 0)) continue;
            }
            bool isClosed = _isClosed(listed);
            (uint256 prize, uint256 refund) = isClosed ? _partOf(listed, account) : (0, 0);
            if (!isClosed || prize + refund != 0) found[size++] = Dues(seasonId, gift, prize, refund);
        }
        page = new Dues[](size);
        for (uint256 i = 0; i < size; ++i) page[i] = found[i];
    }

    /// @dev What the account's claim from a closed season would pay now or, once claimed, what it paid.
    function _partOf(Season storage closed, address account) private view returns (uint256 prize, uint256 refund) {
        Player storage player = closed.players[account];
        // With no points in the season, every battle was a loss.
        if (closed.points == 0) return (0, closed.giftOf[account] + POT_FEE * player.losses);
        uint256 claimed = player.claimed ? player.claimedAfter : closed.claimedPoints;
        prize = LeagueRules.share(_potOf(closed), closed.points, claimed, player.points);
    }

    function _potOf(Season storage found) private view returns (uint256) {
        return found.gifts + POT_FEE * (uint256(found.battleCount) - found.unsettled - found.refunded);
    }

    function _isClosed(Season storage found) private view returns (bool) {
        return _hasEnded(found) && found.unsettled == 0;
    }
}

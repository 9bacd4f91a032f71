// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IFees} from "./mode/IFees.sol";
import {IFights} from "./mode/IFights.sol";

/// @title The league: ranked Pepemon with no waiting
/// @notice A player enters alone. A seed that does not exist yet then picks the foe from the pool as it stood at the
/// entry: every house deck, and ghosts, which are copies of decks with which other players have won. Only the entrant's
/// rating moves. A win earns points, and players share a season's pot in proportion to their points. Points also earn
/// coins each day, as `IEarnings` describes, and an entry collects those of a finished day. Ratings decide no payment.
///
/// The league has no owner of its own. The catalogue's owner can add a season, replace or cancel it until it starts,
/// and stop renewal. Nobody can change a season that has started, a rating or a result, or reach a pot. The league
/// trusts the decks, formats, house decks, earnings and source of chance that it was deployed with. Ids of seasons and
/// of battles count from 1. Amounts are in wei.
interface ILeague is IFees, IFights {
    enum Result {
        Pending,
        Won,
        Lost,
        /// A block hash expired unread: a loss without a fight, which lowers the rating by 32.
        Expired,
        /// drand stopped: the entry counts for nothing, and its whole fee went back.
        Refunded
    }

    /// @param potFee The part of `entryFee` that goes into the season's pot. Whoever settles the battle gets the rest.
    /// @param earnings The `IEarnings` that pays coins for each day's points.
    struct Settings {
        address decks;
        address formats;
        address house;
        address entropy;
        uint256 entryFee;
        uint256 potFee;
        address earnings;
    }

    /// @param previousId The season that started before the current one. Like the next two, it is 0 if there is none.
    /// @param currentId The season that started last. It may have ended.
    /// @param nextId The season that was added and has not started.
    /// @param renews Whether anyone may renew the current season once it has ended.
    /// @param unsettled How many entries wait to be settled, in all seasons together.
    struct Schedule {
        uint16 previousId;
        uint16 currentId;
        uint16 nextId;
        bool renews;
        uint32 battleCount;
        uint32 unsettled;
    }

    /// @param duration In seconds: from a minute to 366 days.
    /// @param houseDeckIds From 3 to 16 decks of `IHouseDecks`, each legal in the format.
    /// @param houseRatings One for each of them, in ascending order, from 100 to 4,000.
    /// @param loans Bit n says that house deck n of this list is lent. At least one is.
    struct Terms {
        uint16 formatId;
        uint32 duration;
        uint16[] houseDeckIds;
        uint16[] houseRatings;
        uint16 loans;
    }

    /// @param end Entries and gifts are taken before this time.
    /// @param lastBattleId The season's battles are the `battleCount` ids up to this one.
    /// @param pot The `gifts`, and the pot's part of the fee of each battle that was won, lost or forfeited.
    /// @param closed Whether the pot can be claimed: the season has ended with every battle settled, or was cancelled.
    /// @param points The sum of all players' points.
    struct SeasonView {
        uint256 id;
        Terms terms;
        uint256 start;
        uint256 end;
        uint256 playerCount;
        uint256 battleCount;
        uint256 lastBattleId;
        uint256 unsettled;
        uint256 pot;
        bool closed;
        bool cancelled;
        uint256 gifts;
        uint256 points;
    }

    /// @param losses This includes expired entries.
    /// @param lastBattleId The player's newest entry in the season, or 0.
    struct Standing {
        address player;
        uint256 rating;
        uint256 wins;
        uint256 losses;
        uint256 lastBattleId;
        uint256 points;
    }

    /// @param isHouse Whether `id` is a house deck's. Otherwise it is a deck version's.
    struct DeckRef {
        bool isHouse;
        uint32 id;
    }

    /// @param ghostOf The battle that a ghost won, or 0 for a house deck.
    /// @param rating For a ghost, the rating with which its player entered that battle.
    struct Foe {
        uint32 ghostOf;
        DeckRef deck;
        uint16 rating;
    }

    /// @param rating The entrant's rating when they entered.
    /// @param previousId The player's battle before this one in the season, or 0.
    /// @param winsBefore How many wins that rating's band had recorded at the entry. This number fixes the pool of
    /// foes.
    /// @param foePlace The foe's index in the battle's `pool`. Like `turns` and `winnerHp`, it is zero unless the
    /// battle was fought.
    /// @param points What a win earned.
    struct BattleView {
        uint256 id;
        uint256 seasonId;
        address player;
        DeckRef deck;
        uint48 ticket;
        uint256 rating;
        uint256 previousId;
        uint256 winsBefore;
        Result result;
        uint256 ratingAfter;
        uint256 foePlace;
        uint256 turns;
        uint256 winnerHp;
        uint256 points;
    }

    /// @param gift What the account gave with `fund`.
    /// @param prize The account's share by points. Like `refund`, it is zero until the season is closed.
    /// @param refund If nobody has points: the account's gift, and the pot's part of its entry fees.
    struct Dues {
        uint256 seasonId;
        uint256 gift;
        uint256 prize;
        uint256 refund;
    }

    /// @param paid What the player's claim paid, or zero until `claimed`.
    struct Payment {
        address player;
        uint256 points;
        uint256 gift;
        bool claimed;
        uint256 paid;
    }

    /// @notice A season was added by the catalogue's owner, or renewed by anyone.
    event SeasonAdded(uint256 indexed seasonId, uint256 start, uint256 end);
    /// @notice The catalogue's owner cancelled or replaced a season before its start. Givers can claim their gifts.
    event SeasonCancelled(uint256 indexed seasonId);
    /// @notice The catalogue's owner allowed or stopped the renewal of seasons.
    event RenewalSet(bool renews);
    /// @notice A player entered, and the battle waits for this ticket's seed.
    event LeagueEntered(uint256 indexed battleId, uint256 indexed seasonId, address indexed player, uint48 ticket);
    /// @notice An entry ended, by a fight or by its seed's expiry.
    event LeagueBattleSettled(uint256 indexed battleId, Result result, uint256 ratingAfter);
    /// @notice A player won a battle, and earned these points.
    event PointsEarned(uint256 indexed battleId, address indexed player, uint256 points);
    /// @notice Someone added to a season's pot.
    event PotFunded(uint256 indexed seasonId, address indexed giver, uint256 amount);
    /// @notice An account had its share of a pot, or its refund, sent to `to`.
    event PotClaimed(uint256 indexed seasonId, address indexed account, address to, uint256 prize, uint256 refund);

    /// @notice No season has this id.
    error UnknownSeason(uint256 seasonId);
    /// @notice A season would last under a minute or over 366 days, or begin more than 366 days from now.
    error BadSeasonTimes(uint256 start, uint256 duration);
    /// @notice A season to add would start before the current one ends.
    error StartIsTooEarly(uint256 earliest);
    /// @notice A season was added while another waits for its start. Replace or cancel that one.
    error SeasonIsAlreadyPlanned(uint256 seasonId);
    /// @notice The season to cancel or replace has started, or was cancelled already.
    error SeasonIsNotPlanned(uint256 seasonId);
    /// @notice An entry or a gift was for a season that was cancelled.
    error SeasonWasCancelled(uint256 seasonId);
    /// @notice A season was to be renewed, but the catalogue's owner has stopped that.
    error RenewalIsStopped();
    /// @notice A season's house decks are not 3 to 16 with ascending ratings in range, of which one at least is lent.
    error BadHouse();
    /// @notice An entry came before its season's start, or an entry or gift at or after its end.
    error SeasonIsNotOpen(uint256 seasonId, uint256 start, uint256 end);
    /// @notice The season to claim from or to renew has not ended.
    error SeasonHasNotEnded(uint256 seasonId, uint256 end);
    /// @notice The season to claim from still has battles to settle.
    error SeasonHasUnsettledBattles(uint256 seasonId, uint256 unsettled);
    /// @notice A player entered again before their last entry was settled.
    error EntryStillUnsettled(uint256 battleId);
    /// @notice The season does not lend this house deck.
    error DeckIsNotLent(uint256 houseDeckId);
    /// @notice No league battle has this id.
    error UnknownLeagueBattle(uint256 battleId);
    /// @notice The league battle to settle or forfeit has already ended.
    error LeagueBattleAlreadySettled(uint256 battleId);
    /// @notice A gift to a pot sent nothing.
    error GiftIsZero();

    /// @notice The catalogue's owner only. Adds the next season. At most one season waits for its start.
    /// @param start Not before the current season's end, or 0 for as soon as possible. A past time counts as now.
    function addSeason(uint40 start, Terms calldata terms) external returns (uint256 seasonId);

    /// @notice The catalogue's owner only. Does `cancelSeason` and `addSeason` in one call.
    function replaceSeason(uint256 replacedId, uint40 start, Terms calldata terms) external returns (uint256 seasonId);

    /// @notice The catalogue's owner only. Cancels a season that has not started. Its givers can claim their gifts.
    function cancelSeason(uint256 seasonId) external;

    /// @notice The catalogue's owner only. Allows or stops `renewSeason`, which is allowed at first.
    function setRenewal(bool renews) external;

    /// @notice Once the current season has ended, anyone may begin another on its terms, so the league needs no owner.
    /// If a season waits for its start, the renewed one ends by then.
    function renewSeason() external returns (uint256 seasonId);

    /// @notice Enters with one of the caller's decks. The deck must be legal in the season's format, and the caller
    /// must still hold all its cards. Send exactly the entry fee.
    function enter(uint256 seasonId, uint256 deckId) external payable returns (uint256 battleId);

    /// @notice As `enter`, with a house deck that the season lends. The caller needs no cards.
    function enterOnLoan(uint256 seasonId, uint256 houseDeckId) external payable returns (uint256 battleId);

    /// @notice Picks the foe of an entry whose seed is ready, and fights. Anyone may, and earns the entry fee
    /// less the pot's part.
    function settle(uint256 battleId) external;

    /// @notice Ends an entry whose seed has expired. Anyone may. Under a block hash it is a loss, which pays the caller
    /// and the pot as `settle` does. Under drand the player gets the whole fee back.
    function forfeit(uint256 battleId) external;

    /// @notice Adds the ether sent to the pot of a season that has not ended.
    function fund(uint256 seasonId) external payable;

    /// @notice Sends the caller's share of a closed season's pot, or its refund, to `to`. It never lapses. A season
    /// closes by itself, once it has ended and its battles are settled.
    function claim(uint256 seasonId, address to) external;

    /// @notice The contracts that the league relies on, and its fee. They never change.
    function settings() external view returns (Settings memory);

    /// @notice How many seasons were added, which is also the highest id.
    function seasonCount() external view returns (uint16);

    /// @notice Which season is being played and which comes next. Ids are in the order of adding, not of starting.
    function schedule() external view returns (Schedule memory);

    /// @notice An account's newest entry in any season, or 0. No earlier one is unsettled.
    function lastBattleOf(address account) external view returns (uint32);

    /// @notice How many entries were ever made, which is also the highest id.
    function battleCount() external view returns (uint32);

    /// @notice A season's terms, progress and pot. Reverts for an unknown id.
    function season(uint256 seasonId) external view returns (SeasonView memory);

    /// @notice An account's standing in a season. One that has not entered has the starting rating, 1,200.
    function standingOf(uint256 seasonId, address account) external view returns (Standing memory);

    /// @notice The best `count` players with a win or a loss: by rating, and then by first entry.
    function leaders(uint256 seasonId, uint256 count) external view returns (Standing[] memory);

    /// @notice An entry and, once it is settled, its result. Reverts for an unknown id.
    function battle(uint256 battleId) external view returns (BattleView memory);

    /// @notice Up to `count` battles from id `from` on.
    function battles(uint256 from, uint256 count) external view returns (BattleView[] memory);

    /// @notice Up to `count` of one player's battles in one season, from `battleId` back.
    function history(uint256 battleId, uint256 count) external view returns (BattleView[] memory);

    /// @notice The ids of the unsettled battles among the `count` ids from `from` on, and their tickets.
    function unsettledBattles(
        uint256 from,
        uint256 count
    ) external view returns (uint256[] memory ids, uint256[] memory tickets);

    /// @notice The foes of which a battle's seed picks one, all equally likely: house decks, and then ghosts.
    function pool(uint256 battleId) external view returns (Foe[] memory);

    /// @notice Up to `count` of the battles won from ratings of one band, in the order of settling, from `offset` on.
    /// @param band A rating divided by 100.
    function wins(
        uint256 seasonId,
        uint256 band,
        uint256 offset,
        uint256 count
    ) external view returns (uint256[] memory);

    /// @notice The points and claims of up to `count` of a season's players, numbered from 1 by their first entry.
    function payments(uint256 seasonId, uint256 from, uint256 count) external view returns (Payment[] memory);

    /// @notice What an account has in the pots of `count` seasons from id `from` on. It lists a closed season that owes
    /// the account something, and any other that the account has entered or given to.
    function duesOf(address account, uint256 from, uint256 count) external view returns (Dues[] memory);
}

// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IFees} from "./mode/IFees.sol";
import {IFights} from "./mode/IFights.sol";

/// @title The league: ranked Pepemon with no waiting
/// @notice A player enters alone. A seed that does not exist yet then picks the foe from the pool as it stood at the
/// entry: house decks, and ghosts of other players' winning decks. Only the entrant's rating moves.
///
/// The league has no owner of its own. The catalogue's owner has one power here: `addSeason`, after all seasons so far.
/// Nobody can change a season, a rating or a result, or reach a pot. The league trusts the decks, formats, house decks
/// and source of chance that it was deployed with. Ids of seasons and of battles count from 1. Amounts are in wei.
interface ILeague is IFees, IFights {
    enum Result {
        Pending,
        Won,
        Lost,
        /// The seed expired unread: a loss of 32 points, without a fight.
        Expired
    }

    /// @param entryFee Whoever settles the battle gets it.
    struct Settings {
        address decks;
        address formats;
        address house;
        address entropy;
        uint256 entryFee;
    }

    /// @param duration In seconds: from a minute to 366 days.
    /// @param minBattles How many a player needs for a prize.
    /// @param shares In basis points, for the first place and up to nine more. None is zero, and they add up to 10,000.
    /// @param houseDeckIds From 3 to 16 decks of `IHouseDecks`, each legal in the format.
    /// @param houseRatings One for each of them, in ascending order, from 100 to 4,000.
    /// @param loans Bit n says that house deck n of this list is lent. At least one is.
    struct Terms {
        uint16 formatId;
        uint32 duration;
        uint16 minBattles;
        uint16[] shares;
        uint16[] houseDeckIds;
        uint16[] houseRatings;
        uint16 loans;
    }

    /// @param end Entries and gifts are taken before this time.
    /// @param lastBattleId The season's battles are the `battleCount` ids up to this one.
    /// @param pot All that was given.
    /// @param winners Once it is closed, the best players with enough battles, at most one for each share.
    /// @param prizes What each of them won.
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
        address[] winners;
        uint256[] prizes;
    }

    /// @param losses Expired entries too.
    /// @param lastBattleId The player's newest entry in the season, or 0.
    struct Standing {
        address player;
        uint256 rating;
        uint256 wins;
        uint256 losses;
        uint256 lastBattleId;
    }

    /// @param isHouse Whether `id` is a house deck's. Otherwise it is a deck version's.
    struct DeckRef {
        bool isHouse;
        uint32 id;
    }

    /// @param ghostOf The battle that a ghost won, or 0 for a house deck.
    /// @param rating A ghost's is the one with which it entered that battle.
    struct Foe {
        uint32 ghostOf;
        DeckRef deck;
        uint16 rating;
    }

    /// @param rating The entrant's at the entry.
    /// @param previousId The player's battle before this one in the season, or 0.
    /// @param winsBefore How long the list of wins near that rating was at the entry, which fixes the pool.
    /// @param foePlace In the battle's `pool`. Like `turns` and `winnerHp`, it is zero unless the battle was fought.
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
    }

    /// @param gift What the account gave to the pot, until it claims.
    /// @param prize Like `refund`, zero until the season is closed.
    struct Dues {
        uint256 seasonId;
        uint256 gift;
        uint256 prize;
        uint256 refund;
    }

    /// @notice A season was added by the catalogue's owner, or renewed by anyone.
    event SeasonAdded(uint256 indexed seasonId, uint256 start, uint256 end);
    /// @notice A player entered, and the battle waits for this ticket's seed.
    event LeagueEntered(uint256 indexed battleId, uint256 indexed seasonId, address indexed player, uint48 ticket);
    /// @notice An entry ended, by a fight or by its seed's expiry.
    event LeagueBattleSettled(uint256 indexed battleId, Result result, uint256 ratingAfter);
    /// @notice Someone added to a season's pot.
    event PotFunded(uint256 indexed seasonId, address indexed giver, uint256 amount);
    /// @notice A season's winners were fixed. What they did not win goes back to those who gave it.
    event SeasonClosed(uint256 indexed seasonId, uint256 awarded, uint256 unawarded);
    /// @notice An account had its prize and its part of what nobody won sent to `to`.
    event PotClaimed(uint256 indexed seasonId, address indexed account, address to, uint256 prize, uint256 refund);

    /// @notice No season has this id.
    error UnknownSeason(uint256 seasonId);
    /// @notice A season would last under a minute or over 366 days, or begin more than 366 days from now.
    error BadSeasonTimes(uint256 start, uint256 duration);
    /// @notice A season's shares are more than ten, or one is zero, or they do not add up to 10,000.
    error BadPrizeShares();
    /// @notice A season's house decks are not 3 to 16 with ascending ratings in range, of which one at least is lent.
    error BadHouse();
    /// @notice An entry came before its season's start, or an entry or gift at or after its end.
    error SeasonIsNotOpen(uint256 seasonId, uint256 start, uint256 end);
    /// @notice The season to close or renew has not ended.
    error SeasonHasNotEnded(uint256 seasonId, uint256 end);
    /// @notice The season to close still has battles to settle.
    error SeasonHasUnsettledBattles(uint256 seasonId, uint256 unsettled);
    /// @notice Seasons close in order, and this one is not the next.
    error NotNextToClose(uint256 seasonId, uint256 nextToClose);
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

    /// @notice The catalogue's owner only. Adds a season, which begins at `start`, or now, or when the last season
    /// ends, whichever is latest.
    function addSeason(uint40 start, Terms calldata terms) external returns (uint256 seasonId);

    /// @notice Once the last season has ended, anyone may begin another on its terms, so the league needs no owner.
    function renewSeason() external returns (uint256 seasonId);

    /// @notice Enters with a deck of the caller's that is whole and legal, and takes exactly the entry fee.
    function enter(uint256 seasonId, uint256 deckId) external payable returns (uint256 battleId);

    /// @notice As `enter`, with a house deck that the season lends. The caller needs no cards.
    function enterOnLoan(uint256 seasonId, uint256 houseDeckId) external payable returns (uint256 battleId);

    /// @notice Picks the foe of an entry whose seed is ready, and fights. Anyone may, and earns the entry fee.
    function settle(uint256 battleId) external;

    /// @notice Ends an entry whose seed expired unread, as a loss. Anyone may, and earns the entry fee.
    function forfeit(uint256 battleId) external;

    /// @notice Adds the ether sent to the pot of a season that has not ended.
    function fund(uint256 seasonId) external payable;

    /// @notice Fixes the winners of a season that has ended, and whose battles are settled. Anyone may.
    function closeSeason(uint256 seasonId) external;

    /// @notice Sends the caller's prize and refund of a closed season to `to`. They never lapse.
    function claim(uint256 seasonId, address to) external;

    /// @notice The contracts that the league relies on, and its fee. They never change.
    function settings() external view returns (Settings memory);

    /// @notice How many seasons were added, which is also the highest id.
    function seasonCount() external view returns (uint16);

    /// @notice All seasons up to this id are closed, and no others.
    function closedSeasons() external view returns (uint16);

    /// @notice How many entries were ever made, which is also the highest id.
    function battleCount() external view returns (uint32);

    /// @notice A season's terms, progress and pot. Reverts for an unknown id.
    function season(uint256 seasonId) external view returns (SeasonView memory);

    /// @notice An account's standing in a season. One that has not entered has the starting rating, 1,200.
    function standingOf(uint256 seasonId, address account) external view returns (Standing memory);

    /// @notice The best `count` players with a settled battle: those with enough for a prize first, then by rating,
    /// then by first entry.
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

    /// @notice What an account has in the pots of `count` seasons from id `from` on. Those with nothing are left out.
    function duesOf(address account, uint256 from, uint256 count) external view returns (Dues[] memory);
}

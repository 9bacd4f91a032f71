import { count, type RevertMessages, time } from "../../../core/formats/revert-messages";
import { earlierLeagueReverts } from "../../../earlier/league/formats";

export const reverts: RevertMessages = {
  ...earlierLeagueReverts,
  BadHouse: () =>
    "a season needs 3 to 16 house decks, with ascending ratings from 100 to 4000, and one of them on loan",
  BadSeasonTimes: () => "a season must last from a minute to 366 days, and begin within 366 days",
  CallerIsNotLeague: ({ caller }) => `only the league reports points, and ${caller} is not the league`,
  DeckIsNotLent: ({ houseDeckId }) => `this season does not lend house deck ${houseDeckId}`,
  EntryStillUnsettled: ({ battleId }) => `league battle ${battleId} must be settled before its player enters again`,
  GiftIsZero: () => "a gift to the pot must be above zero",
  LeagueBattleAlreadySettled: ({ battleId }) => `league battle ${battleId} has already ended`,
  LeagueCannotBeSet: () => "only the deployer can name the league whose points earn coins, and only once",
  MalformedHouseDeck: () => "a house deck must be one Pepemon and 40 to 60 action cards, by ascending design",
  NoCoinsToCollect: () => "this account has no coins to collect: a day's points pay once that day is over",
  RenewalIsStopped: () => "the last season has ended, and the league's owner has stopped seasons from renewing",
  SeasonHasNotEnded: ({ seasonId, end }) => `season ${seasonId} has not ended: it runs until ${time(end)}`,
  SeasonHasUnsettledBattles: ({ seasonId, unsettled }) =>
    `season ${seasonId} still has ${count(unsettled, "battle")} to settle`,
  SeasonIsAlreadyPlanned: ({ seasonId }) => `season ${seasonId} is planned already: replace or cancel it`,
  SeasonIsNotOpen: ({ seasonId, start, end }) =>
    `season ${seasonId} is not open: it is from ${time(start)} to ${time(end)}`,
  SeasonIsNotPlanned: ({ seasonId }) => `season ${seasonId} has started or was cancelled, so it cannot be changed`,
  SeasonWasCancelled: ({ seasonId }) => `season ${seasonId} was cancelled before its start`,
  StartIsTooEarly: ({ earliest }) => `that start is inside the current season: the earliest is ${time(earliest)}`,
  UnknownHouseDeck: ({ houseDeckId }) => `there is no house deck ${houseDeckId}`,
  UnknownLeagueBattle: ({ battleId }) => `there is no league battle ${battleId}`,
  UnknownSeason: ({ seasonId }) => `the league has no season ${seasonId}`,
};

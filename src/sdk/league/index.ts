export { leagueChecker, type LeagueEvidence, type LeagueReplay } from "./battle-proof";
export {
  enterLeague,
  readLeagueBattle,
  readLeagueHistory,
  readLeaguePool,
  readUnsettledLeagueBattles,
  settleLeagueBattle,
} from "./battles";
export type { LeagueBattle, LeagueEntry } from "./battles";
export { houseDecksContract, leagueContract, readLeagueFee } from "./contracts";
export { type HouseDeck, readHouseDecks } from "./house";
export { addHouseDecks, addLeagueSeason, type LeagueSeasonTerms } from "./new-season";
export * from "./pots";
export { leagueSeasonChecker, type LeagueSeasonEvidence, type LeagueSeasonReplay } from "./season-proof";
export * from "./seasons";
export * from "./standings";
export * from "./verify";

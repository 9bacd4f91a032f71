// All that `fairdeck/engine` exports. A name that is not listed here is private.
export { InputError } from "../core/engine/errors";
export {
  openStream,
  picksFrom,
  simulationWords,
  STREAM_VERSION,
  streamKey,
  streamWords,
  substream,
} from "../core/engine/random";
export type { Domain, Picker, StreamOrigin, Words } from "../core/engine/random";
export { type Estimate, estimateMean, estimateShare } from "../core/engine/statistics";
export {
  ABILITIES,
  ABILITY_NAMES,
  COLLECTION_SIZE,
  findCard,
  GUILD_NAMES,
  GUILD_SIZES,
  GUILDS,
  MAX_CARD_NUMBER,
  MAX_POTL,
  MAX_POWER,
  MAX_SUPPLY,
  MIN_SUPPLY,
  nextGuild,
  rarerGuilds,
  POWERS,
  scaledGuildSizes,
  supplyOf,
  UPGRADE_POTL,
  upgradedCard,
} from "../modes/demmortal/engine/cards";
export type {
  Ability,
  DemmortalCard,
  GodCard,
  Guild,
  GuildSizes,
  MortalCard,
  MortalGuild,
} from "../modes/demmortal/engine/cards";
export { upgradeChoices } from "../modes/demmortal/engine/upgrades";
export { applyDeckChanges, baseDeck, placesOfCard } from "../modes/demmortal/engine/deck";
export type { DeckChange, DeckEntry } from "../modes/demmortal/engine/deck";
export { cardInDraw, playDraw, playDrawWithDeck, shuffleLazily, wholeDeck } from "../modes/demmortal/engine/draw";
export type { CardInDraw, DrawWithDeck } from "../modes/demmortal/engine/draw";
export { awardPotl, enterChange, liveCardsOf, openLedger } from "../modes/demmortal/engine/ledger";
export type { CardLedger, LedgerEntry } from "../modes/demmortal/engine/ledger";
export { cardOdds, deckOdds, holdingOdds, upgradeOdds } from "../modes/demmortal/engine/odds";
export type {
  CardOdds,
  ClassOdds,
  DeckOdds,
  HoldingOdds,
  Odds,
  PooledOdds,
  UpgradeOdds,
} from "../modes/demmortal/engine/odds";
export { drawPrize, isWeeklyPeriod, sharePrize } from "../modes/demmortal/engine/prize";
export { dealCards, revealCards, simulatedCollection } from "../modes/demmortal/engine/reveal";
export { MAX_SIMULATED_DRAWS, simulateDraws } from "../modes/demmortal/engine/simulate";
export type { DrawSimulation, DrawSimulationOptions } from "../modes/demmortal/engine/simulate";
export {
  DRAW_ENDINGS,
  MAGNET_ROUNDS,
  outcomeOfWalk,
  RULE_SETS,
  SCORE_LIMIT,
  STARTING_SCORE,
  walkDeck,
  walkScenario,
} from "../modes/demmortal/engine/walk";
export type {
  AbilityPlay,
  DrawEnding,
  DrawOutcome,
  DrawScore,
  RuleSet,
  ShuffledDeck,
  Walk,
  WalkNeighbour,
  WalkRound,
  WalkScenario,
} from "../modes/demmortal/engine/walk";
export { rateHouseDecks } from "../modes/league/engine/house";
export { type EarningTerms, leagueCoins, leaguePoints, leagueShare } from "../modes/league/engine/points";
export { leaguePool, pickLeagueFoe } from "../modes/league/engine/pool";
export type { HouseRating, LeagueFoe, LeagueWin } from "../modes/league/engine/pool";
export { leagueRatingAfter, type LeagueResult, type LeagueStanding, rankLeague } from "../modes/league/engine/ratings";
export { otherSeat, playBattle, playBattleScenario } from "../modes/pepemon/engine/battle";
export type { BattleTrace, TurnTrace } from "../modes/pepemon/engine/battle";
export {
  ALL_CARDS,
  deckDesignIds,
  deckListOf,
  fighterOf,
  findNamed,
  FIRST_SET,
  illegalCards,
  nameKey,
  resolveDeckList,
  SECOND_SET,
  THIRD_SET,
} from "../modes/pepemon/engine/card-set";
export type { CardSet, DeckDesigns, DeckList, StarterDeck } from "../modes/pepemon/engine/card-set";
export {
  ACTION_KINDS,
  CLEVER_INTELLIGENCE,
  CONDITIONS,
  EFFECTS,
  ELEMENTS,
  MAX_DECK_SIZE,
  MIN_DECK_SIZE,
  RARITIES,
  TURNS_PER_SHUFFLE,
} from "../modes/pepemon/engine/cards";
export type {
  ActionCard,
  ActionDesign,
  ActionKind,
  Condition,
  Design,
  Effect,
  Fighter,
  Move,
  Pair,
  Pepemon,
  PepemonDesign,
  PepemonType,
  Rarity,
  Seat,
} from "../modes/pepemon/engine/cards";
export { checkDesign, checkFighter } from "../modes/pepemon/engine/checks";
export type { BattleScenario, ScenarioPlayer } from "../modes/pepemon/engine/dealers";
export { type FormatName, FORMATS } from "../modes/pepemon/engine/formats";
export type { OwnedCards } from "../modes/pepemon/engine/holdings";
export { type HouseDeckList, STANDARD_HOUSE } from "../modes/pepemon/engine/house";
export {
  buildDeck,
  type CardUse,
  coachDeck,
  evenField,
  FIELDS,
  METAGAME_DEFAULTS,
  runLabTask,
  solveMetagame,
} from "../modes/pepemon/engine/lab";
export type {
  Coaching,
  CoachOptions,
  DeckKind,
  FieldDeck,
  LabOptions,
  LabRunner,
  LabTask,
  Metagame,
  MetagameOptions,
  RatedDeck,
} from "../modes/pepemon/engine/lab";
export { DEFAULT_BATTLES, MAX_BATTLES, measureBalance, simulateBattles } from "../modes/pepemon/engine/simulate";
export type {
  BalanceReport,
  BattleSimulation,
  BattleSimulationOptions,
  DeckBalance,
} from "../modes/pepemon/engine/simulate";
export { type CardCopy, findSpares, type SpareRules } from "../modes/pepemon/engine/spares";
export type { SpecialPlay, StrikeParts, StrikeTrace } from "../modes/pepemon/engine/strike";
export { actionText, designText, pepemonText } from "../modes/pepemon/engine/text";
export type { WinRate } from "../modes/pepemon/engine/win-rate";
export { cheapestPurchases, missingDesignIds } from "../modes/pepemon/engine/completion";
export type { PricedCards, Purchases } from "../modes/pepemon/engine/completion";
export { byRarity, KIT_WEIGHTS, priceOfCards, type RarityPrices } from "../modes/pepemon/engine/prices";
export { chooseFixedCommons, drawFormatPack, drawPack, packChances, packPool } from "../modes/shop/engine/pack";
export { PACK_DRAWN_CARDS, PACK_ODDS_TOTAL } from "../modes/shop/engine/pack";
export type { DrawnCard, PackOdds, PackPool, RarityChances } from "../modes/shop/engine/pack";
export { packScrapValue } from "../modes/shop/engine/scrap";
export {
  bracketOf,
  drawSeating,
  playTournament,
  playTournamentGame,
  roundName,
  tournamentPayouts,
} from "../modes/tournaments/engine/bracket";
export type {
  BracketMatch,
  GameResult,
  PlayedMatch,
  PrizeTerms,
  TournamentTrace,
} from "../modes/tournaments/engine/bracket";

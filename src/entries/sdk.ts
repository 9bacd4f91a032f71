// All that `fairdeck/sdk` exports. A name that is not listed here is private.
export { type Allowlist, allowlistsFormat } from "../core/formats/allowlists";
export type { ChainInfo } from "../core/formats/chain";
export { type DrandNetwork, EVMNET, type SeedEvidence } from "../core/formats/chance";
export { type Deployment, DEPLOYMENT_VERSION, deploymentFormat } from "../core/formats/deployment";
export type { CollectionName } from "../core/formats/collections";
export { type Invitation, invitationIn, invitationLink } from "../core/formats/invitation-link";
export { toJson } from "../core/formats/json";
export { type Proof, PROOF_VERSION, proofFormat, type ProofKind } from "../core/formats/proof";
export { type NetworkSettings, SETTINGS_VERSION, settingsFormat } from "../core/formats/settings";
export { type FileFormat, printable, readFormat } from "../core/formats/text";
export { formatAmount, parseAmount } from "../core/formats/values";
export {
  acceptInvitation,
  fundInvitations,
  type InvitationState,
  newInvitation,
  readInvitation,
} from "../core/sdk/accounts/invitations";
export { type Moved, moveEverything } from "../core/sdk/accounts/move";
export { readDisplayNames, setDisplayName } from "../core/sdk/accounts/names";
export { type Parcel, sendCards } from "../core/sdk/accounts/send-cards";
export { allowlistProof } from "../core/sdk/allowlist";
export { refundsOnExpiry } from "../core/sdk/chance/contract";
export { forGame } from "../core/sdk/chance/for-game";
export { connect } from "../core/sdk/checked-connection";
export { accountOf, atBlock, withSigner } from "../core/sdk/connection";
export type {
  Connection,
  ConnectionChoices,
  ConnectOptions,
  SignerSource,
  TransactionListeners,
} from "../core/sdk/connection";
export {
  drandContract,
  drandRoundTime,
  evmnetWarnings,
  fetchBeacon,
  isBeaconValid,
  parseRelayUrls,
  readDrandTerms,
  submitBeacon,
} from "../core/sdk/drand";
export type { Beacon, BeaconSearch, DrandTerms } from "../core/sdk/drand";
export { cancelDrandNotice, type DrandNotice, postDrandNotice, readDrandNotice } from "../core/sdk/drand/notice";
export {
  entropyContract,
  keepSeed,
  obtainSeed,
  peekSeed,
  readSeedExpiry,
  readSeedStatus,
  readSeedTime,
  waitForSeed,
} from "../core/sdk/entropy";
export type { SeedStatus } from "../core/sdk/entropy";
export { readToken, type TokenInfo } from "../core/sdk/erc20";
export {
  CannotCheckError,
  ContractError,
  FeeCeilingError,
  OutOfGasError,
  RpcError,
  UnverifiedError,
  TransactionCancelledError,
  TransactionError,
  UnconfirmedError,
  UnprovenExpiryError,
  WalletError,
  WrongNetworkError,
} from "../core/sdk/errors";
export { explainError } from "../core/sdk/explain";
export type { Need } from "../core/sdk/needs";
export { readNeeds } from "../core/sdk/read-needs";
export { type Eip1193Provider, openRpc, type RpcOptions, type RpcProvider, type RpcSource } from "../core/sdk/rpc";
export { draftCalls, followTransaction, send } from "../core/sdk/sending";
export type { Call, DraftedCall, PendingTransaction, SendingOptions, Sent, WaitingPayment } from "../core/sdk/sending";
export { type FileVerdict, verifyFile } from "../core/sdk/verify-file";
export {
  checkDeployment,
  type DeploymentCheck,
  type DeploymentVerdict,
  verifyDeployment,
} from "../core/sdk/verify-deployment";
export { checkCode, checkProof, proofDigest } from "../core/sdk/verify";
export type { Checker, CodeCheck, Difference, Verdict, Verification } from "../core/sdk/verify";
export { claimArenaDues, readArenaDues, readArenaTerms } from "../modes/arena/sdk/arena";
export type { ArenaDues, ArenaTerms } from "../modes/arena/sdk/arena";
export { battleChecker, type BattleEvidence } from "../modes/arena/sdk/battle-proof";
export {
  readBattle,
  readBattleCount,
  readBattleHistory,
  readUnsettledBattles,
  settleBattle,
} from "../modes/arena/sdk/battles";
export type { BattleHistoryOptions, BattleRecord, BattleStatus, Settlement } from "../modes/arena/sdk/battles";
export {
  acceptChallenge,
  declineChallenge,
  expireChallenge,
  makeChallenge,
  readChallenge,
  readChallengesOf,
  withdrawChallenge,
} from "../modes/arena/sdk/challenges";
export type { ChallengeRecord, ChallengeStatus, ChallengeTerms } from "../modes/arena/sdk/challenges";
export { arenaContract } from "../modes/arena/sdk/contracts";
export { leaveQueue, readLadderRecord, readLeaderboard, readLeaders, readQueue } from "../earlier/arena/ladder";
export type { LadderRecord, QueueEntry, RankedPlayer } from "../earlier/arena/ladder";
export { type BattleReplay, replayBattle, type ReplayedBattle } from "../modes/arena/sdk/replay";
export { type BattleVerification, verifyBattle } from "../modes/arena/sdk/verify-battle";
export type { DrawEvidence, DrawStatus, SeasonEvidence } from "../modes/demmortal/formats/evidence";
export { walkScenarioFormat } from "../modes/demmortal/formats/scenario";
export {
  burnDemmortalCard,
  readBaseDeckPlaces,
  readDeckChanges,
  readDemmortalCard,
  readDemmortalCards,
  readDemmortalCardsOf,
  readLiveDeck,
  readOwnDemmortalCard,
  transferDemmortalCard,
} from "../modes/demmortal/sdk/cards";
export type { DemmortalToken } from "../modes/demmortal/sdk/cards";
export { drawChecker } from "../modes/demmortal/sdk/check-draw";
export { seasonChecker, type SeasonReplay } from "../modes/demmortal/sdk/check-season";
export { type DrawHistory, withDrawHistory } from "../modes/demmortal/sdk/draw-history";
export { commitDraw, readDraw, readDraws, readLottery, settleDraw, voidDraw } from "../modes/demmortal/sdk/draws";
export type { CommittedDraw, DrawRecord, LotteryState, LotteryStep, PrizeShare } from "../modes/demmortal/sdk/draws";
export {
  airdropCraftDrop,
  claimCraftDrop,
  CRAFT_BATCH_SIZE,
  openCraftDrop,
  readCardsDueAPiece,
  readCraftDrops,
  readDuePieces,
} from "../modes/demmortal/sdk/drops";
export type { CraftDelivery, CraftDeliveryOptions, CraftDrop, DuePieces } from "../modes/demmortal/sdk/drops";
export { type DemmortalEdition, readDemmortalEdition } from "../modes/demmortal/sdk/edition";
export { mintDemmortalCards } from "../modes/demmortal/sdk/mint";
export { mintOutlook, readPhaseStandings, readSalePhases } from "../modes/demmortal/sdk/phases";
export type { MintOutlook, PhaseStanding, SalePhase } from "../modes/demmortal/sdk/phases";
export { type CraftPiece, readCraftPieces } from "../modes/demmortal/sdk/pieces";
export { type DemmortalRoyalty, readDemmortalRoyalty, setDemmortalRoyalty } from "../modes/demmortal/sdk/royalty";
export {
  commitReveal,
  completeReveal,
  describeCollectionPhase,
  readDemmortalCollection,
  readSaleProceeds,
  REVEAL_BATCH_SIZE,
  revealNextCards,
  withdrawSaleProceeds,
} from "../modes/demmortal/sdk/sale";
export type { CollectionPhase, DemmortalCollection } from "../modes/demmortal/sdk/sale";
export {
  claimPrizes,
  donateToTreasury,
  pushPrizes,
  readPrizes,
  readTreasury,
  unwrapTreasuryWeth,
} from "../modes/demmortal/sdk/treasury";
export type { DrawPrize, PrizePayment, Treasury } from "../modes/demmortal/sdk/treasury";
export { readUpgradeChoices, readUpgradeGuilds, upgradeDemmortalCard } from "../modes/demmortal/sdk/upgrade";
export { verifyDraw, verifySeason } from "../modes/demmortal/sdk/verify";
export { verifyVoidDraw, voidDrawChecker, type VoidDrawEvidence } from "../modes/demmortal/sdk/void-draw";
export { watchDraws, type WatchOptions } from "../modes/demmortal/sdk/watch";
export { leagueChecker, type LeagueEvidence, type LeagueReplay } from "../modes/league/sdk/battle-proof";
export {
  enterLeague,
  readLeagueBattle,
  readLeagueHistory,
  readLeaguePool,
  settleLeagueBattle,
} from "../modes/league/sdk/battles";
export type { LeagueBattle, LeagueEntry } from "../modes/league/sdk/battles";
export { houseDecksContract, leagueContract, readLeagueFee, readLeagueFees } from "../modes/league/sdk/contracts";
export { claimLeagueCoins, readEarningTerms, readLeagueEarnings } from "../modes/league/sdk/earnings";
export type { LeagueEarnings } from "../modes/league/sdk/earnings";
export { type HouseDeck, readHouseDecks } from "../modes/league/sdk/house";
export {
  addHouseDecks,
  addLeagueSeason,
  cancelLeagueSeason,
  type LeagueSeasonTerms,
  setLeagueRenewal,
} from "../modes/league/sdk/new-season";
export { claimLeagueDues, fundLeague, type LeagueDues, readLeagueDues } from "../modes/league/sdk/pots";
export { leagueSeasonChecker } from "../modes/league/sdk/season-proof";
export type { LeagueSeasonEvidence, LeagueSeasonReplay } from "../modes/league/sdk/season-proof";
export {
  leaguePhase,
  readLeagueSchedule,
  readLeagueSeason,
  readLeagueSeasonCount,
  renewLeagueSeason,
} from "../modes/league/sdk/seasons";
export type { LeagueSchedule, LeagueSeason } from "../modes/league/sdk/seasons";
export { type LeagueSides, readLeagueSides } from "../modes/league/sdk/sides";
export { MAX_LEAGUE_STANDINGS, readLeagueStanding, readLeagueStandings } from "../modes/league/sdk/standings";
export { type LeagueStats, type NamedUse, readLeagueField, readLeagueStats } from "../modes/league/sdk/stats";
export type { DayStats, DesignUse, Retention } from "../modes/league/engine/stats";
export { closeLeagueSeason, readOpenLeagueSeasons, readUnsettledLeagueBattles } from "../modes/league/sdk/unsettled";
export { previewLeagueBattle, verifyLeagueBattle, verifyLeagueSeason } from "../modes/league/sdk/verify";
export type { LeagueSeasonVerification, LeagueVerification } from "../modes/league/sdk/verify";
export type { ListingTerms, MarketCurrency } from "../modes/market/formats/listing";
export type { Obstacle } from "../modes/market/formats/obstacles";
export { type CardRef, decodeSwap, type Swap, swapLink } from "../modes/market/formats/swap-link";
export { type ListingQuery, readDesignPrices, readListings } from "../modes/market/sdk/browse";
export { buyListings, findCheapest, planPurchase } from "../modes/market/sdk/buy";
export type { CheapestRequest, Purchase, PurchasePlan, SkippedCard } from "../modes/market/sdk/buy";
export { marketContract, readTradedCollections, seaportContract } from "../modes/market/sdk/contracts";
export type { Listing, MarketCard, Royalty } from "../modes/market/sdk/look";
export { cancelListings, listCards, planSale, type SalePlan, type SaleRequest } from "../modes/market/sdk/sell";
export { type DeckAtRisk, readDecksOnSale, readListingsOf, readSales, type Sale } from "../modes/market/sdk/seller";
export { acceptSwap, cancelSwap, offerSwap, planAcceptance, planSwap } from "../modes/market/sdk/swap";
export type { SwapPlan, SwapRequest } from "../modes/market/sdk/swap";
export { readSwap, type SwapSides, type SwapView } from "../modes/market/sdk/swap-view";
export type { CardImage, ImageSource } from "../core/formats/images";
export {
  CARD_SET_VERSION,
  cardSetFormat,
  type IllustratedDesign,
  type IllustratedSet,
} from "../modes/pepemon/formats/card-set";
export { deckListFormat, deckListLines } from "../modes/pepemon/formats/deck-list";
export { battleScenarioFormat } from "../modes/pepemon/formats/scenario";
export {
  type PepemonCard,
  readCardLabel,
  readOwnedCards,
  readPepemonCardsOf,
  transferPepemonCards,
} from "../modes/pepemon/sdk/cards";
export { readCatalogue, readDesigns } from "../modes/pepemon/sdk/catalogue";
export {
  catalogueContract,
  decksContract,
  formatsContract,
  pepemonCardsContract,
} from "../modes/pepemon/sdk/contracts";
export { type DeckCard, type DeckVersion, readDeckVersion } from "../modes/pepemon/sdk/deck-versions";
export {
  chooseDeckCards,
  createDeck,
  deleteDeck,
  editDeck,
  readDeck,
  readDecksOf,
  renameDeck,
} from "../modes/pepemon/sdk/decks";
export type { DeckCardIds, PlayerDeck, SavedDeck } from "../modes/pepemon/sdk/decks";
export { actionToStruct, designFromStruct, designToStruct, pepemonToStruct } from "../modes/pepemon/sdk/designs";
export type { ActionFields, DesignFields, MoveFields, PepemonFields } from "../modes/pepemon/sdk/designs";
export {
  formatLimits,
  OPEN_FORMAT_ID,
  readDeckFormat,
  readFormats,
  readLegalDecksOf,
  requireLegalCards,
  requireLegalVersion,
} from "../modes/pepemon/sdk/formats";
export type { DeckFormat } from "../modes/pepemon/sdk/formats";
export { type CardPrices, readCardPrices } from "../modes/pepemon/sdk/card-prices";
export { buyMissingCards, planDeckCompletion } from "../modes/pepemon/sdk/complete-deck";
export type { CompletionOptions, DeckCompletion } from "../modes/pepemon/sdk/complete-deck";
export type { CardOffer, CardPurchase, CardSource, OfferToken } from "../core/sdk/card-sources";
export { type ComingSale, readComingSales, rescheduleSales } from "../modes/pepemon/sdk/coming-sales";
export { addKit, type Kit, readKits, type ShopPrice } from "../modes/pepemon/sdk/kits";
export { addDesigns, type AddedDesigns } from "../modes/pepemon/sdk/new-designs";
export { type AddedFormat, addFormat } from "../modes/pepemon/sdk/new-format";
export { readSeasonFormat } from "../modes/pepemon/sdk/season";
export { readSpares } from "../modes/pepemon/sdk/spares";
export { CURRENCIES, readBalances, readEconomyTokens, readFaucet, takeFromFaucet } from "../modes/pepemon/sdk/tokens";
export type { Balances, Currency, EconomyTokens, Faucet } from "../modes/pepemon/sdk/tokens";
export {
  coinsPerDay,
  harvestCoins,
  readFarm,
  readFarmPosition,
  stakePpdex,
  unstakePpdex,
} from "../modes/shop/sdk/farm";
export type { FarmPosition, FarmState } from "../modes/shop/sdk/farm";
export { packChecker, type PackEvidence, type PackReplay } from "../modes/shop/sdk/pack-proof";
export {
  claimShopDues,
  openPacks,
  readPack,
  readPackCount,
  readPacksOf,
  readSealedPacks,
  readSealedPaidPacks,
  readShopDues,
  readShopPpdexDues,
} from "../modes/shop/sdk/packs";
export type { OpenPacksOptions, PackCard, PackOpening, PackRecord, PackStatus } from "../modes/shop/sdk/packs";
export { buyKit, buyKitsFor, buyPacks, MAX_PACKS_PER_PURCHASE } from "../modes/shop/sdk/shop";
export type { KitPurchase, PackPurchase } from "../modes/shop/sdk/shop";
export { addPack, type PackTerms, readAllPackTerms, readPackFee, readPackTerms } from "../modes/shop/sdk/pack-terms";
export { craftCards, MAX_CARDS_PER_CRAFT, quoteCraft, scrapCards } from "../modes/shop/sdk/workshop";
export { quoteScrap, type ScrapQuote } from "../modes/shop/sdk/scrap-quote";
export { type PackVerification, verifyPack } from "../modes/shop/sdk/verify-pack";
export { readTournamentSettings, tournamentEntryFee, tournamentsContract } from "../modes/tournaments/sdk/contract";
export type { TimelockTerms, TournamentSettings } from "../modes/tournaments/sdk/contract";
export { createTournament, duelTerms, type NewTournament } from "../modes/tournaments/sdk/create";
export { createAndEnter, enterTournament, type EntryOptions, type SealedEntry } from "../modes/tournaments/sdk/enter";
export { readInvitations, readTournamentNeeds } from "../modes/tournaments/sdk/needs";
export { type OpenedEntry, openEntry, openUnlockedEntries, type UnlockedEntries } from "../modes/tournaments/sdk/open";
export { type EntryPlaying, playEntry } from "../modes/tournaments/sdk/play";
export { type PlayedTournament, previewTournament } from "../modes/tournaments/sdk/played";
export { replayTournamentGame, tournamentChecker } from "../modes/tournaments/sdk/proof";
export type { TournamentEvidence, TournamentReplay } from "../modes/tournaments/sdk/proof";
export {
  hasTournamentEnded,
  readEntryDesignIds,
  readLiveTournaments,
  readTournament,
  readTournamentDetails,
  readTournamentEntries,
  readTournaments,
} from "../modes/tournaments/sdk/records";
export type {
  TournamentDetails,
  TournamentEntry,
  TournamentList,
  TournamentPhase,
  TournamentRecord,
  TournamentTerms,
} from "../modes/tournaments/sdk/records";
export { claimTournamentDues, readTournamentDues, settleTournament } from "../modes/tournaments/sdk/settle";
export type { TournamentSettlement, TournamentSettling } from "../modes/tournaments/sdk/settle";
export { QUICKNET, timelockWarnings } from "../modes/tournaments/sdk/timelock";
export { type TournamentVerification, verifyTournament } from "../modes/tournaments/sdk/verify";

import { formatEther } from "ethers";
import { GUILD_NAMES, GUILDS } from "../../modes/demmortal/engine";
import { RARITIES } from "../../modes/pepemon/engine";
import { countOf, showTime } from "./display";

type Messages = Record<string, (values: Record<string, unknown>) => string>;

const eth = (wei: unknown) => `${formatEther(wei as bigint).replace(/\.0$/, "")} ETH`;
const percent = (basisPoints: unknown) => `${Number(basisPoints) / 100}%`;
const time = (seconds: unknown) => showTime(Number(seconds));
const count = (value: unknown, noun: string) => countOf(Number(value), noun);
const quoted = (text: unknown) => JSON.stringify(text);
const salePhase = (index: unknown) => `phase ${Number(index) + 1}`;
const rarityName = (rarity: unknown) => RARITIES[Number(rarity)];

/** By the cards' `Phase`. */
const REVEAL_NOT_DUE = [
  "the cards cannot be revealed before the sale, which has not opened",
  "the cards cannot be revealed until the sale has sold out or reached its deadline",
  "the reveal must be committed before any card is dealt",
  "the reveal is already committed",
  "the reveal has begun, and only its remaining cards can be dealt",
  "the cards are already revealed",
];

const SOLIDITY: Messages = {
  Error: ({ value }) => `a contract refused the call, and said ${quoted(value)}`,
  Panic: ({ value }) =>
    value === 0x11n
      ? "a number is too large or too small for the contract's arithmetic"
      : `a contract stopped on one of Solidity's own checks, with panic code ${value}`,
};

/** OpenZeppelin's, solady's and the BLS library's. An ERC-20 error does not say which token, so its decimals are unknown. */
const LIBRARIES: Messages = {
  AddressEmptyCode: ({ target }) => `there is no contract at ${target}`,
  BNAddFailed: () => "the beacon could not be checked: adding two curve points failed, perhaps for lack of gas",
  DeploymentFailed: () => "the deck could not be stored, most likely because the transaction had too little gas",
  ERC20InsufficientAllowance: ({ spender, allowance, needed }) =>
    `${spender} is approved for ${allowance} of the token's smallest unit, and the payment needs ${needed}`,
  ERC20InsufficientBalance: ({ sender, balance, needed }) =>
    `${sender} holds ${balance} of the token's smallest unit, and the payment needs ${needed}`,
  ERC20InvalidApprover: ({ approver }) => `${approver} cannot approve the spending of tokens`,
  ERC20InvalidReceiver: ({ receiver }) => `tokens cannot be sent to ${receiver}`,
  ERC20InvalidSender: ({ sender }) => `tokens cannot be sent from ${sender}`,
  ERC20InvalidSpender: ({ spender }) => `${spender} cannot be approved to spend tokens`,
  ERC2981InvalidDefaultRoyalty: ({ numerator }) => `a royalty of ${percent(numerator)} is more than the whole price`,
  ERC2981InvalidDefaultRoyaltyReceiver: ({ receiver }) => `royalties cannot be paid to ${receiver}`,
  ERC2981InvalidTokenRoyalty: ({ tokenId }) => `the royalty of card ${tokenId} would be more than the whole price`,
  ERC2981InvalidTokenRoyaltyReceiver: ({ tokenId, receiver }) =>
    `the royalties of card ${tokenId} cannot be paid to ${receiver}`,
  ERC721IncorrectOwner: ({ sender, tokenId, owner }) => `card ${tokenId} is held by ${owner}, not by ${sender}`,
  ERC721InsufficientApproval: ({ operator, tokenId }) =>
    `${operator} does not hold card ${tokenId}, and is not approved to move it`,
  ERC721InvalidApprover: ({ approver }) => `${approver} does not hold the card, and so cannot approve its transfer`,
  ERC721InvalidOperator: ({ operator }) => `${operator} cannot be approved to move cards`,
  ERC721InvalidOwner: ({ owner }) => `${owner} cannot hold cards`,
  ERC721InvalidReceiver: ({ receiver }) => `${receiver} cannot receive cards`,
  ERC721InvalidSender: ({ sender }) => `a card cannot be sent from ${sender}`,
  ERC721NonexistentToken: ({ tokenId }) => `card ${tokenId} was never minted, or is burned`,
  FailedCall: () => "the receiver did not accept the ETH",
  InsufficientBalance: ({ balance, needed }) => `the contract holds ${eth(balance)}, and must pay ${eth(needed)}`,
  InvalidDSTLength: () => "the beacon could not be checked: the signature's domain tag is too long",
  InvalidFieldElement: () => "the beacon could not be checked: one of its numbers is outside the curve's field",
  MapToPointFailed: () => "the beacon could not be checked: its round maps to no point of the curve",
  ModExpFailed: () => "the beacon could not be checked: an exponentiation failed, perhaps for lack of gas",
  OwnableInvalidOwner: ({ owner }) => `${owner} cannot be made the owner`,
  OwnableUnauthorizedAccount: ({ account }) => `${account} is not the owner, or for a handover the one named`,
  ReentrancyGuardReentrantCall: () => "the contract was called again while it was still moving tokens",
  SafeCastOverflowedUintDowncast: ({ bits, value }) =>
    `${value} is too large for the contract, which keeps it in ${bits} bits`,
  SafeERC20FailedOperation: ({ token }) => `the token at ${token} did not make the transfer`,
};

const COMMON: Messages = {
  NameIsNotUtf8: ({ byteIndex }) => `the name is not valid UTF-8 from its byte ${Number(byteIndex) + 1} on`,
  NameLengthOutOfRange: ({ length, maxLength }) =>
    length === 0n
      ? "the name is empty, and needs at least one character"
      : `the name is too long: it takes ${length} bytes of UTF-8, and the most is ${maxLength}`,
  ColourCountIsWrong: ({ count: given }) => `a brand has two colours or none, not ${given}`,
  LinkIsNotWeb: ({ link }) => `a collection's link must be a web address, not ${quoted(link)}`,
  TermOutOfRange: ({ term, value, least, most }) => `${term} must be from ${least} to ${most}, not ${value}`,
  NotAContract: ({ account }) => `there is no contract at ${account}`,
  ReceiverIsZero: () => "a payment cannot be sent to the zero address",
};

const CHANCE: Messages = {
  BeaconIsNotValid: ({ round }) => `the signature is not drand's for round ${round}`,
  BeaconPeriodIsZero: () => "a drand round must last at least one second",
  BlockHashIsNotRandomOnArbitrum: ({ chainId }) =>
    `chain ${chainId} is an Arbitrum chain, whose block hashes can be predicted: use drand`,
  DelayIsZero: () => "a seed must come at least one block after its commitment",
  GenesisIsInTheFuture: ({ genesisTime }) => `drand's genesis time, ${genesisTime}, is later than the chain's clock`,
  LeadIsShorterThanOneRound: ({ leadSeconds, periodSeconds }) =>
    `a lead of ${count(leadSeconds, "second")} is shorter than a drand round, which takes ${periodSeconds}`,
  PublicKeyIsNotOnTheCurve: () => "the drand public key is not a point of the curve",
  RoundIsZero: () => "there is no drand round 0: rounds count from 1",
  SeedExpired: ({ ticket }) =>
    `the seed of ticket ${ticket} has expired, so its game can only be voided, released or committed anew`,
  SeedHasNotExpired: ({ ticket }) => `the seed of ticket ${ticket} has not expired, so its game can only be settled`,
  SeedPending: ({ ticket }) => `the seed of ticket ${ticket} has not come yet`,
  WaitIsTooShort: ({ waitSeconds, minSeconds }) =>
    `a beacon must be awaited for at least ${count(minSeconds, "second")}, not ${waitSeconds}`,
};

const DEMMORTAL: Messages = {
  BatchIsEmpty: () => "a batch of the reveal must deal at least one card",
  DeadlineHasPassed: ({ deadline }) => `the sale's deadline, ${time(deadline)}, has already passed`,
  DeckIsEmpty: () => "there is no card to draw: none was sold, or all are burned",
  DeckLockedByDraw: ({ drawId }) => `draw ${drawId} is pending, and the deck is locked until it is settled or void`,
  DrawNotDue: ({ dueTime }) => `the next draw is not due until ${time(dueTime)}`,
  DrawNotExpired: ({ drawId }) => `draw ${drawId} has not expired, so it can only be settled`,
  DrawNotPending: ({ drawId }) => `draw ${drawId} has already ended`,
  GuildCannotUpgrade: ({ id, guild }) =>
    `card ${id} is a ${GUILD_NAMES[GUILDS[Number(guild)]]}, which cannot be upgraded`,
  LotteryAlreadySet: ({ lottery }) => `the cards already have their lottery, ${lottery}, which cannot be changed`,
  LotteryOfOtherCards: ({ lottery }) => `the lottery at ${lottery} was deployed for other cards`,
  CannotSetCards: ({ caller }) => `only the sale's deployer names its cards, once, and ${caller} cannot`,
  CardsOfOtherSale: ({ cards }) => `the cards at ${cards} were not deployed for this sale and its phases`,
  NotOnAllowlist: ({ buyer, phase }) => `the proof does not show ${buyer} on the allowlist of ${salePhase(phase)}`,
  PhaseCountOutOfRange: ({ count: given, maxCount }) => `a sale has from 1 to ${maxCount} phases, not ${given}`,
  PhaseNotOpen: ({ phase }) => `${salePhase(phase)} of the sale is not open now`,
  PhaseOutOfOrder: ({ phase }) =>
    `${salePhase(phase)} must end after its start, and start once the one ahead has ended`,
  ReserveNotMinted: ({ left }) => `the sale cannot open while the reserve lacks ${count(left, "card")}`,
  ReserveTooLarge: ({ reserve, supply }) => `a reserve of ${reserve} leaves none of ${count(supply, "card")} to sell`,
  SoldOnlyBy: ({ phasedSale }) =>
    BigInt(phasedSale as string) === 0n
      ? "these cards have no sale in phases, and are bought with mint"
      : `these cards are sold in phases, and only by the sale at ${phasedSale}`,
  SupplyOutOfRange: ({ supply, minSupply, maxSupply }) =>
    `the guilds must add up to between ${minSupply} and ${count(maxSupply, "card")}, not ${supply}`,
  WalletLimitExceeded: ({ quantity, left }) =>
    `this phase allows the account ${count(left, "more card")}, not ${quantity}`,
  WalletLimitIsZero: ({ phase }) => `${salePhase(phase)} must allow a wallet at least one card`,
  MintLimitIsZero: () => "the sale must allow at least one card in a purchase",
  NoDrawsGiven: () => "a claim must name at least one draw",
  NoPrizeToClaim: ({ drawId, holder }) => `draw ${drawId} owes ${holder} no prize, or has paid it`,
  NoWethToUnwrap: () => "the treasury holds no WETH",
  NotASmith: ({ cardId }) => `card ${cardId} is not a Smith`,
  NotCardHolder: ({ id, caller }) => `card ${id} is not held by ${caller}`,
  NotEnoughCardsLeft: ({ quantity, left }) => `the sale has only ${count(left, "card")} left, not ${quantity}`,
  NotEnoughPotl: ({ id, potl, cost }) => `card ${id} has ${potl} POTL, and an upgrade costs ${cost}`,
  NotRevealed: () => "the cards are not revealed yet",
  NotTheLottery: ({ caller }) => `only the lottery can lock or play the deck, and ${caller} is not the lottery`,
  PaymentRefused: ({ to, amount }) => `${to} did not accept ${eth(amount)}: claim the prize to another address`,
  PeriodIsZero: () => "the period between draws must last at least one second",
  PieceAlreadyDelivered: ({ dropId, cardId }) => `card ${cardId} has already had its piece of drop ${dropId}`,
  PrizeShareOutOfRange: ({ bps, maxBps }) =>
    `a daily prize must be 0.01% to ${percent(maxBps)} of the treasury, not ${percent(bps)}`,
  QuantityOutOfRange: ({ quantity, maxPerMint }) => `one purchase buys 1 to ${maxPerMint} cards, not ${quantity}`,
  RevealAlreadyCommitted: ({ ticket }) => `the reveal is committed to ticket ${ticket}, which has not expired`,
  RevealNotDue: ({ phase }) => REVEAL_NOT_DUE[Number(phase)],
  RewardShareTooHigh: ({ bps, maxBps }) =>
    `a keeper's reward can be at most ${percent(maxBps)} of the prize, not ${percent(bps)}`,
  RoyaltyTooHigh: ({ bps, maxBps }) => `the royalty can be at most ${percent(maxBps)}, not ${percent(bps)}`,
  SaleNotOpen: ({ phase }) =>
    phase === 0n ? "the sale has not opened yet" : "the sale is over: it has sold out or reached its deadline",
  TreasuryShareTooHigh: ({ bps }) => `the treasury's share of a sale can be at most 100%, not ${percent(bps)}`,
  TreasuryTooSmall: ({ freeTreasury }) => `the treasury has ${eth(freeTreasury)} free, which is too little for a prize`,
  UnknownDraw: ({ drawId }) => `there is no draw ${drawId}`,
  UnknownDrop: ({ dropId }) => `there is no drop ${dropId}`,
  WethIsNotAContract: ({ weth }) => `there is no WETH contract at ${weth}`,
  WrongPayment: ({ paid, price }) => `these cards cost exactly ${eth(price)}, and ${eth(paid)} was sent`,
};

const CARDS_AND_DECKS: Messages = {
  CallerIsNotShop: ({ caller }) => `only the shop can mint cards, and ${caller} is not the shop`,
  CardIsNotAction: ({ cardId }) => `card ${cardId} is a Pepemon, and cannot be one of a deck's action cards`,
  CardIsNotPepemon: ({ cardId }) => `card ${cardId} is an action card, and cannot be a deck's Pepemon`,
  CardListedTwice: ({ cardId }) => `the deck lists card ${cardId} twice`,
  CardNotHeld: ({ cardId, player }) => `the deck needs card ${cardId}, which ${player} does not hold`,
  CardsNotAscending: ({ cardId }) => `a deck's cards must be listed by rising id, and card ${cardId} comes too late`,
  CatalogueIsFull: ({ maxDesigns }) => `the catalogue has room for only ${count(maxDesigns, "design")} in all`,
  DeckSizeOutOfRange: ({ size, minSize, maxSize }) =>
    `a deck needs ${minSize} to ${maxSize} action cards, and this one has ${size}`,
  DesignFieldNotUsed: ({ design, field }) =>
    `design ${quoted(design)} sets ${quoted(field)}, which its kind of card does not use`,
  DesignFieldOutOfRange: ({ design, field, value }) =>
    `design ${quoted(design)} cannot have ${value} as its ${quoted(field)}`,
  NoSuchDesignOfRarity: ({ rarity, index }) => `the catalogue has no ${rarityName(rarity)} design at index ${index}`,
  NotDeckOwner: ({ deckId, account }) => `deck ${deckId} does not belong to ${account}`,
  NothingToMint: () => "at least one card must be minted",
  ShopAlreadySet: ({ shop }) => `the cards already have their shop, ${shop}, which cannot be changed`,
  ShopIsZero: () => "the shop cannot be the zero address",
  SpecialCardNeedsEffect: ({ design }) => `design ${quoted(design)} is a special card, and needs an effect`,
  PierceIsForSpecialOffense: ({ design }) =>
    `design ${quoted(design)} pierces a defense, which only a special offense card can`,
  StrongCannotDependOnMove: ({ design }) =>
    `design ${quoted(design)} chooses the strong move, so its condition cannot depend on the move`,
  StrongIsForSpecialOffense: ({ design }) =>
    `design ${quoted(design)} chooses the strong move, which only a special offense card can`,
  TooManyAccounts: ({ maxAccounts }) =>
    `${count(maxAccounts, "account")} have held cards, and there is no room for another`,
  UnknownDeck: ({ deckId }) => `there is no deck ${deckId}`,
  UnknownDeckVersion: ({ versionId }) => `there is no deck version ${versionId}`,
  UnknownDesign: ({ designId }) => `there is no design ${designId}`,
  UnknownFormat: ({ formatId }) => `there is no format ${formatId}`,
  IllegalDeck: ({ design, held, allowed }) =>
    `the deck holds ${held} of ${quoted(design)}, and the format allows ${allowed || "none"}`,
  NotCatalogueOwner: ({ account }) =>
    `only the catalogue's owner may add a format, a house deck or a season, and that is not ${account}`,
  FormatSizeOutOfRange: ({ size, designCount }) =>
    `a format has limits for 1 to ${count(designCount, "design")}, not ${size}`,
  LimitTooHigh: ({ designId, limit, maxCopies }) =>
    `a format allows at most ${maxCopies} copies of design ${designId}, not ${limit}`,
};

const LEAGUE: Messages = {
  BadHouse: () =>
    "a season needs 3 to 16 house decks, with ascending ratings from 100 to 4000, and one of them on loan",
  BadPrizeShares: () => "a season needs 1 to 10 prize shares, none of them zero, that add up to 100%",
  BadSeasonTimes: () => "a season must last from a minute to 366 days, and begin within 366 days",
  DeckIsNotLent: ({ houseDeckId }) => `this season does not lend house deck ${houseDeckId}`,
  EntryStillUnsettled: ({ battleId }) => `league battle ${battleId} must be settled before its player enters again`,
  GiftIsZero: () => "a gift to the pot must be more than nothing",
  LeagueBattleAlreadySettled: ({ battleId }) => `league battle ${battleId} has already ended`,
  MalformedHouseDeck: () => "a house deck must be one Pepemon and 40 to 60 action cards, by ascending design",
  NotNextToClose: ({ seasonId, nextToClose }) => `season ${seasonId} cannot be closed: season ${nextToClose} is next`,
  SeasonHasNotEnded: ({ seasonId, end }) => `season ${seasonId} has not ended: it runs until ${time(end)}`,
  SeasonHasUnsettledBattles: ({ seasonId, unsettled }) =>
    `season ${seasonId} still has ${count(unsettled, "battle")} to settle`,
  SeasonIsNotOpen: ({ seasonId, start, end }) =>
    `season ${seasonId} is not open: it is from ${time(start)} to ${time(end)}`,
  UnknownHouseDeck: ({ houseDeckId }) => `there is no house deck ${houseDeckId}`,
  UnknownLeagueBattle: ({ battleId }) => `there is no league battle ${battleId}`,
  UnknownSeason: ({ seasonId }) => `the league has no season ${seasonId}`,
};

const GAME_MODES: Messages = {
  AlreadyWaiting: ({ player }) => `${player} is already waiting in the queue`,
  BattleAlreadySettled: ({ battleId }) => `battle ${battleId} has already ended`,
  CannotMatchOneself: ({ player }) => `${player} cannot be matched with themselves`,
  ChallengeHasExpired: ({ challengeId, expiresAt }) => `challenge ${challengeId} expired on ${time(expiresAt)}`,
  ChallengeHasNotExpired: ({ challengeId, expiresAt }) =>
    `challenge ${challengeId} has not expired: it is open until ${time(expiresAt)}`,
  ChallengeNotOpen: ({ challengeId }) => `challenge ${challengeId} is no longer open`,
  ChallengeSecondsIsZero: () => "a challenge must stay open for at least one second",
  ChallengeTermsDiffer: () => "the challenge has another deck or stake than the one that was agreed to: read it again",
  EntryIsNotStale: ({ player }) => `${player} still holds their whole deck, so their entry cannot be dropped`,
  InvalidOpponent: ({ opponent }) => `${opponent} cannot be challenged: the opponent must be another player`,
  NotChallenger: ({ challengeId, account }) => `challenge ${challengeId} was not made by ${account}`,
  NotOpponent: ({ challengeId, account }) => `challenge ${challengeId} was not made to ${account}`,
  NotWaiting: ({ player }) => `${player} is not waiting in the queue`,
  NothingOwed: ({ account }) => `nothing is owed to ${account}`,
  RangesDoNotMeet: ({ playerA, playerB }) => `the ratings of ${playerA} and ${playerB} are still too far apart`,
  ReceiverRefusedFees: ({ to }) => `${to} did not accept the ETH: claim it to another address`,
  StakeArrivedInexactly: () => "the token moved another amount than the stake, so it cannot be staked on a battle",
  StakeTooLarge: () => "the stake is too large: it must be below 2^128 of the token's smallest unit",
  UnknownBattle: ({ battleId }) => `there is no battle ${battleId}`,
  UnknownChallenge: ({ challengeId }) => `there is no challenge ${challengeId}`,
  WidenSecondsIsZero: () => "a waiting player's range must take at least one second to grow by a point",
  WrongEntryFee: ({ sent, entryFee }) => `the entry fee is exactly ${eth(entryFee)}, and ${eth(sent)} was sent`,
};

const ECONOMY: Messages = {
  BadFixedCommonCount: ({ count: given }) => `a pack needs 1 to 8 fixed commons, not ${given}`,
  BadKitSize: ({ size }) => `a kit needs 1 to 61 cards, and this one has ${size}`,
  FarmRateIsZero: () => "the farm must pay some coins each second",
  FarmTokenHasNoCode: ({ token }) => `there is no token to stake at ${token}`,
  FaucetAmountIsZero: () => "the faucet must give some PPDEX",
  FaucetCooldownIsZero: () => "the faucet must make an account wait at least one second",
  FaucetCoolingDown: ({ nextTime }) => `this account can use the faucet again on ${time(nextTime)}`,
  MoreThanStaked: () => "that is more PPDEX than this account has staked",
  NoDesignOfRarity: ({ rarity }) => `packs have odds of ${rarityName(rarity)} cards, and the catalogue has none`,
  NoPacksAskedFor: () => "a purchase needs at least one pack",
  NotACommon: ({ designId }) => `design ${designId} is not a common, so it cannot be one of a pack's fixed cards`,
  NothingToHarvest: () => "this account has nothing to harvest yet",
  NothingToStake: () => "there is nothing to stake: the amount is zero, or none of it reached the farm",
  NothingToUnstake: () => "the amount to unstake must be above zero",
  OddsDoNotAddUp: ({ sum }) => `a pack's odds must add up to 100%, not ${percent(sum)}`,
  OnlyFarmMints: ({ caller }) => `only the farm can mint coins, and ${caller} is not the farm`,
  PackHasNotExpired: ({ packId }) => `pack ${packId} has not expired, so it can only be opened`,
  PriceIsZero: () => "every price in the shop must be above zero, in PPDEX and in coins",
  ShopIsNotTheMinter: () => "this shop cannot sell packs, because the cards have not named it as their minter",
  ShopPartHasNoCode: ({ part }) => `the shop needs a contract at ${part}, and there is none`,
  TreasuryIsZero: () => "the shop's treasury cannot be the zero address",
  UnknownKit: ({ kitId }) => `there is no kit ${kitId}`,
  UnknownPack: ({ packId }) => `there is no pack ${packId}`,
};

/** By the tournaments' `Phase`. */
const TOURNAMENT_PHASES = [
  "does not exist",
  "still takes entries",
  "has closed its entry, and its decks are being opened",
  "has ended its opening, and waits to be started",
  "has started",
  "has finished",
  "is called off, and its stakes are going back",
  "was called off",
];

const TOURNAMENTS: Messages = {
  AlreadyEntered: ({ tournamentId, player }) => `tournament ${tournamentId} has an entry of ${player} already`,
  ClosingTimeOutOfRange: ({ closesAt, earliest, latest }) =>
    `entry must close between ${time(earliest)} and ${time(latest)}, not at ${time(closesAt)}`,
  CommitmentIsZero: () => "an entry needs the hash of its deck",
  EntryIsNotSealed: ({ tournamentId, entry }) =>
    `tournament ${tournamentId} has no entry ${entry} that is still sealed`,
  EnvelopeTooLong: ({ length, maxLength }) => `an entry's envelope has at most ${maxLength} bytes, not ${length}`,
  GamesNotAllowed: ({ games }) => `a match has 1, 3 or 5 games, not ${games}`,
  InvitationsOutOfRange: ({ count, maxCount }) => `a tournament invites 2 to ${maxCount} players or all, not ${count}`,
  NotInvited: ({ tournamentId, player }) => `tournament ${tournamentId} is by invitation, and ${player} has none`,
  OpeningTimeOutOfRange: ({ openingSeconds, minSeconds, maxSeconds }) =>
    `opening must last from ${minSeconds} to ${maxSeconds} seconds, not ${openingSeconds}`,
  PlacesOutOfRange: ({ places, minPlaces, maxPlaces }) =>
    `a tournament has ${minPlaces} to ${maxPlaces} places, not ${places}`,
  PrizeSharesDoNotAddUp: ({ totalBps }) => `the prize shares must add up to 100%, not ${percent(totalBps)}`,
  SecretDoesNotFit: ({ tournamentId, entry }) =>
    `these cards and this salt are not what entry ${entry} of tournament ${tournamentId} sealed`,
  TournamentInWrongPhase: ({ tournamentId, phase }) =>
    `that cannot be done now: tournament ${tournamentId} ${TOURNAMENT_PHASES[Number(phase)]}`,
  TournamentIsFull: ({ tournamentId }) => `tournament ${tournamentId} is full`,
  TournamentStakeDiffers: () => "the tournament has another stake than the one that you agreed to",
  UnknownTournament: ({ tournamentId }) => `there is no tournament ${tournamentId}`,
};

/** Errors that a library raises from assembly, so that no contract's ABI lists them. */
export const UNLISTED_ERRORS = ["error DeploymentFailed()"];

/** What to tell a user of each error that a contract can raise, by the error's name. */
export const REVERT_MESSAGES: Messages = {
  ...SOLIDITY,
  ...LIBRARIES,
  ...COMMON,
  ...CHANCE,
  ...DEMMORTAL,
  ...CARDS_AND_DECKS,
  ...GAME_MODES,
  ...LEAGUE,
  ...ECONOMY,
  ...TOURNAMENTS,
};

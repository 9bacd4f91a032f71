import { count, eth, percent, type RevertMessages, time } from "../../../core/formats/revert-messages";
import { GUILD_NAMES, GUILDS } from "../engine";

const salePhase = (index: unknown) => `phase ${Number(index) + 1}`;

/** By the cards' `Phase`. */
const REVEAL_NOT_DUE = [
  "the cards cannot be revealed before the sale, which has not opened",
  "the cards cannot be revealed until the sale has sold out or reached its deadline",
  "the reveal must be committed before any card is dealt",
  "the reveal is already committed",
  "the reveal has begun, and only its remaining cards can be dealt",
  "the cards are already revealed",
];

export const reverts: RevertMessages = {
  BatchIsEmpty: () => "a batch of the reveal must deal at least one card",
  DeadlineHasPassed: ({ deadline }) => `the sale's deadline, ${time(deadline)}, has already passed`,
  DeckIsEmpty: () => "there is no card to draw: none was sold, or all are burned",
  DeckLockedByDraw: ({ drawId }) => `draw ${drawId} is pending, and the deck is locked until it is settled or void`,
  DrawNotDue: ({ dueTime }) => `the next draw is not due until ${time(dueTime)}`,
  DrawNotExpired: ({ drawId }) => `draw ${drawId} has not expired, so it can only be settled`,
  DrawNotPending: ({ drawId }) => `draw ${drawId} has already ended`,
  GuildCannotUpgrade: ({ id, guild }) =>
    `card ${id} is a ${GUILD_NAMES[GUILDS[Number(guild)]]}, which cannot be upgraded`,
  GuildIsNotRarer: ({ id, guild, to }) =>
    `card ${id} cannot go from ${GUILD_NAMES[GUILDS[Number(guild)]]} to ${GUILD_NAMES[GUILDS[Number(to)]]}: an upgrade leads to a rarer mortal guild`,
  ProceedsWouldBeLocked: () =>
    "ownership can be given up only after the reveal, and once the sale's proceeds have been withdrawn",
  LastCardCannotBurn: ({ id }) => `card ${id} is the last card, and without it nobody could win the treasury`,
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
  OnlyHolderMoves: ({ id, until }) =>
    `card ${id} has just lost POTL or a craft piece, so only its holder can move it until ${time(until)}`,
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

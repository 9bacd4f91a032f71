import { InputError } from "../../../core/engine";
import {
  accountOf,
  addressesOf,
  type Connection,
  eventsIn,
  fitBatch,
  nameOf,
  obtainSeed,
  readEtherBalance,
  send,
  type Sent,
  toSent,
  waitForSeed,
} from "../../../core/sdk";
import { cardsContract } from "./contracts";

const PHASES = ["setup", "sale", "closed", "committed", "revealing", "revealed"] as const;
/** How far the sale and the reveal have come. */
export type CollectionPhase = (typeof PHASES)[number];

const PHASE_SENTENCES: Record<CollectionPhase, string> = {
  setup: "the sale has not opened",
  sale: "the sale is open until it sells out or reaches its deadline",
  closed: "the sale has closed, and the reveal is not committed yet",
  committed: "the sale has closed, and the reveal is committed",
  revealing: "the sale has closed, and the cards are being dealt",
  revealed: "the sale has closed, and the cards are revealed",
};

/** The state of the collection as a whole. */
export interface DemmortalCollection {
  phase: CollectionPhase;
  /** Wei for one card. In a sale in phases, that of the last. */
  price: bigint;
  maxPerMint: number;
  /** The Unix time from which nothing is sold. */
  deadline: number;
  /** The treasury's share of each sale, in basis points. */
  treasuryBps: number;
  /** Ids 1 to `minted` have been sold. */
  minted: number;
  /** How many of them the reveal has dealt. */
  dealt: number;
  revealTicket: number | null;
  /** Cards that are minted and not burned. */
  supply: number;
  /** Places in the base deck. Zero until the reveal is complete. */
  deckSize: number;
  /** Burns and upgrades so far. */
  changeCount: number;
  pendingDraw: number | null;
  entropy: string;
  lottery: string;
}

/** The sale's terms, and how far the sale and the reveal have come. */
export async function readDemmortalCollection(connection: Connection): Promise<DemmortalCollection> {
  const state = await cardsContract(connection).collectionState();
  return {
    phase: nameOf(PHASES, state.phase),
    price: state.terms.price,
    maxPerMint: Number(state.terms.maxPerMint),
    deadline: Number(state.terms.deadline),
    treasuryBps: Number(state.terms.treasuryBps),
    minted: Number(state.minted),
    dealt: Number(state.dealt),
    revealTicket: Number(state.revealTicket) || null,
    supply: Number(state.supply),
    deckSize: Number(state.deckSize),
    changeCount: Number(state.changeCount),
    pendingDraw: Number(state.pendingDraw) || null,
    entropy: state.entropy,
    lottery: state.lottery,
  };
}

/** Such as "the sale has not opened". */
export function describeCollectionPhase(phase: CollectionPhase): string {
  return PHASE_SENTENCES[phase];
}

function requirePhase({ phase }: DemmortalCollection, action: string, ...allowed: CollectionPhase[]): void {
  if (!allowed.includes(phase)) throw new InputError(`cannot ${action}: ${PHASE_SENTENCES[phase]}`);
}

/** Announces the reveal's seed once the sale has ended, or a new one if that has expired. Anyone may. */
export async function commitReveal(connection: Connection): Promise<Sent & { ticket: number; expectedTime: number }> {
  const collection = await readDemmortalCollection(connection);
  requirePhase(collection, "commit the reveal", "closed", "committed");
  // A late beacon can still save the first commitment, and the contract then refuses a second.
  if (collection.revealTicket !== null) await obtainSeed(connection, collection.revealTicket);
  const cards = cardsContract(connection);
  const receipt = await send(connection, "Committing the reveal", cards.commitReveal.populateTransaction());
  const [{ ticket, expectedTime }] = eventsIn(receipt, cards, "RevealCommitted");
  return { ...toSent(receipt), ticket: Number(ticket), expectedTime: Number(expectedTime) };
}

/** The most cards that one transaction deals, unless told otherwise. */
export const REVEAL_BATCH_SIZE = 2000;

/** Deals the next cards of a reveal whose seed is ready, as many as fit in one transaction. Anyone may. */
export async function revealNextCards(
  connection: Connection,
  batchSize = REVEAL_BATCH_SIZE,
): Promise<Sent & { dealt: number; minted: number }> {
  const cards = cardsContract(connection);
  const deal = (count: number) => cards.reveal.populateTransaction(count);
  const receipt = await send(connection, "Dealing cards", deal(await fitBatch(connection, batchSize, deal)));
  const [{ dealt, minted }] = eventsIn(receipt, cards, "CardsDealt");
  return { ...toSent(receipt), dealt: Number(dealt), minted: Number(minted) };
}

/** Deals every card that is left of a committed reveal. It first waits for the seed, unless `wait` is false. */
export async function completeReveal(
  connection: Connection,
  { batchSize = REVEAL_BATCH_SIZE, wait = true } = {},
): Promise<{ minted: number; transactions: Sent[] }> {
  const collection = await readDemmortalCollection(connection);
  requirePhase(collection, "reveal", "committed", "revealing");
  await (wait ? waitForSeed : obtainSeed)(connection, Number(collection.revealTicket));
  const transactions: Sent[] = [];
  for (;;) {
    const { dealt, minted, ...sent } = await revealNextCards(connection, batchSize);
    transactions.push(sent);
    if (dealt === minted) return { minted, transactions };
  }
}

/** The operator's share of the sale that has not been withdrawn, in wei. */
export function readSaleProceeds(connection: Connection): Promise<bigint> {
  return readEtherBalance(connection, addressesOf(connection, "demmortal").cards);
}

/** Owner only. Withdraws the operator's share of the sale. The treasury is in another contract, which has no owner. */
export async function withdrawSaleProceeds(
  connection: Connection,
  to?: string,
): Promise<Sent & { to: string; amount: bigint }> {
  const cards = cardsContract(connection);
  const receiver = to ?? (await accountOf(connection));
  const receipt = await send(
    connection,
    "Withdrawing the proceeds",
    cards.withdrawProceeds.populateTransaction(receiver),
  );
  const [{ amount }] = eventsIn(receipt, cards, "ProceedsWithdrawn");
  return { ...toSent(receipt), to: receiver, amount };
}

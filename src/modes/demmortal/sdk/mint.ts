import { InputError } from "../../../core/engine";
import type { Allowlist } from "../../../core/formats";
import {
  accountOf,
  addressesOf,
  type Connection,
  countOf,
  eventsIn,
  lastOf,
  readHeader,
  sendInBatches,
  type SentInBatches,
  showEther,
} from "../../../core/sdk";
import { cardsContract, phasedSaleContract } from "./contracts";
import { type DemmortalEdition, readDemmortalEdition } from "./edition";
import { mintOutlook, type PhaseStanding, readPhaseStandings } from "./phases";
import { describeCollectionPhase, readDemmortalCollection } from "./sale";

async function requireOpenPhase(
  connection: Connection,
  edition: DemmortalEdition,
  allowlists?: readonly Allowlist[],
): Promise<PhaseStanding> {
  const standings = await readPhaseStandings(connection, edition, await accountOf(connection), allowlists);
  const { open, text } = mintOutlook(standings, (await readHeader(connection, "latest")).timestamp);
  if (open === null) throw new InputError(`cannot mint: ${text}`);
  return open;
}

/** Refuses a quantity by the lowest of the limits, and names that one. */
function requireQuantity(quantity: number, limits: Record<string, number>): void {
  const [[limit, most]] = Object.entries(limits).sort(([, a], [, b]) => a - b);
  if (Number.isInteger(quantity) && quantity >= 1 && quantity <= most) return;
  throw new InputError(`quantity must be from 1 to ${most}, ${limit}, not ${quantity}`);
}

function requirePrice(price: bigint, maxPrice: bigint | undefined, phase: PhaseStanding | null): void {
  if (maxPrice === undefined || price <= maxPrice) return;
  const cost = `a card costs ${showEther(price)}${phase ? ` in phase ${phase.number}, which is open now` : ""}`;
  throw new InputError(`nothing was paid: ${cost}, and you agreed to at most ${showEther(maxPrice)}`);
}

/**
 * Buys cards, blind. It takes several transactions only if the chain allows no fewer. In a sale in phases it buys in
 * the one that is open, with a proof from `allowlists` if that has a list. It refuses a price over `maxPrice`, in wei
 * for one card, and stops if the phase ends between its transactions.
 * @example
 * const { ids, paid } = await mintDemmortalCards(connection, 3);
 */
export async function mintDemmortalCards(
  connection: Connection,
  quantity: number,
  { allowlists, maxPrice }: { allowlists?: readonly Allowlist[]; maxPrice?: bigint } = {},
): Promise<SentInBatches & { ids: number[]; paid: bigint }> {
  // The payee is named by the cards contract, and may be missing from the record, so the cards are checked instead.
  await connection.beforePaying?.(connection, addressesOf(connection, "demmortal").cards);
  const collection = await readDemmortalCollection(connection);
  if (collection.phase !== "sale") throw new InputError(`cannot mint: ${describeCollectionPhase(collection.phase)}`);
  const edition = await readDemmortalEdition(connection);
  const sale = edition.phasedSale === null ? null : phasedSaleContract(connection, edition.phasedSale);
  const phase = sale && (await requireOpenPhase(connection, edition, allowlists));
  // Every transaction names this phase and pays this price, so none can buy in the next.
  const { price } = phase ?? collection;
  requirePrice(price, maxPrice, phase);
  requireQuantity(quantity, {
    "the cards that are left": edition.size - collection.minted,
    "what this phase still allows the account": phase?.left ?? Infinity,
    "the limit for one mint": collection.maxPerMint,
  });

  const cards = cardsContract(connection);
  const priceOf = (count: number) => price * BigInt(count);
  const receipts = await sendInBatches(connection, Array(quantity).fill(null), {
    batchSize: quantity,
    step: ({ length }) => `Minting ${countOf(length, "card")}`,
    call: ({ length }) =>
      sale && phase
        ? sale.buy.populateTransaction(phase.number - 1, length, phase.proof, { value: priceOf(length) })
        : cards.mint.populateTransaction(length, { value: priceOf(length) }),
  });
  const ids = receipts.flatMap((receipt) => eventsIn(receipt, cards, "Transfer")).map((minted) => Number(minted[2]));
  return { ...lastOf(receipts), ids, paid: priceOf(quantity) };
}

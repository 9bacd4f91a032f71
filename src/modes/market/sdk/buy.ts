import { ZeroAddress, ZeroHash } from "ethers";
import { InputError } from "../../../core/engine";
import type { CollectionName } from "../../../core/formats";
import {
  accountOf,
  atLatestBlock,
  type Connection,
  ContractError,
  eventsIn,
  explained,
  OutOfGasError,
  readEtherBalance,
  requireEther,
  sendWithPayment,
  type Sent,
  showAmount,
  showTotal,
  toSent,
} from "../../../core/sdk";
import { type ListingTerms, type MarketCurrency, packListing } from "../formats/listing";
import { OBSTACLE_TEXTS } from "../formats/obstacles";
import type { CardRef } from "../formats/swap-link";
import { keepSwapsFunded } from "./allowance";
import { readBoard, readOpenListings } from "./browse";
import { marketContract, type MarketTokens, seaportContract, tokenAddress } from "./contracts";
import { type Listing, type Look, lookAt, lookAtEach } from "./look";
import { cardLabel, cardTitle } from "./names";
import { encoded, listingOrder, toFill } from "./orders";
import { requireTraded } from "./offering";

/** A purchase is one transaction. An order in it takes 1.6 KB, and nodes refuse more than 128 KB. */
export const MAX_PURCHASE = 75;
/** Several times what one card costs under the dearest rules. A seller's code that takes more is burning the buyer's gas. */
const MOST_GAS_FOR_ONE = 1_500_000n;

/** A card that is not bought. `reason` is a sentence without its capital and full stop. */
export interface SkippedCard extends CardRef {
  reason: string;
}

/** What can be bought of what was asked for. */
export interface PurchasePlan {
  listings: Listing[];
  skipped: SkippedCard[];
}

/** What a purchase bought. Nothing was paid for the cards that it skipped. */
export interface Purchase extends Sent {
  bought: Listing[];
  skipped: SkippedCard[];
}

const skip = (connection: Connection, { collection, id }: CardRef, what: string): SkippedCard => ({
  collection,
  id,
  reason: `${cardTitle(connection.deployment, { collection, id })} ${what}`,
});

/** The sum of the prices that are in one currency. */
export const totalOf = (listings: readonly ListingTerms[], currency: MarketCurrency) =>
  listings.reduce((sum, listing) => sum + (listing.currency === currency ? listing.price : 0n), 0n);

/** What these listings cost together, such as "0.3 ETH and 12 PPDEX". */
export function showListingsTotal(listings: readonly ListingTerms[], tokens: MarketTokens, show = showAmount): string {
  return showTotal({ eth: totalOf(listings, "eth"), ppdex: totalOf(listings, "ppdex") }, tokens, show);
}

/** The cards move before any money, so no seller's code runs until the buyer has them. Each receiver is paid once. */
export async function purchaseCall(connection: Connection, listings: readonly Listing[]) {
  const orders = listings.map((listing) => {
    const shown = encoded(["uint256", "uint256"], [listing.card.potl, listing.card.unclaimedPieces]);
    return toFill(listingOrder(connection, listing), "0x", shown);
  });
  const [seaport, value] = [seaportContract(connection), totalOf(listings, "eth")];
  // This is cheaper, and a refusal gives the guard's own reason.
  if (orders.length === 1)
    return seaport.fulfillAdvancedOrder.populateTransaction(orders[0], [], ZeroHash, ZeroAddress, { value });

  const cards = orders.map((_, orderIndex) => [{ orderIndex, itemIndex: 0 }]);
  const payments = new Map<string, { orderIndex: number; itemIndex: number }[]>();
  orders.forEach(({ parameters }, orderIndex) =>
    parameters.consideration.forEach(({ token, recipient }, itemIndex) => {
      const key = `${token} ${recipient}`;
      payments.set(key, [...(payments.get(key) ?? []), { orderIndex, itemIndex }]);
    }),
  );
  const fill = seaport.fulfillAvailableAdvancedOrders;
  return fill.populateTransaction(orders, [], cards, [...payments.values()], ZeroHash, ZeroAddress, orders.length, {
    value,
  });
}

/** One seller who refuses a payment fails a whole purchase. The lens tried an empty payment, and this tries the real one. */
async function readRefusers(connection: Connection, listings: readonly Listing[]): Promise<Set<string>> {
  const from = await accountOf(connection);
  const paidInEther = listings.filter(({ sellerHasCode, currency }) => sellerHasCode && currency === "eth");
  const refusers = new Set<string>();
  for (const seller of new Set(paidInEther.map((listing) => listing.seller))) {
    const own = paidInEther.filter((listing) => listing.seller === seller);
    // A buyer who cannot pay is told so later.
    if ((await readEtherBalance(connection, from)) < totalOf(own, "eth")) continue;
    const estimate = explained(connection.provider.estimateGas({ ...(await purchaseCall(connection, own)), from }));
    const gas = await estimate.catch((error: unknown) => {
      if (error instanceof ContractError || error instanceof OutOfGasError) return undefined;
      throw error;
    });
    if (gas === undefined || gas > MOST_GAS_FOR_ONE * BigInt(own.length)) refusers.add(seller);
  }
  return refusers;
}

/** `objection` says why a listing that others could buy is skipped, if it is. */
async function sortOut(
  connection: Connection,
  looks: Look[],
  objection?: (listing: Listing, index: number) => string | undefined,
): Promise<PurchasePlan> {
  const buyer = await accountOf(connection);
  const reasons = looks.map(({ listing, obstacle }, index) => {
    if (listing === null || obstacle !== "none") return OBSTACLE_TEXTS[obstacle];
    return listing.seller === buyer ? "is your own" : objection?.(listing, index);
  });
  const open = looks.flatMap(({ listing }, index) => (listing && reasons[index] === undefined ? [listing] : []));
  const refusers = await readRefusers(connection, open);
  const isRefused = ({ seller, currency }: Listing) => currency === "eth" && refusers.has(seller);
  return {
    listings: open.filter((listing) => !isRefused(listing)),
    skipped: [
      ...looks.flatMap(({ card }, index) =>
        reasons[index] === undefined ? [] : [skip(connection, card, reasons[index])],
      ),
      ...open.filter(isRefused).map(({ card }) => skip(connection, card, OBSTACLE_TEXTS.refusesEther)),
    ],
  };
}

function checkCount(count: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= MAX_PURCHASE) return;
  throw new InputError(`one purchase takes 1 to ${MAX_PURCHASE} cards, not ${count}`);
}

const REASONS_SHOWN = 5;

function requireSome(plan: PurchasePlan): PurchasePlan {
  if (plan.listings.length > 0) return plan;
  const reasons = plan.skipped.slice(0, REASONS_SHOWN).map(({ reason }) => reason);
  const more =
    plan.skipped.length > REASONS_SHOWN ? [`${plan.skipped.length - REASONS_SHOWN} more cannot be bought`] : [];
  throw new InputError(`${[...reasons, ...more].join("; ")}. Nothing was paid`);
}

/** The listings of these cards that the signer can buy. It sends nothing, and throws if there is none. */
export async function planPurchase(
  connection: Connection,
  collection: CollectionName,
  cardIds: readonly number[],
): Promise<PurchasePlan> {
  const ids = [...new Set(cardIds)];
  checkCount(ids.length);
  await requireTraded(connection, [collection]);
  return requireSome(await sortOut(connection, await lookAt(await atLatestBlock(connection), collection, ids)));
}

/** The first `count` of these that the signer can buy. It passes over the signer's own, and sellers who refuse ETH. */
export async function pickListings(
  connection: Connection,
  candidates: readonly ListingTerms[],
  count: number,
): Promise<Listing[]> {
  const picked: Listing[] = [];
  // Each round reads more, so that many listings of one's own take few requests.
  for (let rest = candidates, extra = 0; picked.length < count; extra = 4 * extra + 10) {
    const open = await readOpenListings(connection, rest, count - picked.length + extra);
    if (open.length === 0) break;
    for (let next = 0; next < open.length && picked.length < count;) {
      const tried = open.slice(next, (next += count - picked.length));
      const looks = tried.map((listing) => ({ card: listing.card, obstacle: listing.obstacle, listing }));
      picked.push(...(await sortOut(connection, looks)).listings);
    }
    rest = rest.slice(rest.findIndex(({ cardId }) => cardId === open[open.length - 1].cardId) + 1);
  }
  return picked;
}

/** The cheapest copies of one Pepemon design. */
export interface CheapestRequest {
  designId: number;
  count: number;
  /** ETH if left out. */
  currency?: MarketCurrency;
  /** The most to pay for one copy. */
  maxPrice?: bigint;
}

/** The cheapest listings of a design that the signer can buy. There may be fewer than `count`, or none. */
export async function findCheapest(connection: Connection, request: CheapestRequest): Promise<Listing[]> {
  const { designId, count, currency = "eth", maxPrice } = request;
  checkCount(count);
  if (!Number.isInteger(designId) || designId < 1) throw new InputError(`the catalogue has no design ${designId}`);
  const chain = await atLatestBlock(connection);
  const board = await readBoard(chain, "pepemon", designId);
  return pickListings(
    chain,
    board.filter((terms) => terms.currency === currency && terms.price <= (maxPrice ?? terms.price)),
    count,
  );
}

function changeIn(shown: Listing, now: Listing): string | undefined {
  if (now.price !== shown.price || now.currency !== shown.currency) return "has another price than was shown";
  if (packListing(now) !== packListing(shown) || now.seller !== shown.seller)
    return "was listed again since it was shown";
  if (now.card.potl !== shown.card.potl)
    return `has ${now.card.potl} POTL now, not the ${shown.card.potl} that were shown`;
  if (now.card.unclaimedPieces === shown.card.unclaimedPieces) return undefined;
  return "has another number of unclaimed pieces than was shown";
}

/**
 * Buys these listings in one transaction, each as it was shown and at its price. One that was sold or changed meanwhile is
 * skipped and not paid for. If that is true of them all, it throws and sends nothing.
 * @example
 * const { bought } = await buyListings(connection, await findCheapest(connection, { designId: 7, count: 3 }));
 */
export async function buyListings(connection: Connection, shown: readonly Listing[]): Promise<Purchase> {
  const wanted = [...new Map(shown.map((listing) => [cardLabel(listing.card), listing])).values()];
  checkCount(wanted.length);
  const looks = await lookAtEach(
    connection,
    wanted.map(({ card }) => card),
  );
  const { listings, skipped } = requireSome(
    await sortOut(connection, looks, (now, index) => changeIn(wanted[index], now)),
  );
  await requireEther(connection, totalOf(listings, "eth"));

  const amount = totalOf(listings, "ppdex");
  await keepSwapsFunded(connection, amount);
  const payment = { token: amount > 0n ? tokenAddress(connection, "ppdex") : ZeroAddress, amount };
  const step = `Buying ${listings.length === 1 ? cardTitle(connection.deployment, listings[0].card) : `${listings.length} cards`}`;
  const receipt = await sendWithPayment(connection, step, purchaseCall(connection, listings), payment);
  const buyer = await accountOf(connection);
  const sold = eventsIn(receipt, marketContract(connection), "Sold").filter((event) => event.buyer === buyer);
  const isBought = (listing: Listing) => sold.some((event) => event.listing === packListing(listing));
  const late = listings.filter((listing) => !isBought(listing));
  return {
    ...toSent(receipt),
    bought: listings.filter(isBought),
    skipped: [
      ...skipped,
      ...late.map(({ card }) => skip(connection, card, "was sold or changed just before your purchase")),
    ],
  };
}

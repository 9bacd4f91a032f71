// The checks and approvals that a sale and a swap have in common.
import { InputError } from "../../../core/engine";
import { type CollectionName, showValue } from "../../../core/formats";
import { DAY } from "../../../core/formats/terms";
import { accountOf, type Connection, listOf, readHeader, send, sendInBatches, showWhen } from "../../../core/sdk";
import { cardsContract } from "../../demmortal/sdk/contracts";
import { collectionNumber, MAX_PRICE, type MarketCurrency } from "../formats/listing";
import { collectionContract, marketAddresses, marketContract, marketLens, readTradedCollections } from "./contracts";
import { type MarketCard, REVEALING } from "./look";
import { cardTitle, collectionTitle } from "./names";
import { type DeckAtRisk, readListingsOf } from "./seller";

export const MAX_DAYS = 365;
const REMOVALS_PER_TRANSACTION = 200;

export async function requireTraded(connection: Connection, collections: readonly CollectionName[]): Promise<void> {
  const traded = await readTradedCollections(connection);
  const missing = collections.find((collection) => !traded.includes(collection));
  if (missing === undefined) return;
  const isEarlier = missing !== "pepemon" && connection.deployment.demmortal !== undefined;
  const why = isEarlier ? ": an earlier release made them, and they cannot tell the market that a card has moved" : "";
  throw new InputError(`this market does not trade ${collectionTitle(connection.deployment, missing)}${why}`);
}

export function checkPrice(
  connection: Connection,
  price: bigint,
  currency: MarketCurrency,
  collections: readonly CollectionName[],
): void {
  if (price <= 0n) throw new InputError("the price must be more than 0");
  if (price > MAX_PRICE) throw new InputError("the price is too large");
  const other = collections.find((collection) => collection !== "pepemon");
  if (currency === "eth" || other === undefined) return;
  throw new InputError(
    `${collectionTitle(connection.deployment, other)} are sold for ETH only, since their treasury could not spend a royalty in any token`,
  );
}

/** The chain's time, and the end of an offer that lasts so many days from then. */
export async function readSpan(connection: Connection, days: number): Promise<{ now: number; endTime: number }> {
  if (!(days > 0 && days <= MAX_DAYS)) throw new InputError(`an offer can last up to ${MAX_DAYS} days, not ${days}`);
  const { timestamp: now } = await readHeader(connection, "latest");
  return { now, endTime: now + Math.ceil(days * DAY) };
}

/** Why `holder` cannot trade one of these cards now, if there is a reason. */
export async function whyNotTradable(
  connection: Connection,
  cards: readonly MarketCard[],
  holder: string,
  now: number,
) {
  for (const card of cards) {
    if (card.holder === null) return `${cardTitle(connection.deployment, card)} is burned, or was never minted`;
    if (card.holder !== holder)
      return `${cardTitle(connection.deployment, card)} is held by ${card.holder}, not by ${holder}`;
  }
  const demmortal = cards.filter(({ collection }) => collection === "demmortal");
  if (demmortal.some(({ kind }) => kind === REVEALING)) {
    return `${collectionTitle(connection.deployment, "demmortal")} cannot be traded while their reveal is under way, since others may know them already`;
  }
  const times = await Promise.all(demmortal.map(({ id }) => cardsContract(connection).holderOnlyUntil(id)));
  const resting = times.findIndex((until) => until > now);
  if (resting < 0) return undefined;
  const until = showWhen(Number(times[resting]), now);
  return `${cardTitle(connection.deployment, demmortal[resting])} has just lost POTL or a craft piece, so it cannot be traded until ${until}`;
}

export const acceptsEther = (connection: Connection, account: string) =>
  marketLens(connection).acceptsEther.staticCall(account);

export function showDeckAtRisk({ name, cardIds }: DeckAtRisk): string {
  const cards = `${cardIds.length === 1 ? "card" : "cards"} ${listOf(cardIds)}`;
  return `Your deck ${showValue(name)} needs ${cards}, and cannot play without ${cardIds.length === 1 ? "it" : "them"}.`;
}

/** Those of these collections whose cards Seaport may not move for `holder`. */
export async function readUnapproved(connection: Connection, collections: readonly CollectionName[], holder: string) {
  const { seaport } = marketAddresses(connection);
  const distinct = [...new Set(collections)];
  const approved = await Promise.all(
    distinct.map((name) => collectionContract(connection, name).isApprovedForAll(holder, seaport)),
  );
  return distinct.filter((_, index) => !approved[index]);
}

export const showApproval = (connection: Connection, collection: CollectionName) =>
  `First you let Seaport move your ${collectionTitle(connection.deployment, collection)}. It moves only those that you list or swap.`;

export function removeListings(connection: Connection, collection: CollectionName, cardIds: readonly number[]) {
  return sendInBatches(connection, cardIds, {
    batchSize: REMOVALS_PER_TRANSACTION,
    step: (batch) => `Cancelling ${batch.length === 1 ? "a listing" : `${batch.length} listings`}`,
    call: (batch) => marketContract(connection).remove.populateTransaction(collectionNumber(collection), batch),
  });
}

/** Checks the contracts, and approves Seaport where that is missing. Listings that the approval would revive are cancelled first. */
export async function approveSeaport(connection: Connection, collections: readonly CollectionName[]): Promise<void> {
  const [{ seaport }, account] = [marketAddresses(connection), await accountOf(connection)];
  await connection.beforePaying?.(connection, seaport);
  for (const collection of await readUnapproved(connection, collections, account)) {
    const paused = (await readListingsOf(connection, collection, account)).filter(
      ({ obstacle }) => obstacle === "notApproved",
    );
    await removeListings(
      connection,
      collection,
      paused.map(({ cardId }) => cardId),
    );
    const approval = collectionContract(connection, collection).setApprovalForAll.populateTransaction(seaport, true);
    await send(connection, `Letting Seaport move your ${collectionTitle(connection.deployment, collection)}`, approval);
  }
}

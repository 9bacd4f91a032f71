import { InputError } from "../../../core/engine";
import {
  accountOf,
  type Connection,
  ContractError,
  pagesOf,
  send,
  type Sent,
  toSent,
  unlessMissing,
} from "../../../core/sdk";
import type { Design } from "../engine";
import { readDesigns } from "./catalogue";
import { catalogueContract, pepemonCardsContract } from "./contracts";

const IDS_PER_PAGE = 2000;

/** One NFT: a Pepemon or an action card. */
export interface PepemonCard {
  id: number;
  designId: number;
  design: Design;
}

type HeldCard = Pick<PepemonCard, "id" | "designId">;
const toHeldCard = ({ id, designId }: { id: bigint; designId: bigint }) => ({
  id: Number(id),
  designId: Number(designId),
});

/** Undefined for a collection of release 0.2.0, which has no index of holders. */
async function readHeldCards(connection: Connection, holder: string): Promise<HeldCard[] | undefined> {
  const held: HeldCard[] = [];
  for (let from = 1n; ;) {
    const page = await unlessMissing(pepemonCardsContract(connection).heldCards(holder, from));
    if (page === undefined) return undefined;
    held.push(...Array.from(page.cards, toHeldCard));
    if (page.next <= from) return held;
    from = page.next;
  }
}

async function searchAllCards(connection: Connection, holder: string): Promise<HeldCard[]> {
  const cards = pepemonCardsContract(connection);
  const [supply, balance] = [Number(await cards.totalSupply()), Number(await cards.balanceOf(holder))];
  const held: HeldCard[] = [];
  // From the newest ids down, since a newcomer's cards are all there.
  for (const { offset, count } of pagesOf(supply, IDS_PER_PAGE, "newest")) {
    if (held.length >= balance) break;
    held.unshift(...Array.from(await cards.cardsOf(holder, offset + 1, count), toHeldCard));
  }
  return held;
}

/** An account's cards, by ascending id. What that takes depends on the account's cards alone, but in release 0.2.0. */
export async function readPepemonCardsOf(connection: Connection, holder: string): Promise<PepemonCard[]> {
  const held = (await readHeldCards(connection, holder)) ?? (await searchAllCards(connection, holder));
  const designs = await readDesigns(
    connection,
    held.map(({ designId }) => designId),
  );
  return held.map((card) => ({ ...card, design: designs[card.designId] }));
}

/** Such as "card 17 (Lily Pad)". */
export async function readCardLabel(connection: Connection, cardId: number): Promise<string> {
  const designId = await pepemonCardsContract(connection).designOf(cardId);
  return `card ${cardId} (${(await catalogueContract(connection).design(designId)).name})`;
}

const CARD_PROBLEMS: Partial<Record<string, (values: ContractError["values"]) => string>> = {
  CardNotHeld: ({ player }) => `is in the deck, but ${String(player)} does not hold it`,
  CardListedTwice: () => "is in the deck twice",
  CardIsNotPepemon: () => "is not a Pepemon",
  CardIsNotAction: () => "is not an action card",
};

/** Makes a revert that is about a card say that card's name. */
export async function namingCards<T>(connection: Connection, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    if (!(cause instanceof ContractError)) throw cause;
    const { reason, values } = cause;
    const problem = CARD_PROBLEMS[reason];
    if (problem === undefined) throw cause;
    const label = await readCardLabel(connection, Number(values.cardId));
    throw new ContractError(`${label} ${problem(values)}`, reason, values, { cause });
  }
}

/** Gives cards away, one transaction for each. It sends none unless the signer holds them all. */
export async function transferPepemonCards(
  connection: Connection,
  to: string,
  cardIds: readonly number[],
): Promise<Sent[]> {
  const cards = pepemonCardsContract(connection);
  const from = await accountOf(connection);
  const ids = [...new Set(cardIds)];
  const notHeld = Number((await cards.inspect(from, ids)).missingCardId);
  if (notHeld !== 0) throw new InputError(`${from} does not hold ${await readCardLabel(connection, notHeld)}`);

  const transactions: Sent[] = [];
  for (const id of ids) {
    const transfer = cards["safeTransferFrom(address,address,uint256)"].populateTransaction(from, to, id);
    transactions.push(toSent(await send(connection, `Sending card ${id}`, transfer)));
  }
  return transactions;
}

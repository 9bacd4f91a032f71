import { InputError } from "../../../core/engine";
import { accountOf, type Connection, ContractError, type Sent } from "../../../core/sdk";
import { sendCards } from "../../../core/sdk/accounts/send-cards";
import { unlessMissing } from "../../../earlier/missing-functions";
import { searchAllCards } from "../../../earlier/pepemon-cards";
import { countOwned, type Design, type OwnedCards } from "../engine";
import { readDesigns } from "./catalogue";
import { catalogueContract, pepemonCardsContract } from "./contracts";

/** One NFT: a Pepemon or an action card. */
export interface PepemonCard {
  id: number;
  designId: number;
  design: Design;
}

async function readHeldCards(connection: Connection, holder: string) {
  const cards = pepemonCardsContract(connection);
  const held = [];
  for (let from = 1n; ;) {
    const page = await unlessMissing(cards.heldCards(holder, from));
    if (page === undefined) return searchAllCards(cards, holder);
    held.push(...page.cards);
    if (page.next <= from) return held;
    from = page.next;
  }
}

/**
 * An account's cards, by ascending id. The number of requests depends on the account's cards, not on the size of the
 * collection.
 */
export async function readPepemonCardsOf(connection: Connection, holder: string): Promise<PepemonCard[]> {
  const found = await readHeldCards(connection, holder);
  const held = found.map(({ id, designId }) => ({ id: Number(id), designId: Number(designId) }));
  const designs = await readDesigns(
    connection,
    held.map(({ designId }) => designId),
  );
  return held.map((card) => ({ ...card, design: designs[card.designId] }));
}

/** How many copies of each design an account holds, for `buildDeck` and `coachDeck`. */
export async function readOwnedCards(connection: Connection, holder: string): Promise<OwnedCards> {
  return countOwned((await readPepemonCardsOf(connection, holder)).map(({ design }) => design));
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

/** Gives cards away, in as few transactions as they fit. It sends none unless the signer holds them all. */
export async function transferPepemonCards(
  connection: Connection,
  to: string,
  cardIds: readonly number[],
): Promise<Sent[]> {
  const from = await accountOf(connection);
  const ids = [...new Set(cardIds)];
  const notHeld = Number((await pepemonCardsContract(connection).inspect(from, ids)).missingCardId);
  if (notHeld !== 0) throw new InputError(`${from} does not hold ${await readCardLabel(connection, notHeld)}`);
  return sendCards(connection, "pepemon", [{ to, cardIds: ids }]);
}

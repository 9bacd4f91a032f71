import { ZeroAddress } from "ethers";
import { InputError } from "../../../core/engine";
import {
  accountOf,
  atLatestBlock,
  type Connection,
  lacksRelays,
  nameOf,
  obtainSeed,
  readPages,
  send,
  type Sent,
  toSent,
} from "../../../core/sdk";
import type { IDemmortalCards } from "../../../core/sdk/generated/DemmortalCards";
import { hasEditions } from "../../../earlier/demmortal";
import {
  ABILITIES,
  type DeckChange,
  type DemmortalCard,
  GUILDS,
  MAX_SUPPLY,
  nextGuild,
  rarerGuilds,
  UPGRADE_POTL,
} from "../engine";
import { cardsContract } from "./contracts";
import { readLottery, voidDraw } from "./draws";
import { readDemmortalCollection } from "./sale";

// Each page stays well within the gas that a node allows one call.
export const CARDS_PER_PAGE = 1000;
const CHANGES_PER_PAGE = 4000;

/** A minted card as the contract has it. */
export interface DemmortalToken {
  id: number;
  /** Null once the card is burned. */
  holder: string | null;
  /** Null until the reveal is complete. */
  card: DemmortalCard | null;
  potl: number;
}

/** Whether a card has a guild above its own, and the POTL to pay for it. */
export function canUpgrade({ card, potl }: DemmortalToken): boolean {
  return card !== null && nextGuild(card.guild) !== undefined && potl >= UPGRADE_POTL;
}

export function toDemmortalCard(
  id: number,
  info: Record<"guild" | "ability" | "power" | "c" | "m", bigint>,
): DemmortalCard {
  const guild = nameOf(GUILDS, info.guild);
  const traits = {
    ability: nameOf(ABILITIES, info.ability),
    power: Number(info.power),
    c: Number(info.c),
    m: Number(info.m),
  };
  return guild === "god" ? { id, guild } : { id, guild, ...traits };
}

function toToken({ id: cardId, holder, revealed, info }: IDemmortalCards.CardViewStructOutput): DemmortalToken {
  const id = Number(cardId);
  const card = revealed ? toDemmortalCard(id, info) : null;
  return { id, holder: holder === ZeroAddress ? null : holder, card, potl: Number(info.potl) };
}

export async function readTokens(chain: Connection, minted: number): Promise<DemmortalToken[]> {
  const cards = cardsContract(chain);
  return (await readPages(minted, CARDS_PER_PAGE, (offset, count) => cards.getCards(offset, count))).map(toToken);
}

/** Every minted card by ascending id, burned ones included. */
export async function readDemmortalCards(connection: Connection): Promise<DemmortalToken[]> {
  const chain = await atLatestBlock(connection);
  return readTokens(chain, (await readDemmortalCollection(chain)).minted);
}

/** Every card that an address holds. */
export async function readDemmortalCardsOf(connection: Connection, holder: string): Promise<DemmortalToken[]> {
  // The contract lists burned cards under the zero address.
  if (holder === ZeroAddress) return [];
  const chain = await atLatestBlock(connection);
  const { minted } = await readDemmortalCollection(chain);
  const cards = cardsContract(chain);
  const balance = await cards.balanceOf(holder);
  if (balance === 0n) return [];
  // Where cards are packed into shared slots, skipping other holders' cards is so cheap that one call can scan them
  // all.
  const pageSize = balance <= CARDS_PER_PAGE && (await hasEditions(chain)) ? MAX_SUPPLY : CARDS_PER_PAGE;
  const held = await readPages(minted, pageSize, (offset, count) => cards.getCardsOf(holder, offset, count));
  return held.map(toToken);
}

/** One card with its holder and POTL. It throws `InputError` if it was never minted. */
export async function readDemmortalCard(connection: Connection, id: number): Promise<DemmortalToken> {
  const [found] = Number.isSafeInteger(id) && id >= 1 ? await cardsContract(connection).getCards(id - 1, 1) : [];
  if (found === undefined) throw new InputError(`card ${id} was never minted`);
  return toToken(found);
}

/** A live, revealed card's place in the base deck, and its illusion's if it has one. */
export async function readBaseDeckPlaces(connection: Connection, id: number): Promise<number[]> {
  const { place, illusionPlace } = await cardsContract(connection).placesOf(id);
  return [place, illusionPlace].map(Number).filter((found) => found !== 0);
}

/** The cards that the next draw would play, ready for `baseDeck` and `simulateDraws`, and who holds each. */
export async function readLiveDeck(
  connection: Connection,
): Promise<{ cards: DemmortalCard[]; holders: Map<number, string> }> {
  const chain = await atLatestBlock(connection);
  const { phase, minted } = await readDemmortalCollection(chain);
  if (phase !== "revealed") throw new InputError("the cards are not revealed yet, so there is no deck");
  const live = (await readTokens(chain, minted)).flatMap(({ card, holder }) =>
    card && holder ? [{ card, holder }] : [],
  );
  return { cards: live.map(({ card }) => card), holders: new Map(live.map(({ card, holder }) => [card.id, holder])) };
}

/** By the contract's `ChangeKind`. */
const CHANGE_KINDS = ["upgrade", "burn", ...rarerGuilds("plain")] as const;

/** The first `count` burns and upgrades, oldest first. */
export async function readDeckChanges(connection: Connection, count: number): Promise<DeckChange[]> {
  const cards = cardsContract(connection);
  const changes = await readPages(count, CHANGES_PER_PAGE, (offset, limit) => cards.getChanges(offset, limit));
  return changes.map(({ kind, cardId }) => {
    const [name, id] = [nameOf(CHANGE_KINDS, kind), Number(cardId)];
    return name === "upgrade" || name === "burn" ? { kind: name, id } : { kind: "upgrade", id, guild: name };
  });
}

/** A card of the signer's. It refuses one that is burned or someone else's. */
export async function readOwnDemmortalCard(connection: Connection, id: number): Promise<DemmortalToken> {
  const token = await readDemmortalCard(connection, id);
  const account = await accountOf(connection);
  if (token.holder === null) throw new InputError(`card ${id} is burned`);
  if (token.holder !== account) throw new InputError(`card ${id} is held by ${token.holder}, not by ${account}`);
  return token;
}

/** A draw that has expired locks the deck until someone voids it. */
export async function voidExpiredDraw(connection: Connection): Promise<void> {
  const { step, pending } = await readLottery(connection);
  if (step !== "void" || pending === null) return;
  // With no relay to ask, the draw may well have a beacon, and a burn is no reason to throw its result away.
  if (lacksRelays(connection)) return;
  if ((await obtainSeed(connection, pending.ticket)) === "expired") await voidDraw(connection, pending.id);
}

/** Destroys the card and its POTL for good. Prizes that it has won stay claimable. */
export async function burnDemmortalCard(connection: Connection, id: number): Promise<Sent> {
  await readOwnDemmortalCard(connection, id);
  await voidExpiredDraw(connection);
  return toSent(await send(connection, `Burning card ${id}`, cardsContract(connection).burn.populateTransaction(id)));
}

/** Sends a card with its POTL. A contract that cannot hold cards is refused. */
export async function transferDemmortalCard(connection: Connection, id: number, to: string): Promise<Sent> {
  await readOwnDemmortalCard(connection, id);
  const from = await accountOf(connection);
  const safeTransfer = cardsContract(connection)["safeTransferFrom(address,address,uint256)"];
  return toSent(await send(connection, `Sending card ${id}`, safeTransfer.populateTransaction(from, to, id)));
}

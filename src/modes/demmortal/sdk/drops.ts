import { ZeroAddress } from "ethers";
import { InputError } from "../../../core/engine";
import { type CardImage, subjectImages } from "../../../core/formats";
import {
  accountOf,
  addressesOf,
  type Connection,
  eventsIn,
  readPages,
  send,
  sendInBatches,
  type Sent,
  toSent,
} from "../../../core/sdk";
import { addImages, describeImages } from "../../../core/sdk/artwork";
import { CARDS_PER_PAGE, readDemmortalCardsOf } from "./cards";
import { dropsContract } from "./contracts";
import { demmortalLens, idsOfBits } from "./lens";
import { readDemmortalCollection } from "./sale";

const DROPS_PER_PAGE = 200;
/** The most pieces that one transaction delivers, unless told otherwise. */
export const CRAFT_BATCH_SIZE = 50;

/** A drop, and how many of its pieces have been delivered. */
export interface CraftDrop {
  id: number;
  name: string;
  /** How many pieces have been delivered. */
  delivered: number;
}

/** Every craft drop, from the first. */
export async function readCraftDrops(connection: Connection): Promise<CraftDrop[]> {
  const drops = dropsContract(connection);
  const total = Number(await drops.dropCount());
  const found = await readPages(total, DROPS_PER_PAGE, (offset, count) => drops.getDrops(offset, count));
  return found.map(({ id, name, delivered }) => ({ id: Number(id), name, delivered: Number(delivered) }));
}

async function readSmithsOf(connection: Connection, holder: string): Promise<number[]> {
  const held = await readDemmortalCardsOf(connection, holder);
  return held.filter(({ card }) => card?.guild === "smith").map(({ id }) => id);
}

async function withoutPiece(connection: Connection, dropId: number, smiths: number[]): Promise<number[]> {
  const pieceHolders = await readPages(smiths.length, CARDS_PER_PAGE, (offset, count) =>
    dropsContract(connection).getPieceHolders(dropId, smiths.slice(offset, offset + count)),
  );
  return smiths.filter((_, index) => pieceHolders[index] === ZeroAddress);
}

/** A drop, and those of one holder's Smiths that have not had their piece of it. */
export interface DuePieces {
  drop: CraftDrop;
  cardIds: number[];
}

/** Every drop of which a holder can still claim a piece, oldest first. */
export async function readDuePieces(connection: Connection, holder: string): Promise<DuePieces[]> {
  const drops = await readCraftDrops(connection);
  const smiths = drops.length === 0 ? [] : await readSmithsOf(connection, holder);
  const due: DuePieces[] = [];
  for (const drop of drops) due.push({ drop, cardIds: await withoutPiece(connection, drop.id, smiths) });
  return due.filter(({ cardIds }) => cardIds.length > 0);
}

/** The Smiths that have not had their piece of a drop: everyone's, or one holder's. */
export async function readCardsDueAPiece(connection: Connection, dropId: number, holder?: string): Promise<number[]> {
  const drops = dropsContract(connection);
  if (!Number.isInteger(dropId) || dropId < 1 || dropId > (await drops.dropCount())) {
    throw new InputError(`there is no drop ${dropId}`);
  }
  if (holder !== undefined) return withoutPiece(connection, dropId, await readSmithsOf(connection, holder));
  const { minted } = await readDemmortalCollection(connection);
  return readPages(minted, CARDS_PER_PAGE, async (offset, count) =>
    idsOfBits(await demmortalLens(connection).dueCards(drops.target, dropId, offset, count), offset, count),
  );
}

/** `CustomDemmortalRenderer` finds a drop's image by the drop's name. */
function dropImage(connection: Connection, name: string, image?: CardImage) {
  const art = { game: "Demmortal", renderer: addressesOf(connection, "demmortal").renderer };
  return [connection, art, subjectImages([[`drop:${name}`, image]])] as const;
}

/** What `openCraftDrop` would fix of this image, in words. It refuses one that the deployment cannot take. */
export function describeDropImage(connection: Connection, name: string, image?: CardImage): Promise<string[]> {
  return describeImages(...dropImage(connection, name, image));
}

/** Owner only. All drops of one name share one image. */
export async function openCraftDrop(
  connection: Connection,
  name: string,
  image?: CardImage,
): Promise<Sent & { id: number }> {
  await addImages(...dropImage(connection, name, image));
  const drops = dropsContract(connection);
  const receipt = await send(connection, "Opening a drop", drops.openDrop.populateTransaction(name));
  const [{ dropId }] = eventsIn(receipt, drops, "DropOpened");
  return { ...toSent(receipt), id: Number(dropId) };
}

/** Which Smiths get their pieces, and how many in one transaction. */
export interface CraftDeliveryOptions {
  /** Unless given, every card that is due a piece. */
  cardIds?: readonly number[];
  batchSize?: number;
}

/** The Smiths whose pieces were delivered. */
export interface CraftDelivery {
  dropId: number;
  /** The cards whose pieces were delivered. */
  cardIds: number[];
  transactions: Sent[];
}

async function deliver(
  connection: Connection,
  method: "claim" | "airdrop",
  dropId: number,
  ids: readonly number[],
  batchSize: number,
): Promise<CraftDelivery> {
  const drops = dropsContract(connection);
  const receipts = await sendInBatches(connection, ids, {
    batchSize,
    step: (batch, done) => `Delivering pieces ${done + 1} to ${done + batch.length} of ${ids.length}`,
    call: (batch) => drops[method].populateTransaction(dropId, batch),
  });
  const delivered = receipts.flatMap((receipt) => eventsIn(receipt, drops, "PieceDelivered"));
  return { dropId, cardIds: delivered.map(({ cardId }) => Number(cardId)), transactions: receipts.map(toSent) };
}

/** Claims the pieces of the signer's Smiths. */
export async function claimCraftDrop(
  connection: Connection,
  dropId: number,
  { cardIds, batchSize = CRAFT_BATCH_SIZE }: CraftDeliveryOptions = {},
): Promise<CraftDelivery> {
  const ids = cardIds ?? (await readCardsDueAPiece(connection, dropId, await accountOf(connection)));
  return deliver(connection, "claim", dropId, [...new Set(ids)], batchSize);
}

/** Owner only. Delivers pieces to the Smiths' current holders. */
export async function airdropCraftDrop(
  connection: Connection,
  dropId: number,
  { cardIds, batchSize = CRAFT_BATCH_SIZE }: CraftDeliveryOptions = {},
): Promise<CraftDelivery> {
  const ids = cardIds ?? (await readCardsDueAPiece(connection, dropId));
  return deliver(connection, "airdrop", dropId, ids, batchSize);
}

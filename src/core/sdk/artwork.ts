// An operator's own images, which a game's `Artwork` contract holds.
import { Contract, sha256, toUtf8Bytes, ZeroAddress, ZeroHash } from "ethers";
import { InputError } from "../engine";
import { type CardImage, countOf, KIB, showValue, type SubjectImage } from "../formats";
import { bind } from "./bind";
import type { Connection } from "./connection";
import { type IArtwork, IArtwork__factory } from "./generated";
import { readPages } from "./paging";
import { send, type Sent, toSent } from "./sending";
import { type Description, releaseOf } from "./verify";

/** A game's name as its contracts have it, and its renderer's address. */
export interface GameArt {
  game: string;
  renderer: string;
}

/** One call of `Artwork`. */
export interface ImageCall {
  method: "addHosted" | "addStored";
  args: unknown[];
}

/** The cost of an image besides an SVG's own bytes (its account and storage slots), expressed in bytes of code. */
const OVERHEAD_BYTES = 300;
/** This many bytes take about 25 million gas under Amsterdam's rules. */
const BYTES_PER_CALL = 16 * KIB;
const HASHES_PER_PAGE = 500;

const hashOf = (image: CardImage) => ("svg" in image ? sha256(toUtf8Bytes(image.svg)) : image.sha256.toLowerCase());

/** Splits images into calls. The result is deterministic, so that a journal can resume it. */
export function imageCalls(images: readonly SubjectImage[]): ImageCall[] {
  const batches: { base?: string; bytes: number; items: object[] }[] = [];
  for (const { subject, image } of images) {
    const base = "url" in image ? image.url.replace(/[^/]*$/, "") : undefined;
    const item =
      "url" in image
        ? { subject, file: image.url.slice(base?.length), hash: image.sha256 }
        : { subject, svg: toUtf8Bytes(image.svg) };
    const bytes = OVERHEAD_BYTES + (item.svg?.length ?? 0);
    const open = batches.find((batch) => batch.base === base && batch.bytes + bytes <= BYTES_PER_CALL);
    if (open === undefined) batches.push({ base, bytes, items: [item] });
    else Object.assign(open, { bytes: open.bytes + bytes, items: [...open.items, item] });
  }
  return batches.map(({ base, items }) =>
    base === undefined ? { method: "addStored", args: [items] } : { method: "addHosted", args: [base, items] },
  );
}

/** Undefined for a game that was deployed with no images of its own. */
async function findArtwork(
  { provider, runner }: Connection,
  { game, renderer }: GameArt,
): Promise<IArtwork | undefined> {
  if (releaseOf(`Custom${game}Renderer`, await provider.getCode(renderer)) === null) return undefined;
  const address = (await new Contract(
    renderer,
    ["function ARTWORK() view returns (address)"],
    runner,
  ).ARTWORK()) as string;
  return bind(IArtwork__factory, address, runner);
}

async function compareImages(connection: Connection, art: GameArt, images: readonly SubjectImage[]) {
  const artwork = await findArtwork(connection, art);
  if (artwork === undefined) {
    throw new InputError(
      `this deployment cannot take images: its ${art.game} was deployed with no "images" in its settings`,
    );
  }
  const subjects = images.map(({ subject }) => subject);
  const hashes = await readPages(subjects.length, HASHES_PER_PAGE, (offset, count) =>
    artwork.hashesOf(subjects.slice(offset, offset + count)),
  );
  for (const [index, { subject, image }] of images.entries()) {
    if (hashes[index] === ZeroHash) continue;
    const hasMoved = "url" in image && (await artwork.imageOf(subject)).url !== image.url;
    if (hashes[index] === hashOf(image) && !hasMoved) continue;
    throw new InputError(`${showValue(subject)} has another image or URL on chain already, which can never change`);
  }
  return { artwork, missing: images.filter((_, index) => hashes[index] === ZeroHash) };
}

/** What `addImages` would fix for good, in words. It refuses what `addImages` would refuse. */
export async function describeImages(connection: Connection, art: GameArt, images: readonly SubjectImage[]) {
  const missing = images.length > 0 ? (await compareImages(connection, art, images)).missing : [];
  const lines = missing.map(({ subject, image }) => {
    const source = "url" in image ? image.url : `an SVG of ${countOf(toUtf8Bytes(image.svg).length, "byte")}, on chain`;
    return `  ${subject.replace(/^\w+:/, "")}: ${source}`;
  });
  return lines.length > 0 ? ["These images are fixed for good:", ...lines] : [];
}

/** Adds images as the game's owner. It skips those that are there already, so it can safely be run again. */
export async function addImages(
  connection: Connection,
  art: GameArt,
  images: readonly SubjectImage[],
): Promise<Sent[]> {
  if (images.length === 0) return [];
  const { artwork, missing } = await compareImages(connection, art, images);
  const calls = imageCalls(missing);
  const sent: Sent[] = [];
  for (const { method, args } of calls) {
    const call = (artwork as unknown as Contract)[method].populateTransaction(...args);
    sent.push(toSent(await send(connection, `Adding images, part ${sent.length + 1} of ${calls.length}`, call)));
  }
  return sent;
}

/** Adds who can give a game's cards their images, if it has images of its own. */
export async function describeArtwork({ chain, terms, powers }: Description, art: GameArt): Promise<void> {
  const artwork = await findArtwork(chain, art);
  if (artwork === undefined) return;
  terms.push(`${art.game} has the operator's own images. Each one's hash is fixed on chain.`);
  const curator = await artwork.curator();
  if (curator !== ZeroAddress)
    powers.push(`${curator} can give an image, once, to each of ${art.game}'s cards that has none.`);
}

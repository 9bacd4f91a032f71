import { getBytes } from "ethers";
import { InputError } from "../../../core/engine";
import { type Connection, ContractError } from "../../../core/sdk";
import {
  ALL_CARDS,
  copiesAllowed,
  type DeckList,
  type Design,
  illegalCards,
  MAX_DECK_SIZE,
  nameKey,
  resolveDeckList,
} from "../engine";
import { requireNamed } from "../formats/names";
import { readCatalogue } from "./catalogue";
import { formatsContract, pepemonCardsContract } from "./contracts";
import { type DeckCardIds, type PlayerDeck, readDecksOf } from "./decks";

/** The id of Open, which allows every design of the catalogue with no limit. */
export const OPEN_FORMAT_ID = 0;

/** A format on chain. It goes into `illegalCards`. */
export interface DeckFormat {
  id: number;
  name: string;
  /** The legal designs, in the order of their ids. An action design with a limit has `maxCopies`. */
  designs: (Design & { designId: number })[];
}

/** A format's limits as the contract takes them: a byte for each design of `catalogue`, which is its most copies. */
export function formatLimits(legal: readonly Design[], catalogue: readonly Design[] = ALL_CARDS.designs): Uint8Array {
  const limits = new Uint8Array(catalogue.length);
  for (const design of legal) {
    const { name } = requireNamed(catalogue, design.name, "design");
    limits[catalogue.findIndex((listed) => listed.name === name)] = copiesAllowed(design);
  }
  return limits;
}

function legalDesigns(catalogue: readonly Design[], limits: Uint8Array | undefined): DeckFormat["designs"] {
  return catalogue.flatMap((design, index) => {
    const maxCopies = limits === undefined ? MAX_DECK_SIZE : (limits[index] ?? 0);
    const isLimited = "action" in design && maxCopies < MAX_DECK_SIZE;
    return maxCopies === 0 ? [] : [{ designId: index + 1, ...design, ...(isLimited && { maxCopies }) }];
  });
}

/** Open, which a deployment has even if it has no `Formats` contract. */
export function openFormat(catalogue: readonly Design[]): DeckFormat {
  return { id: OPEN_FORMAT_ID, name: "Open", designs: legalDesigns(catalogue, undefined) };
}

/** Every format of the deployment, Open first, so that format id n is at index n. */
export async function readFormats(connection: Connection): Promise<DeckFormat[]> {
  const contract = formatsContract(connection);
  const count = Number(await contract.formatCount());
  const catalogue = await readCatalogue(connection);
  const formats: DeckFormat[] = [];
  for (let id = OPEN_FORMAT_ID; id <= count; id++) {
    const { name, limits } = await contract.format(id);
    formats.push({ id, name, designs: legalDesigns(catalogue, id === OPEN_FORMAT_ID ? undefined : getBytes(limits)) });
  }
  return formats;
}

/**
 * A format by id or by name. If several have that name, it gives the oldest, so a name never comes to mean another
 * format.
 */
export async function readDeckFormat(connection: Connection, format: number | string): Promise<DeckFormat> {
  const formats = await readFormats(connection);
  const key = typeof format === "string" ? nameKey(requireNamed(formats, format, "format").name) : undefined;
  const found = formats.find(({ id, name }) => id === format || nameKey(name) === key);
  if (found === undefined) throw new InputError(`there is no format ${format}`);
  return found;
}

/** Refuses a deck list or cards that are not legal in a format, with the design, the number held and the number allowed. */
export async function requireLegalCards(
  connection: Connection,
  format: DeckFormat,
  cards: DeckList | DeckCardIds,
): Promise<void> {
  if ("pepemonId" in cards) {
    const designIds = await pepemonCardsContract(connection).designsOf([cards.pepemonId, ...cards.actionIds]);
    await formatsContract(connection).checkDesigns(format.id, [...designIds]);
    return;
  }
  const problems = illegalCards(resolveDeckList(cards, await readCatalogue(connection)), format);
  if (problems.length > 0) throw new InputError(`the deck is not legal in ${format.name}: ${problems.join("; ")}`);
}

/** Has the contract check a deck version. It rejects with the first design of which there are too many copies. */
export async function requireLegalVersion(connection: Connection, formatId: number, versionId: number): Promise<void> {
  await formatsContract(connection).checkVersion(formatId, versionId);
}

/** A player's decks that have lost no card, and are legal in a format. */
export async function readLegalDecksOf(
  connection: Connection,
  player: string,
  formatId: number,
): Promise<PlayerDeck[]> {
  const whole = (await readDecksOf(connection, player)).filter(({ missingCardId }) => missingCardId === null);
  const isLegal = ({ versionId }: PlayerDeck) =>
    requireLegalVersion(connection, formatId, versionId).then(
      () => true,
      (error: unknown) =>
        error instanceof ContractError && error.reason === "IllegalDeck" ? false : Promise.reject(error),
    );
  const legal = await Promise.all(whole.map(isLegal));
  return whole.filter((_, i) => legal[i]);
}

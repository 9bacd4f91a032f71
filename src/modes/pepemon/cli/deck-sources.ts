import { stat } from "node:fs/promises";
import { z } from "zod";
import { flag } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { readUserFile } from "../../../core/cli/files";
import type { Terminal } from "../../../core/cli/terminal";
import { InputError } from "../../../core/engine";
import { showValue, validate, wholeNumberText } from "../../../core/formats";
import { accountOf, type Connection } from "../../../core/sdk";
import {
  ALL_CARDS,
  type CardSet,
  type DeckDesigns,
  type DeckList,
  deckListOf,
  type Design,
  findNamed,
  type FormatName,
  FORMATS,
  illegalCards,
  MIN_DECK_SIZE,
  nameKey,
  STANDARD_HOUSE,
  type StarterDeck,
} from "../engine";
import { cardSetFormat } from "../formats/card-set";
import { deckListFormat } from "../formats/deck-list";
import { requireNamed } from "../formats/names";
import {
  readCatalogue,
  readDeck,
  readDecksOf,
  readDeckVersion,
  readHouseLists,
  readKits,
  readSeasonTerms,
} from "../sdk";

export const setOption = z.string().optional().describe("a card set file to use instead of the cards that ship");
export const formatName = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(Object.keys(FORMATS) as FormatName[]));
export const formatOption = formatName.optional().describe(`a format that ships: ${Object.keys(FORMATS).join(" or ")}`);
export const ON_CHAIN_FORMS = "a deck's id on chain, version:ID for a deck version, or house:ID";
export const DECK_FORMS = `a deck file, the name of a starter or house deck, ${ON_CHAIN_FORMS}`;

/** Cards, and the decks that can be named among them. */
export interface KnownDecks extends CardSet {
  /** The league's house decks. They are fetched only for a name that is not a starter's. */
  loadHouse?(): Promise<NamedDeck[]>;
}

type NamedDeck = DeckList & { name: string };

/** The cards that `--set` or `--format` chooses. With neither, all that ship. */
export async function loadCardSet({ set, format }: { set?: string; format?: FormatName }): Promise<KnownDecks> {
  if (set !== undefined && format !== undefined) throw new InputError("give --set or --format, not both");
  if (set !== undefined) return readUserFile(set, cardSetFormat);
  const house = STANDARD_HOUSE.map(({ name, deck }) => ({ name, ...deck }));
  return { ...FORMATS[format ?? "open"], loadHouse: () => Promise.resolve(house) };
}

export const sourceOptions = {
  offline: flag("use the cards that ship, even if there is a deployment"),
  onChain: flag("use the deployment's cards, which is the default if there is a record and an RPC URL"),
};

/** The options that choose whose cards a command uses. */
export interface SourceChoice {
  set?: string;
  offline?: boolean;
  onChain?: boolean;
}

/** A deployment may have its own cards and formats, so the answers for those that ship could be wrong there. */
export async function usesChain({ set, offline, onChain }: SourceChoice, context: Context): Promise<boolean> {
  if (onChain && set !== undefined) throw new InputError("give --set or --on-chain, not both");
  if (onChain && offline) throw new InputError("give --offline or --on-chain, not both");
  if (onChain || offline || set !== undefined) return onChain === true;
  return (await context.findDeployment())?.pepemon !== undefined;
}

/** Looks up a deck's designs with no checks, since the contract has already validated the ids. */
function designsOfList(designIds: readonly number[], catalogue: readonly Design[]): DeckDesigns {
  const [pepemon, ...cards] = designIds.map((id) => catalogue[id - 1]);
  return { pepemon, cards } as DeckDesigns;
}

/** The shop's kits that have one Pepemon. */
async function readKitDecks(connection: Connection, catalogue: readonly Design[]) {
  return (await readKits(connection)).flatMap(({ name, designIds }) => {
    const held = designIds.map((id) => catalogue[id - 1]);
    const pepemon = held.filter((design) => "pepemon" in design);
    const cards = held.filter((design) => "action" in design);
    return pepemon.length === 1 ? [{ name, deck: { pepemon: pepemon[0], cards } }] : [];
  });
}

/** The chain has no description of a kit, so only a starter that ships has one. */
function asStarter({ name, deck }: { name: string; deck: DeckDesigns }): StarterDeck {
  const [list, shipped] = [deckListOf(deck), findNamed(ALL_CARDS.starters, name)];
  const keyOf = ({ pepemon, cards }: DeckList) =>
    [pepemon, ...cards.map(({ count, name }) => `${count} ${name}`).sort()].join();
  return shipped && keyOf(shipped) === keyOf(list) ? shipped : { name, description: "", ...list };
}

/** The house decks of the league's current season. */
export async function loadChainHouse(connection: Connection, catalogue: readonly Design[]): Promise<NamedDeck[]> {
  const lists = await readHouseLists(connection, (await readSeasonTerms(connection))?.houseDeckIds ?? []);
  return lists.map(({ name, designIds }) => ({ name, ...deckListOf(designsOfList(designIds, catalogue)) }));
}

/** The designs that the chain has now, which may be others than those that ship. Its kits count as starters. */
export async function loadChainSet(connection: Connection): Promise<KnownDecks> {
  const designs = await readCatalogue(connection);
  const kits = (await readKitDecks(connection, designs)).map(asStarter);
  return {
    designs,
    starters: [...kits, ...ALL_CARDS.starters.filter(({ name }) => !findNamed(kits, name))],
    loadHouse: () => loadChainHouse(connection, designs),
  };
}

/** The deployment's starters: the kits that are whole decks, and legal in `format` if that is given. */
export async function loadChainStarters(
  connection: Connection,
  format?: Pick<CardSet, "designs">,
): Promise<StarterDeck[]> {
  const designs = await readCatalogue(connection);
  return (await readKitDecks(connection, designs))
    .filter(({ deck }) => deck.cards.length >= MIN_DECK_SIZE && illegalCards(deck, format ?? { designs }).length === 0)
    .map(asStarter);
}

/** A missing file is told from a name such as "Dr. Owl" by its folder or its extension. */
async function isFile(source: string, { starters }: KnownDecks): Promise<boolean> {
  const found = await stat(source).catch(() => undefined);
  return found === undefined ? /[/\\]|\.\w+$/.test(source) && !findNamed(starters, source) : !found.isDirectory();
}

/** The starter deck of that name, or else the house deck. `noun` says what was looked for, if there is neither. */
export async function loadNamedDeck(
  name: string,
  known: Omit<KnownDecks, "designs">,
  noun: string,
): Promise<NamedDeck & { description?: string }> {
  const starter = findNamed(known.starters, name);
  return starter ?? requireNamed([...known.starters, ...((await known.loadHouse?.()) ?? [])], name, noun);
}

/** A deck list from a file, or else the starter or house deck of that name. */
export async function loadDeckList(
  source: string,
  known: KnownDecks,
  terminal: Pick<Terminal, "warn">,
): Promise<NamedDeck> {
  if (!(await isFile(source, known))) return loadNamedDeck(source, known, "file, starter or house deck");
  const { notes = [], ...list } = await readUserFile(source, deckListFormat(known.designs));
  for (const note of notes) terminal.warn(`${source}: ${note}`);
  return { name: source, ...list };
}

export function isOnChain(source: string): boolean {
  return /^(version:|house:)?\d+$/i.test(source.trim());
}

function idIn(source: string): number {
  return validate(wholeNumberText(1), source.replace(/\w+:/, ""), "a deck's id");
}

/** Reads a source for which `isOnChain` holds. */
export async function loadChainDeck(
  connection: Connection,
  source: string,
): Promise<{ name: string; designs: DeckDesigns; owner?: string }> {
  const id = idIn(source);
  if (/house:/i.test(source)) {
    const [{ name, designIds }] = await readHouseLists(connection, [id]);
    return { name, designs: designsOfList(designIds, await readCatalogue(connection)) };
  }
  const { name, versionId } = source.includes(":")
    ? { name: `Deck version ${id}`, versionId: id }
    : await readDeck(connection, id);
  const { designs, owner } = await readDeckVersion(connection, versionId);
  return { name, designs, owner };
}

/** The id of one of the signer's decks, given by id or by name. It may be omitted if the signer has only one deck. */
export async function ownDeckId(connection: Connection, given: string | undefined): Promise<number> {
  if (given !== undefined && /^\d+$/.test(given.trim())) return idIn(given);
  const decks = await readDecksOf(connection, await accountOf(connection));
  if (decks.length === 0) throw new InputError("you have no deck yet; make one with `fairdeck deck create`");

  const key = given === undefined ? undefined : nameKey(requireNamed(decks, given, "deck of yours").name);
  const fitting = decks.filter(({ name }) => key === undefined || nameKey(name) === key);
  if (fitting.length === 1) return fitting[0].id;
  const choices = fitting.map(({ id, name }) => `${id} for ${showValue(name)}`).join(", ");
  throw new InputError(`which deck? Give its id${given === undefined ? " with --deck" : ""}: ${choices}`);
}

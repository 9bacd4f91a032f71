import { isDeepStrictEqual } from "node:util";
import type { Context } from "../../../core/cli/context";
import { InputError } from "../../../core/engine";
import type { Connection } from "../../../core/sdk";
import {
  ALL_CARDS,
  type CardSet,
  type DeckDesigns,
  type Design,
  type FieldDeck,
  FIELDS,
  type FormatName,
  FORMATS,
  illegalCards,
  MAX_DECK_SIZE,
  resolveDeckList,
} from "../engine";
import { designToStruct, OPEN_FORMAT_ID, readFormats } from "../sdk";
import { isOnChain, loadCardSet, loadChainDeck, loadChainSet, loadChainStarters, loadDeckList } from "./deck-sources";
import { loadFormat, shippedFormatName } from "./formats";

/** A deck, and the cards among which it is coached. */
export interface Lesson {
  deck: DeckDesigns;
  fieldName: string;
  cardSet: CardSet;
  /** The best decks of these cards, if they are known without solving. */
  field?: FieldDeck[];
}

/** What `deck coach` was told of the deck and its cards. */
export interface LessonChoice {
  deck: string;
  format?: string;
  set?: string;
  onChain: boolean;
}

const isLegal = (deck: DeckDesigns, rules: Pick<CardSet, "designs">) => illegalCards(deck, rules).length === 0;

function shippedLesson(deck: DeckDesigns, name: FormatName): Lesson {
  return { deck, fieldName: name, cardSet: FORMATS[name], field: FIELDS[name] };
}

/** An operator's set may borrow our names, so every stat and limit is compared. */
function shippedTwinOf(designs: readonly Design[]): FormatName | undefined {
  const rulesOf = (some: readonly Design[]) =>
    some.map((design) => [designToStruct(design), ("action" in design && design.maxCopies) || MAX_DECK_SIZE]);
  const names = Object.keys(FORMATS) as FormatName[];
  return names.find((name) => isDeepStrictEqual(rulesOf(FORMATS[name].designs), rulesOf(designs)));
}

async function loadDeck(source: string, set: CardSet, context: Context): Promise<DeckDesigns> {
  if (isOnChain(source)) return (await loadChainDeck(await context.connect(), source)).designs;
  return resolveDeckList(await loadDeckList(source, set, context), set.designs);
}

/** Format 1 if there is one and the deck is legal there, or else Open. */
async function fittingFormat(connection: Connection, deck: DeckDesigns, catalogue: CardSet) {
  if (connection.deployment.pepemon?.formats === undefined) return { name: "Open", designs: catalogue.designs };
  const formats = await readFormats(connection);
  return formats.length > 1 && isLegal(deck, formats[1]) ? formats[1] : formats[OPEN_FORMAT_ID];
}

async function chainLesson({ deck: source, format }: LessonChoice, context: Context): Promise<Lesson> {
  const connection = await context.connect();
  const catalogue = await loadChainSet(connection);
  const deck = await loadDeck(source, catalogue, context);
  const { name, designs } = await (format === undefined
    ? fittingFormat(connection, deck, catalogue)
    : loadFormat(format, connection));
  const twin = shippedTwinOf(designs);
  if (twin !== undefined) return shippedLesson(deck, twin);
  return { deck, fieldName: name, cardSet: { designs, starters: await loadChainStarters(connection, { designs }) } };
}

/** From a card set file, from the deployment, or else from the cards that ship. */
export async function loadLesson(choice: LessonChoice, context: Context): Promise<Lesson> {
  const { deck: source, format, set, onChain } = choice;
  if (set !== undefined) {
    if (format !== undefined) throw new InputError("give --set or --format, not both");
    const cardSet = await loadCardSet({ set });
    return { deck: await loadDeck(source, cardSet, context), fieldName: set, cardSet };
  }
  if (onChain || isOnChain(source)) return chainLesson(choice, context);
  const deck = await loadDeck(source, ALL_CARDS, context);
  const usual = isLegal(deck, FORMATS.standard) ? "standard" : "open";
  return shippedLesson(deck, format === undefined ? usual : shippedFormatName(format));
}

import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../engine";
import * as engine from "../../engine/pepemon";
import { type Connection, designToStruct, OPEN_FORMAT_ID, readFormats } from "../../sdk";
import type { Context } from "../context";
import { isOnChain, loadCardSet, loadChainDeck, loadChainSet, loadChainStarters, loadDeckList } from "./deck-sources";
import { loadFormat, shippedFormatName } from "./formats";

/** A deck, and the cards among which it is coached. */
export interface Lesson {
  deck: engine.DeckDesigns;
  fieldName: string;
  cardSet: engine.CardSet;
  /** The best decks of these cards, if they are known without solving. */
  field?: engine.FieldDeck[];
}

/** What `deck coach` was told of the deck and its cards. */
export interface LessonChoice {
  deck: string;
  format?: string;
  set?: string;
  onChain: boolean;
}

const isLegal = (deck: engine.DeckDesigns, rules: Pick<engine.CardSet, "designs">) =>
  engine.illegalCards(deck, rules).length === 0;

function shippedLesson(deck: engine.DeckDesigns, name: engine.FormatName): Lesson {
  return { deck, fieldName: name, cardSet: engine.FORMATS[name], field: engine.FIELDS[name] };
}

/** An operator's set may borrow our names, so every stat and limit is compared. */
function shippedTwinOf(designs: readonly engine.Design[]): engine.FormatName | undefined {
  const rulesOf = (some: readonly engine.Design[]) =>
    some.map((design) => [designToStruct(design), ("action" in design && design.maxCopies) || engine.MAX_DECK_SIZE]);
  const names = Object.keys(engine.FORMATS) as engine.FormatName[];
  return names.find((name) => isDeepStrictEqual(rulesOf(engine.FORMATS[name].designs), rulesOf(designs)));
}

async function loadDeck(source: string, set: engine.CardSet, context: Context): Promise<engine.DeckDesigns> {
  if (isOnChain(source)) return (await loadChainDeck(await context.connect(), source)).designs;
  return engine.resolveDeckList(await loadDeckList(source, set, context), set.designs);
}

/** Format 1 if there is one and the deck is legal there, or else Open. */
async function fittingFormat(connection: Connection, deck: engine.DeckDesigns, catalogue: engine.CardSet) {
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
  const deck = await loadDeck(source, engine.ALL_CARDS, context);
  const usual = isLegal(deck, engine.FORMATS.standard) ? "standard" : "open";
  return shippedLesson(deck, format === undefined ? usual : shippedFormatName(format));
}

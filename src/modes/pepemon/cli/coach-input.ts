import type { Context } from "../../../core/cli/context";
import { InputError } from "../../../core/engine";
import {
  type CardSet,
  type DeckDesigns,
  type Design,
  evenField,
  type FieldDeck,
  FIELDS,
  FORMATS,
  illegalCards,
  resolveDeckList,
} from "../engine";
import { knownFieldOf, openFormat } from "../sdk";
import {
  isOnChain,
  type KnownDecks,
  loadCardSet,
  loadChainDeck,
  loadChainHouse,
  loadChainSet,
  loadChainStarters,
  loadDeckList,
} from "./deck-sources";
import { loadFormatOrSeasons, shippedFormatName } from "./formats";

interface LoadedDeck {
  name: string;
  designs: DeckDesigns;
  /** Only a deck on chain has an owner. */
  owner?: string;
}

/** The coach's input: a deck, the cards that it may use, and the decks that it is measured against. */
export interface CoachInput {
  deck: LoadedDeck;
  /** The one deck to coach it against, in place of the field. */
  foe?: LoadedDeck;
  fieldName: string;
  cardSet: CardSet;
  /** The best decks of these cards, if they are known without solving. */
  field?: FieldDeck[];
  /** Whether that field is the season's house, for want of known best decks. */
  isHouse?: boolean;
  /** The designs of that field, if it has some that the format lacks. */
  fieldDesigns?: readonly Design[];
}

/** The arguments of `deck coach` that choose the deck and its cards. */
export interface CoachArguments {
  deck: string;
  against?: string;
  format?: string;
  set?: string;
  onChain: boolean;
  solve?: boolean;
}

const isLegal = (deck: DeckDesigns, rules: Pick<CardSet, "designs">) => illegalCards(deck, rules).length === 0;

async function loadDeck(source: string, known: KnownDecks, context: Context): Promise<LoadedDeck> {
  if (isOnChain(source)) return loadChainDeck(await context.connect(), source);
  const list = await loadDeckList(source, known, context);
  return { name: list.name, designs: resolveDeckList(list, known.designs) };
}

async function loadDecks({ deck, against }: CoachArguments, known: KnownDecks, context: Context) {
  return {
    deck: await loadDeck(deck, known, context),
    foe: against === undefined ? undefined : await loadDeck(against, known, context),
  };
}

async function loadChainInput(choice: CoachArguments, context: Context): Promise<CoachInput> {
  const connection = await context.connect();
  const catalogue = await loadChainSet(connection);
  const decks = await loadDecks(choice, catalogue, context);
  const wanted = await loadFormatOrSeasons(choice.format, connection);
  const fits = choice.format !== undefined || isLegal(decks.deck.designs, wanted);
  const { name, designs } = fits ? wanted : openFormat(catalogue.designs);
  const known = knownFieldOf(designs);
  if (known) return { ...decks, fieldName: known.name, cardSet: { designs, starters: [] }, field: known.field };
  const cardSet = { designs, starters: await loadChainStarters(connection, { designs }) };
  const house = choice.solve ? [] : await loadChainHouse(connection, catalogue.designs);
  const legal = house.filter((deck) => isLegal(resolveDeckList(deck, catalogue.designs), cardSet));
  const isHouse = legal.length > 0;
  return { ...decks, fieldName: name, cardSet, isHouse, field: isHouse ? evenField(legal, designs) : undefined };
}

/** Loads the coach's input from a card set file, from the deployment, or else from the cards that ship. */
export async function loadCoachInput(choice: CoachArguments, context: Context): Promise<CoachInput> {
  const { deck, against = "", format, set, onChain } = choice;
  if (set !== undefined) {
    if (format !== undefined) throw new InputError("give --set or --format, not both");
    const cardSet = await loadCardSet({ set });
    return { ...(await loadDecks(choice, cardSet, context)), fieldName: set, cardSet };
  }
  if (onChain || isOnChain(deck) || isOnChain(against)) return loadChainInput(choice, context);
  const decks = await loadDecks(choice, await loadCardSet({}), context);
  const usual = isLegal(decks.deck.designs, FORMATS.standard) ? "standard" : "open";
  const name = format === undefined ? usual : shippedFormatName(format);
  return { ...decks, fieldName: name, cardSet: FORMATS[name], field: FIELDS[name] };
}

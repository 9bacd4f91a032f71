import { InputError } from "../../../core/engine";
import { readRows } from "../../../core/formats/rows";
import { type FileFormat, KIB, printable } from "../../../core/formats/text";
import { showValue } from "../../../core/formats/validate";
import {
  ALL_CARDS,
  type DeckList,
  type Design,
  findNamed,
  MAX_DECK_SIZE,
  MIN_DECK_SIZE,
  resolveDeckList,
} from "../engine";
import { type CardLine, COMMENT_MARK, type DeckLines, INVISIBLE, readDeckLines } from "./deck-lines";
import { requireNamed } from "./names";

const HALF_A_CHARACTER = /\p{Surrogate}/u;

/** Whether a line of a deck list can hold this name, and give it back as it is. */
export function isTypeable(name: string): boolean {
  const isClean = name === printable(name).replace(INVISIBLE, "").trim() && !HALF_A_CHARACTER.test(name);
  return isClean && !COMMENT_MARK.test(name) && !/^[-+]?\d/.test(name);
}

/** A deck list as it was read. */
export interface ReadDeckList extends DeckList {
  /** What was left out, or could have been meant otherwise. Show these to whoever gave the list. */
  notes?: string[];
}

/** What other games add to a name to tell its printings apart: "(M21) 199 *F*", "[M21]", or "PAL 185". */
const PRINTING =
  /^\[\w+\]\s+|\s+[([]\w*[a-z]\w*[)\]](\s+[\w★-]+)?(\s+\*[a-z]\*)*$|\s+[a-z][\w-]{1,6}\s+[a-z]*\d+[a-z]?(\s+PH)?$/i;
/**
 * A set code with no brackets must be in capitals. Otherwise "Lily Pad 4" would be read as the card "Lily" of set
 * "Pad".
 */
const BARE_SET_CODE = /\s(?=[A-Z])[A-Z\d-]{2,7}\s/;
/** Far more than a name and its printing. The pattern is slow on a long text. */
const LONGEST_ENTRY = 256;
/** MTGO and its like allow no more. */
const LARGEST_SIDEBOARD = 15;

function requireCard(designs: readonly Design[], name: string): Design {
  const printing = PRINTING.exec(name.slice(0, LONGEST_ENTRY))?.[0] ?? "";
  const isPrinting = /[([]/.test(printing) || BARE_SET_CODE.test(printing);
  return findNamed(designs, name) ?? requireNamed(designs, isPrinting ? name.replace(printing, "") : name, "card");
}

/** Splits `Name`, `4 Name`, `4x Name` or `Name x4`. */
function splitCount(text: string, designs: readonly Design[]): { digits: string; name: string } {
  const [, digits, rest] = /^([-+]?\d[\d.,]*)(?:x\s)?(.*)$/is.exec(text) ?? [];
  // A name of its own may begin with an x, or end in one and a number.
  if (digits !== undefined) {
    return { digits, name: findNamed(designs, rest) ? rest : rest.trim().replace(/^[x×]/i, "").trim() };
  }
  const [, before, after] = /^(.*\S)\s+[x×]\s?(\d+)$/is.exec(text) ?? [];
  return after === undefined || findNamed(designs, text)
    ? { digits: "1", name: text }
    : { digits: after, name: before };
}

function readEntry({ number, text }: CardLine, designs: readonly Design[]) {
  try {
    const { digits, name } = splitCount(text, designs);
    const count = Number(digits);
    if (!/^\d+$/.test(digits) || count < 1 || count > MAX_DECK_SIZE) {
      throw new InputError(`the count must be a whole number from 1 to ${MAX_DECK_SIZE}, not ${showValue(digits)}`);
    }
    if (name === "") throw new InputError(`a card's name must follow the count ${count}`);
    return { number, count, design: requireCard(designs, name) };
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`line ${number}: ${cause.message}`, { cause }) : cause;
  }
}

type Entry = ReturnType<typeof readEntry>;
const countIn = (entries: { count: number }[]) => entries.reduce((sum, { count }) => sum + count, 0);
const showCards = (count: number) => (count === 1 ? "1 card" : `${count} cards`);

function toDeckList(entries: Entry[], designs: readonly Design[]): DeckList {
  const [pepemon, second] = entries.filter(({ design }) => "pepemon" in design);
  const extra = pepemon?.count > 1 ? pepemon : second;
  if (extra !== undefined) {
    throw new InputError(`line ${extra.number}: a deck has one Pepemon, and ${extra.design.name} would be a second`);
  }
  if (entries.length === 0) throw new InputError("the deck list is empty");
  if (pepemon === undefined) throw new InputError("the deck list must begin with a Pepemon's name");
  const counts = new Map<string, number>();
  for (const { design, count } of entries) {
    if ("action" in design) counts.set(design.name, (counts.get(design.name) ?? 0) + count);
  }
  const list = { pepemon: pepemon.design.name, cards: [...counts].map(([name, count]) => ({ count, name })) };
  resolveDeckList(list, designs);
  return list;
}

/**
 * MTGO marks its sideboard only by an empty line, which in our own lists means nothing. So a last block that may be a
 * sideboard is left out only if the deck has no room for it. The user gets a note either way.
 */
function lookForUnmarkedSideboard({ cards }: DeckLines, entries: Entry[]): { entries: Entry[]; note?: string } {
  const start = cards.findLastIndex(({ followsGap }) => followsGap);
  const [main, last] = [entries.slice(0, start), entries.slice(start)];
  const [mainSize, lastSize] = [countIn(main.filter(({ design }) => "action" in design)), countIn(last)];
  const hasPepemon = main.some(({ design }) => "pepemon" in design);
  const isMarked = cards.some(({ isAside }) => isAside);
  if (isMarked || start < 0 || !hasPepemon || mainSize < MIN_DECK_SIZE || lastSize > LARGEST_SIDEBOARD)
    return { entries };
  const tail = `the ${showCards(lastSize)} after the last empty line, from line ${last[0].number}`;
  return mainSize + lastSize > MAX_DECK_SIZE || last.some(({ design }) => "pepemon" in design)
    ? { entries: main, note: `Left out as a sideboard, since the deck has no room: ${tail}.` }
    : { entries, note: `Counted in the deck: ${tail}. To leave them out, write "Sideboard" above them.` };
}

function parseDeckList(text: string, designs: readonly Design[]): ReadDeckList {
  const lines = readDeckLines(text, (name) => findNamed(designs, name) !== undefined);
  const aside = lines.cards.filter(({ isAside }) => isAside);
  const listed = readRows(
    lines.cards.filter(({ isAside }) => !isAside),
    (line) => readEntry(line, designs),
  );
  const { entries, note } = lookForUnmarkedSideboard(lines, listed);
  const notes = note === undefined ? [] : [note];
  const { sideboardComment = Infinity } = lines;
  const below = countIn(entries.filter(({ number }) => number > sideboardComment));
  if (note === undefined && below > 0 && below <= LARGEST_SIDEBOARD) {
    notes.push(
      `Counted in the deck: the ${showCards(below)} under the comment in line ${sideboardComment}. To leave them out, write "Sideboard" above them.`,
    );
  }
  if (aside.length > 0) {
    const shown = aside.slice(0, LARGEST_SIDEBOARD).map((line) => showValue(line.text));
    const more = aside.length > shown.length ? `, and ${aside.length - shown.length} more lines` : "";
    notes.push(`Left out, as a deck has no sideboard: ${shown.join(", ")}${more}.`);
  }
  const total = countIn(entries);
  if (![undefined, total, total - 1].includes(lines.statedTotal)) {
    notes.push(`The list says that it has ${lines.statedTotal} cards, but its deck has ${total}.`);
  }
  try {
    return { ...toDeckList(entries, designs), ...(notes.length > 0 && { notes }) };
  } catch (cause) {
    if (notes.length === 0 || !(cause instanceof InputError)) throw cause;
    throw new InputError(`${cause.message}. ${notes.join(" ").slice(0, -1)}`, { cause });
  }
}

/**
 * The list that card players type, or paste from MTG Arena, MTGO, Hearthstone or Pokémon TCG Live. What it gives is a
 * legal deck, with each name spelled as in `designs`.
 */
export function deckListFormat(designs: readonly Design[] = ALL_CARDS.designs): FileFormat<ReadDeckList> {
  return { name: "deck list", maxBytes: 64 * KIB, parse: (text) => parseDeckList(text, designs) };
}

/** The lines of a deck list, under a comment if one is given. */
export function deckListLines({ pepemon, cards }: DeckList, comment?: string): string[] {
  const heading = comment === undefined ? [] : [`# ${comment}`];
  return [...heading, pepemon, ...cards.map(({ count, name }) => `${count} ${name}`)].map(printable);
}

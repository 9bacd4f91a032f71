import { InputError } from "../../engine";
import { findNamed, ALL_CARDS, MAX_DECK_SIZE, resolveDeckList } from "../../engine/pepemon";
import type { DeckList, Design } from "../../engine/pepemon";
import { type FileFormat, KIB, printable } from "../text";
import { showValue } from "../validate";
import { requireNamed } from "./names";

const COMMENT_MARK = /#|\/\//;
/** Pasted text often carries these, unseen. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const HALF_A_CHARACTER = /\p{Surrogate}/u;

/** Whether a line of a deck list can hold this name, and give it back as it is. */
export function isTypeable(name: string): boolean {
  const isClean = name === printable(name).replace(INVISIBLE, "").trim() && !HALF_A_CHARACTER.test(name);
  return isClean && !COMMENT_MARK.test(name) && !/^[-+]?\d/.test(name);
}

/** Reads `Name`, `4 Name` or `4x Name`. */
function readEntry(text: string, designs: readonly Design[]): { count: number; design: Design } {
  const [, digits, rest] = /^([-+]?\d[\d.,]*)(?:x\s)?(.*)$/is.exec(text) ?? [];
  if (digits === undefined) return { count: 1, design: requireNamed(designs, text, "card") };

  const count = Number(digits);
  if (!/^\d+$/.test(digits) || count < 1 || count > MAX_DECK_SIZE) {
    throw new InputError(`the count must be a whole number from 1 to ${MAX_DECK_SIZE}, not ${showValue(digits)}`);
  }
  const name = rest.trim().replace(/^[x×]/i, "").trim();
  if (name === "") throw new InputError(`a card's name must follow the count ${count}`);
  // A name of its own may begin with an x.
  return { count, design: findNamed(designs, rest) ?? requireNamed(designs, name, "card") };
}

function parseDeckList(text: string, designs: readonly Design[]): DeckList {
  let pepemon: string | undefined;
  const counts = new Map<string, number>();

  function readLine(line: string): void {
    const entry = line.split(COMMENT_MARK)[0].replace(INVISIBLE, "").trim();
    if (entry === "") return;
    const { count, design } = readEntry(entry, designs);
    if ("action" in design) {
      counts.set(design.name, (counts.get(design.name) ?? 0) + count);
    } else if (pepemon === undefined && count === 1) {
      pepemon = design.name;
    } else {
      throw new InputError(`a deck has one Pepemon, and ${design.name} would be a second`);
    }
  }

  text.split("\n").forEach((line, index) => {
    try {
      readLine(line);
    } catch (cause) {
      throw cause instanceof InputError ? new InputError(`line ${index + 1}: ${cause.message}`, { cause }) : cause;
    }
  });
  if (pepemon === undefined) {
    throw new InputError(
      counts.size === 0 ? "the deck list is empty" : "the deck list must begin with a Pepemon's name",
    );
  }
  const list = { pepemon, cards: [...counts].map(([name, count]) => ({ count, name })) };
  resolveDeckList(list, designs);
  return list;
}

/** The list that card players type. What it gives is a legal deck, with each name spelled as in `designs`. */
export function deckListFormat(designs: readonly Design[] = ALL_CARDS.designs): FileFormat<DeckList> {
  return { name: "deck list", maxBytes: 64 * KIB, parse: (text) => parseDeckList(text, designs) };
}

/** The lines of a deck list, under a comment if one is given. */
export function deckListLines({ pepemon, cards }: DeckList, comment?: string): string[] {
  const heading = comment === undefined ? [] : [`# ${comment}`];
  return [...heading, pepemon, ...cards.map(({ count, name }) => `${count} ${name}`)].map(printable);
}

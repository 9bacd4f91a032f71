import { InputError } from "../engine";
import { showNumber } from "./display";
import { showValue } from "./validate";

/** The most cards that one list may name, so that a mistyped range is refused before it fills the memory. */
const MAX_LISTED_CARDS = 50_000;

/** Reads ids as the commands print them, such as "2-14, 17". Each is given once, in the order of the text. */
export function parseCardIds(text: string): number[] {
  const ids = new Set<number>();
  for (const part of text.split(/[\s,;]*[,;][\s,;]*|(?<=\d)\s+(?=[#\d])/).filter((piece) => piece.trim() !== "")) {
    const [, from, to = from] = /^\s*#?(\d{1,12})(?:\s*[-–]\s*#?(\d{1,12}))?\s*$/.exec(part) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first >= 1 && last >= first)) {
      throw new InputError(`${showValue(part)} is neither a card's id, such as 17, nor a range, such as 2-14`);
    }
    if (ids.size + last - first >= MAX_LISTED_CARDS) {
      throw new InputError(`this names more than the limit of ${showNumber(MAX_LISTED_CARDS)} cards`);
    }
    for (let id = first; id <= last; id++) ids.add(id);
  }
  if (ids.size === 0) throw new InputError("no card's id is given");
  return [...ids];
}

/** Prints ascending ids in the form that `parseCardIds` reads, with runs as ranges: "2-14, 17". */
export function showCardIds(ids: readonly number[]): string {
  const firsts = ids.filter((id, index) => ids[index - 1] !== id - 1);
  const lasts = ids.filter((id, index) => ids[index + 1] !== id + 1);
  return firsts.map((first, run) => (first === lasts[run] ? first : `${first}-${lasts[run]}`)).join(", ");
}

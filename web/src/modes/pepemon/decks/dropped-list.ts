import { deckListFormat } from "../../../../../src/modes/pepemon/formats/deck-list";
import { readFile } from "../../../lib/files";
import { navigate, visit } from "../../../lib/route";
import { createStore } from "../../../lib/store";

const COUNTED_LINE = /^[ \t]*\d+[ \t]*[x×]?[ \t]*\p{L}|^# \d+x \(|<Cards |^"?Card Name/mu;

/** A file that waits for the builder to read it. */
export const droppedList = createStore<File | undefined>(undefined);

/** Takes a text that has a line like "4 Belly Flop", or any text but JSON that is dropped on a builder. */
export async function takeFile(file: File): Promise<boolean> {
  const text = await readFile({ ...deckListFormat(), parse: (content) => content }, file);
  const [screen, id] = visit.get().route;
  const isOnBuilder = screen === "builder" || (screen === "decks" && id !== undefined);
  if (/^\s*[{[]/.test(text) || !(isOnBuilder || COUNTED_LINE.test(text))) return false;
  droppedList.set(file);
  if (!isOnBuilder) navigate("builder");
  return true;
}

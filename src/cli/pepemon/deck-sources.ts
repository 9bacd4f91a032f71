import { stat } from "node:fs/promises";
import { z } from "zod";
import { FIRST_SET } from "../../engine/pepemon";
import type { CardSet, DeckList } from "../../engine/pepemon";
import { cardSetFormat, deckListFormat } from "../../formats/pepemon";
import { requireNamed } from "../../formats/pepemon/names";
import { readUserFile } from "../files";

export const setOption = z.string().optional().describe("a card set file to use instead of the first set");

export async function loadCardSet(file: string | undefined): Promise<CardSet> {
  return file === undefined ? FIRST_SET : readUserFile(file, cardSetFormat);
}

async function isFile(source: string): Promise<boolean> {
  const found = await stat(source).catch(() => undefined);
  return found === undefined ? /[./\\]/.test(source) : !found.isDirectory();
}

/** A deck list from a file, or else the starter deck of that name. */
export async function loadDeckList(
  source: string,
  { designs, starters }: CardSet,
): Promise<DeckList & { name: string }> {
  if (await isFile(source)) return { name: source, ...(await readUserFile(source, deckListFormat(designs))) };
  return requireNamed(starters, source, "file or starter deck");
}

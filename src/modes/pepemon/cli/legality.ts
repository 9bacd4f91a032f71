import { copiesAllowed, type DeckDesigns, type Design, findNamed, illegalCards, MAX_DECK_SIZE } from "../engine";
import type { DeckFormat } from "../sdk";

/** "legal" or "not legal", for a table cell. */
export function showLegality(deck: DeckDesigns, format: DeckFormat): string {
  return illegalCards(deck, format).length === 0 ? "legal" : "not legal";
}

/** For a table's cell: "not legal", "legal" or such as "up to 3". */
export function showLimit({ name }: Design, format: DeckFormat): string {
  const legal = findNamed(format.designs, name);
  if (legal === undefined) return "not legal";
  return "action" in legal && copiesAllowed(legal) < MAX_DECK_SIZE ? `up to ${copiesAllowed(legal)}` : "legal";
}

/** A sentence, and then a line for each reason. */
export function legalityLines(subject: string, problems: readonly string[], format: { name: string }): string[] {
  if (problems.length === 0) return [`${subject} is legal in ${format.name}.`];
  return [`${subject} is not legal in ${format.name}:`, ...problems.map((problem) => `  ${problem}`)];
}

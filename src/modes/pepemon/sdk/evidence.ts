// What the proofs of Pepemon's modes share.
import { z } from "zod";
import { addressSchema } from "../../../core/formats";
import { compareFields, type Difference } from "../../../core/sdk";
import { designSchema } from "../formats/cards";
import type { DeckVersion } from "./deck-versions";

const id = z.int().min(1);
const card = z.strictObject({ id, designId: id });

/** A deck that was opened in a tournament of release 0.3.0 has deck id 0. */
export const versionSchema = z.strictObject({
  id,
  deckId: z.int().min(0),
  owner: addressSchema,
  pepemon: card,
  cards: z.array(card).max(256),
});

export const designsSchema = z.partialRecord(z.string().regex(/^[1-9]\d{0,4}$/), designSchema);

/** A pile holds each card once, by ascending id. */
export function pileDifferences({ id, cards }: DeckVersion): Difference[] {
  const cardIds = cards.map((card) => card.id);
  return compareFields(`deck version ${id}`, { cardIds }, { cardIds: [...new Set(cardIds)].sort((a, b) => a - b) });
}

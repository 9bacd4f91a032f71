import { z } from "zod";
import { earlierDraftKeys, readEarlierDrafts } from "../../../../../src/earlier/browser-drafts";
import { browserStorage } from "../../../lib/storage";

const textSchema = z.object({ code: z.string(), name: z.string() });
/** A deck's cards, as a deck code, and its name. */
export type DeckText = z.infer<typeof textSchema>;

export const storedDraftSchema = textSchema.extend({
  key: z.string(),
  /** What it is a draft of: `NEW_DECK`, a deck code from a link, or a saved deck. */
  origin: z.string(),
  /** What that was when the draft was last changed. */
  base: textSchema,
  time: z.number(),
});
export type StoredDraft = z.infer<typeof storedDraftSchema>;

export const NEW_DECK = "new";
export const DRAFT_PREFIX = "deck-draft/";

/** Every draft in this browser, newest first. */
export function storedDrafts(): StoredDraft[] {
  const drafts = browserStorage
    .keys(DRAFT_PREFIX)
    .flatMap((key) => browserStorage.getJson(key, storedDraftSchema) ?? []);
  return [...drafts, ...readEarlierDrafts(browserStorage)].sort((a, b) => b.time - a.time);
}

/** The draft that the plain builder goes on with. */
export function latestNewDraft(): StoredDraft | undefined {
  return storedDrafts().find(({ origin }) => origin === NEW_DECK);
}

export function storeDraft(draft: StoredDraft): void {
  browserStorage.set(draft.key, JSON.stringify(draft));
}

export function removeDraft(draft: StoredDraft): void {
  for (const key of [draft.key, ...earlierDraftKeys(draft)]) browserStorage.set(key, undefined);
}

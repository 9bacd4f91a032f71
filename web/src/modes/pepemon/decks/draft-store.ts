import { z } from "zod";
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

// Release 0.2.0 kept a draft's cards and its name under two keys, each only if it was changed. They are read in place.
const [OLD_CODE, OLD_NAME] = ["draft/", "draft-name/"];

/** An origin of release 0.2.0 is "new", a deck code, or "version/ID/CODE". */
function readOldDraft(origin: string): StoredDraft {
  const base = { code: origin === NEW_DECK ? "" : origin.replace(/^version\/\d+\//, ""), name: "" };
  const [code = base.code, name = ""] = [OLD_CODE, OLD_NAME].map((prefix) => browserStorage.get(prefix + origin));
  return { key: OLD_CODE + origin, origin, base, code, name, time: 0 };
}

/** Every draft in this browser, newest first. */
export function storedDrafts(): StoredDraft[] {
  const origins = [OLD_CODE, OLD_NAME].flatMap((prefix) =>
    browserStorage.keys(prefix).map((key) => key.slice(prefix.length)),
  );
  const drafts = browserStorage
    .keys(DRAFT_PREFIX)
    .flatMap((key) => browserStorage.getJson(key, storedDraftSchema) ?? []);
  return [...drafts, ...[...new Set(origins)].map(readOldDraft)].sort((a, b) => b.time - a.time);
}

/** The draft that the plain builder goes on with. */
export function latestNewDraft(): StoredDraft | undefined {
  return storedDrafts().find(({ origin }) => origin === NEW_DECK);
}

export function storeDraft(draft: StoredDraft): void {
  browserStorage.set(draft.key, JSON.stringify(draft));
}

export function removeDraft({ key, origin }: StoredDraft): void {
  browserStorage.set(key, undefined);
  if (key.startsWith(OLD_CODE)) browserStorage.set(OLD_NAME + origin, undefined);
}

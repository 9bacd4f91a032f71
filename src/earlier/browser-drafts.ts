// Release 0.2.0 kept a deck draft in the browser under two keys: one for its cards, and one for its name. Each exists
// only if it was changed. Both end in the draft's origin, which is "new", a deck code, or "version/ID/CODE".
const CODE_PREFIX = "draft/";
const NAME_PREFIX = "draft-name/";

interface TextStorage {
  /** The keys that begin with `start`. */
  keys(start: string): string[];
  get(key: string): string | undefined;
}

/** The drafts that release 0.2.0 left in `storage`, in today's shape. They are read in place, and have no time. */
export function readEarlierDrafts(storage: TextStorage) {
  const origins = [CODE_PREFIX, NAME_PREFIX].flatMap((prefix) =>
    storage.keys(prefix).map((key) => key.slice(prefix.length)),
  );
  return [...new Set(origins)].map((origin) => {
    const base = { code: origin === "new" ? "" : origin.replace(/^version\/\d+\//, ""), name: "" };
    const code = storage.get(CODE_PREFIX + origin) ?? base.code;
    const name = storage.get(NAME_PREFIX + origin) ?? base.name;
    return { key: CODE_PREFIX + origin, origin, base, code, name, time: 0 };
  });
}

/** The keys that hold a draft besides its own `key`. A draft of today's has none. */
export function earlierDraftKeys({ key, origin }: { key: string; origin: string }): string[] {
  return key.startsWith(CODE_PREFIX) ? [NAME_PREFIX + origin] : [];
}

/** The origin that release 0.2.0 gave to a draft of a saved deck. */
export function earlierDraftOrigin({ versionId, code }: { versionId: number; code: string }): string {
  return `version/${versionId}/${code}`;
}

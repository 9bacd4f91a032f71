import { useRef, useState } from "preact/hooks";
import { MAX_DECK_SIZE } from "../../../../../src/modes/pepemon/engine";
import { visit } from "../../../lib/route";
import { randomId, tabStorage, useStorageChanges } from "../../../lib/storage";
import { isAction, isPepemon, type CatalogueDesign } from "../contenders";
import { deckCode, designsInCode } from "../deck-code";
import {
  type DeckText,
  DRAFT_PREFIX,
  latestNewDraft,
  NEW_DECK,
  removeDraft,
  type StoredDraft,
  storedDrafts,
  storedDraftSchema,
  storeDraft,
} from "./draft-store";

/** What a builder starts from. */
export interface Original extends DeckText {
  /** The origin of its drafts, and then any that earlier releases gave them. */
  origins: readonly string[];
}

export interface Draft extends DeckText {
  original: Original;
  /** The Pepemon if one is chosen, and one entry for each action card. */
  designs: CatalogueDesign[];
  /** False if the code does not fit the catalogue, as when it has later designs and the chain cannot be reached. */
  isReadable: boolean;
  isChanged: boolean;
  /** Drafts from another visit or another tab. The plain builder lists all, and any other only its own. */
  others: StoredDraft[];
  open(other: StoredDraft): void;
  /** Goes back to the original, and forgets the draft. */
  discard(): void;
  discardOther(other: StoredDraft): void;
  /** Forgets the draft if it is still what has been saved. */
  markSaved(saved: DeckText): void;
  rename(name: string): void;
  startOver(designs: readonly CatalogueDesign[]): void;
  /** Brings back the deck from before the visitor discarded it or began to start over. */
  undo?(): void;
  /** A Pepemon takes the place of the last one. A full deck takes no more action cards. */
  add(design: CatalogueDesign): void;
  remove(design: CatalogueDesign): void;
}

const codeOf = (designs: readonly CatalogueDesign[]) => deckCode(designs.map(({ id }) => id));
const isSame = (a: DeckText, b: DeckText) => a.code === b.code && a.name === b.name;

/**
 * A field that the draft did not change takes the original's current value. So renaming a deck never undoes another
 * tab's card changes.
 */
function textOf(draft: StoredDraft | null, original: Original): DeckText {
  if (draft && !original.origins.includes(draft.origin)) return { code: draft.code, name: draft.name };
  const part = (field: keyof DeckText) => (draft && draft[field] !== draft.base[field] ? draft : original)[field];
  return { code: part("code"), name: part("name") };
}

/**
 * The draft that this entry of the tab's history has open. Every change is stored under a new key, and deletes only the
 * version that it replaces. So two tabs that edit one draft end up with two drafts, and neither overwrites the other.
 */
function useOpenDraft(original: Original) {
  const redraw = useStorageChanges();
  const [place] = useState(() => `visit/${visit.get().id}/draft`);
  const open = useRef<StoredDraft | null>(undefined);
  if (open.current === undefined) {
    const first = original.origins[0] === NEW_DECK ? latestNewDraft() : undefined;
    const kept = tabStorage.getJson(place, storedDraftSchema.nullable());
    open.current = kept === undefined ? (first ?? null) : kept;
  }

  function show(draft: StoredDraft | null) {
    open.current = draft;
    tabStorage.set(place, JSON.stringify(draft));
    redraw();
  }
  function write(text: DeckText) {
    const { origins, ...base } = original;
    const next = isSame(text, base)
      ? null
      : { ...text, key: DRAFT_PREFIX + randomId(), origin: origins[0], base, time: Date.now() };
    if (next) storeDraft(next);
    if (open.current) removeDraft(open.current);
    show(next);
  }
  return { stored: () => open.current ?? null, show, write, redraw };
}

export function useDraft(catalogue: readonly CatalogueDesign[], original: Original): Draft {
  const { stored, show, write, redraw } = useOpenDraft(original);
  const [discarded, setDiscarded] = useState<DeckText>();
  const text = textOf(stored(), original);
  const read = designsInCode(text.code, catalogue);
  const designs = read ?? [];
  const isListed = ({ origin }: StoredDraft) => original.origins[0] === NEW_DECK || original.origins.includes(origin);

  function edit(change: Partial<DeckText>) {
    setDiscarded(undefined);
    write({ ...text, ...change });
  }

  return {
    ...text,
    original,
    designs,
    isReadable: read !== undefined,
    isChanged: !isSame(text, original),
    others: storedDrafts().filter(
      (other) => other.key !== stored()?.key && isListed(other) && !isSame(textOf(other, original), original),
    ),
    open(other) {
      setDiscarded(undefined);
      show(other);
    },
    discard() {
      setDiscarded(text);
      write(original);
    },
    discardOther(other) {
      removeDraft(other);
      redraw();
    },
    markSaved(saved) {
      if (isSame(textOf(stored(), original), saved)) write(original);
    },
    rename: (name) => edit({ name }),
    startOver(chosen) {
      // Arrow keys choose each template that they pass, so the first deck to be replaced is the one to keep.
      setDiscarded(discarded ?? text);
      write({ ...text, code: codeOf(chosen) });
    },
    undo: discarded?.code ? () => edit(discarded) : undefined,
    add(design) {
      if (isPepemon(design)) edit({ code: codeOf([design, ...designs.filter(isAction)]) });
      else if (designs.filter(isAction).length < MAX_DECK_SIZE) edit({ code: codeOf([...designs, design]) });
    },
    remove(design) {
      const place = designs.indexOf(design);
      edit({ code: codeOf(designs.filter((_, index) => index !== place)) });
    },
  };
}

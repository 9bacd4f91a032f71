import { useState } from "preact/hooks";
import { MAX_DECK_SIZE } from "../../../src/engine";
import { recall, remember } from "../lib/storage";
import type { Listed } from "./card";
import { isAction, isPepemon } from "./contenders";
import { deckCode, designsInCode } from "./deck-code";

export interface Draft {
  /** The Pepemon if one is chosen, and one entry for each action card. */
  designs: Listed[];
  code: string;
  replace(designs: readonly Listed[]): void;
  /** A Pepemon takes the place of the last one. A full deck takes no more action cards. */
  add(design: Listed): void;
  remove(design: Listed): void;
}

const storageKey = (versionId?: number) => `draft/${versionId ?? "new"}`;

export function draftCode(versionId?: number): string {
  return recall(storageKey(versionId)) ?? "";
}

/** The deck being built, or the edits to one version of a saved deck. It outlives the screen and a reload. */
export function useDraft(catalogue: readonly Listed[], saved?: { versionId: number; designIds: number[] }): Draft {
  const [code, setCode] = useState(() => draftCode(saved?.versionId) || deckCode(saved?.designIds ?? []));
  const designs = designsInCode(code, catalogue) ?? [];

  function replace(chosen: readonly Listed[]) {
    const next = deckCode(chosen.map(({ id }) => id));
    remember(storageKey(saved?.versionId), next);
    setCode(next);
  }

  return {
    designs,
    code,
    replace,
    add(design) {
      if (isPepemon(design)) replace([design, ...designs.filter(isAction)]);
      else if (designs.filter(isAction).length < MAX_DECK_SIZE) replace([...designs, design]);
    },
    remove(design) {
      const place = designs.indexOf(design);
      replace(designs.filter((_, index) => index !== place));
    },
  };
}

/** Puts a kit's cards in the builder, unless a draft is there already. */
export function startDraft(designIds: readonly number[]): void {
  if (draftCode() === "") remember(storageKey(), deckCode(designIds));
}

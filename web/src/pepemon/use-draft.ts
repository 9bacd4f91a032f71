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

/** The deck that is open in the plain builder. */
export function draftCode(): string {
  return recall("draft/new") ?? "";
}

/** A deck being built, which starts as `original`. It is kept under `name`, so it outlives the screen and a reload. */
export function useDraft(catalogue: readonly Listed[], name: string, original: string): Draft {
  const [code, setCode] = useState(() => recall(`draft/${name}`) ?? original);
  const designs = designsInCode(code, catalogue) ?? [];

  function replace(chosen: readonly Listed[]) {
    const next = deckCode(chosen.map(({ id }) => id));
    remember(`draft/${name}`, next);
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

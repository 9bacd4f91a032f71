import { useState } from "preact/hooks";
import { MAX_DECK_SIZE } from "../../../../src/engine";
import { recall, useRemembered } from "../../lib/storage";
import type { Listed } from "../card";
import { isAction, isPepemon } from "../contenders";
import { deckCode, designsInCode } from "../deck-code";

export interface Draft {
  /** The Pepemon if one is chosen, and one entry for each action card. */
  designs: Listed[];
  code: string;
  /** False if the code does not fit the catalogue, as when it has later designs and the chain cannot be reached. */
  isReadable: boolean;
  name: string;
  rename(name: string): void;
  startOver(designs: readonly Listed[]): void;
  /** Brings back the cards from before the visitor began to start over. Missing if there were none. */
  undo?(): void;
  /** A Pepemon takes the place of the last one. A full deck takes no more action cards. */
  add(design: Listed): void;
  remove(design: Listed): void;
}

/** The deck that is open in the plain builder. */
export function draftCode(): string {
  return recall("draft/new") ?? "";
}

const codeOf = (designs: readonly Listed[]) => deckCode(designs.map(({ id }) => id));

/** A deck being built, which starts as `original`. It is kept under `key`, so it outlives the screen and a reload. */
export function useDraft(catalogue: readonly Listed[], key: string, original: { code: string; name: string }): Draft {
  const [code, setCode] = useRemembered(`draft/${key}`, original.code);
  const [name, rename] = useRemembered(`draft-name/${key}`, original.name);
  const [discarded, setDiscarded] = useState<string>();
  const read = designsInCode(code, catalogue);
  const designs = read ?? [];

  function edit(next: string) {
    setDiscarded(undefined);
    setCode(next);
  }

  return {
    designs,
    code,
    isReadable: read !== undefined,
    name,
    rename,
    startOver(chosen) {
      // Arrow keys choose each template that they pass, so the first deck to be replaced is the one to keep.
      setDiscarded(discarded ?? code);
      setCode(codeOf(chosen));
    },
    undo: discarded ? () => edit(discarded) : undefined,
    add(design) {
      if (isPepemon(design)) edit(codeOf([design, ...designs.filter(isAction)]));
      else if (designs.filter(isAction).length < MAX_DECK_SIZE) edit(codeOf([...designs, design]));
    },
    remove(design) {
      const place = designs.indexOf(design);
      edit(codeOf(designs.filter((_, index) => index !== place)));
    },
  };
}

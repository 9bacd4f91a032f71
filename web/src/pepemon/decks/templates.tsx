import { deckDesignIds, type DeckList, deckListOf, FIRST_SET } from "../../../../src/engine";
import { deckListFormat, deckListLines } from "../../../../src/sdk";
import { download, readFile } from "../../lib/files";
import { useAttempt } from "../../lib/use-attempt";
import { FileButton, SelectField } from "../../ui/forms";
import { Problem } from "../../ui/status";
import type { Listed } from "../card";
import type { Contender } from "../contenders";
import type { Draft } from "./use-draft";

const OPTIONS: [string, string][] = [
  ["", "Choose…"],
  ...FIRST_SET.starters.map(({ name }): [string, string] => [name, name]),
  ["empty", "An empty deck"],
];

/** Whole decks into the builder, and out of it. */
export function Templates({ catalogue, draft, deck }: { catalogue: Listed[]; draft: Draft; deck?: Contender }) {
  const { attempt, problem } = useAttempt();
  const take = (list: DeckList) => draft.startOver(deckDesignIds(list, catalogue).map((id) => catalogue[id - 1]));
  const startFrom = (name: string) => {
    const starter = FIRST_SET.starters.find((known) => known.name === name);
    return attempt(() => (starter ? take(starter) : draft.startOver([])));
  };
  return (
    <>
      <div class="form templates">
        <SelectField label="Start over from" value="" onChange={startFrom} options={OPTIONS} />
        <FileButton
          label="Import a list"
          onFile={(file) => attempt(() => readFile(deckListFormat(catalogue), file).then(take))}
        />
        {deck && (
          <button onClick={() => download("deck.txt", `${deckListLines(deckListOf(deck)).join("\n")}\n`)}>
            Export
          </button>
        )}
        {draft.undo && <button onClick={draft.undo}>Bring my deck back</button>}
      </div>
      <Problem text={problem} />
    </>
  );
}

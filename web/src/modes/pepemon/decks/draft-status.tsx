import { printable } from "../../../../../src/core/formats";
import { useCreature } from "../../../chain/brand";
import { countOf, listOf, showDate } from "../../../lib/format";
import { isAction, isPepemon, type CatalogueDesign } from "../contenders";
import { designsInCode, tally } from "../deck-code";
import type { StoredDraft } from "./draft-store";
import type { Draft } from "./use-draft";

const MAX_LISTED_CHANGES = 6;

interface DraftProps {
  catalogue: readonly CatalogueDesign[];
  draft: Draft;
}

/** Such as "+2 Hop Back" and "the name". */
function changesOf({ catalogue, draft: { original, designs, name } }: DraftProps): string[] {
  const [before, after] = [tally(designsInCode(original.code, catalogue) ?? []), tally(designs)];
  const cards = [...new Set([...after.keys(), ...before.keys()])].flatMap((design) => {
    const gain = (after.get(design) ?? 0) - (before.get(design) ?? 0);
    return gain === 0 ? [] : `${gain > 0 ? "+" : "−"}${Math.abs(gain)} ${printable(design.name)}`;
  });
  const listed = cards.length > MAX_LISTED_CHANGES ? [countOf(cards.length, "kind of card", "kinds of card")] : cards;
  return [...(name === original.name ? [] : ["the name"]), ...listed];
}

export function UnsavedChanges({ catalogue, draft }: DraftProps) {
  if (!draft.isChanged) return null;
  const isNew = draft.original.code === "" || !draft.isReadable;
  return (
    <div class="notice row" role="group" aria-label="Unsaved changes">
      <p>
        <b>{isNew ? "Unsaved draft." : "Unsaved changes:"}</b>{" "}
        {isNew ? "It is kept in this browser only." : `${listOf(changesOf({ catalogue, draft }))}.`}
      </p>
      <button onClick={draft.discard}>Discard</button>
    </div>
  );
}

function describe({ code, name, time }: StoredDraft, catalogue: readonly CatalogueDesign[], creature: string): string {
  const designs = designsInCode(code, catalogue);
  const leader = designs?.find(isPepemon)?.name ?? `No ${creature}`;
  const cards = designs
    ? `${leader} and ${countOf(designs.filter(isAction).length, "action card")}`
    : "Cards that the page does not know";
  return printable([name, cards, time > 0 && showDate(time / 1000)].filter(Boolean).join(" · "));
}

export function OtherDrafts({ catalogue, draft }: DraftProps) {
  const creature = useCreature();
  if (draft.others.length === 0) return null;
  return (
    <details class="notice" open={draft.original.code !== ""}>
      <summary>{countOf(draft.others.length, "unsaved draft")} from another visit or tab</summary>
      <ul class="lines" aria-label="Other drafts">
        {draft.others.map((other) => (
          <li key={other.key}>
            <p class="user-text">{describe(other, catalogue, creature.one)}</p>
            <button onClick={() => draft.open(other)}>Open</button>
            <button class="danger" onClick={() => draft.discardOther(other)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

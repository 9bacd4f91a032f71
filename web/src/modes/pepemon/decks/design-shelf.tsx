import { useState } from "preact/hooks";
import { MAX_DECK_SIZE } from "../../../../../src/modes/pepemon/engine";
import { useCreature } from "../../../chain/brand";
import { SelectField, TextField } from "../../../ui/forms";
import { Icon } from "../../../ui/icon";
import { Panel } from "../../../ui/layout";
import { Empty } from "../../../ui/status";
import { PepemonFace } from "../card";
import { isPepemon, type CatalogueDesign } from "../contenders";
import { hasText, isOfKind, kindsOf } from "../kinds";
import { CardLegality, limitIn } from "../legality";
import type { BuilderFormat } from "../card-pool";
import type { Draft } from "./use-draft";

function Controls({ design, draft, limit }: { design: CatalogueDesign; draft: Draft; limit: number }) {
  const count = draft.designs.filter((chosen) => chosen === design).length;
  if (isPepemon(design)) {
    return (
      <button
        class={count > 0 ? "primary" : ""}
        aria-label={`${count > 0 ? "Chosen:" : "Choose"} ${design.name}`}
        aria-pressed={count > 0}
        onClick={() => draft.add(design)}
      >
        {count > 0 && <Icon name="check" />}
        {count > 0 ? "Chosen" : "Choose"}
      </button>
    );
  }
  return (
    <div class="stepper">
      <button
        class="round"
        aria-label={`Remove ${design.name}`}
        aria-disabled={count === 0}
        onClick={() => draft.remove(design)}
      >
        <Icon name="minus" />
      </button>
      <b aria-live="polite">
        {count}
        {limit < MAX_DECK_SIZE && <small> of {limit}</small>}
      </b>
      <button
        class="round primary"
        aria-label={`Add ${design.name}`}
        aria-disabled={count >= limit}
        onClick={() => count < limit && draft.add(design)}
      >
        <Icon name="plus" />
      </button>
    </div>
  );
}

interface ShelfProps {
  catalogue: readonly CatalogueDesign[];
  draft: Draft;
  format: BuilderFormat;
  /** How many of each design the visitor holds, if that is known. */
  owned?: ReadonlyMap<number, number>;
}

export function DesignShelf({ catalogue, draft, format, owned }: ShelfProps) {
  const kinds = kindsOf(useCreature().many);
  const [kind, setKind] = useState(draft.designs.some(isPepemon) ? "action" : "pepemon");
  const [search, setSearch] = useState("");
  const [onlyMine, setOnlyMine] = useState(false);
  const matches = (design: CatalogueDesign) =>
    search.trim() === "" ? isOfKind(design, kind) : hasText(design, search);
  // A card that the format forbids stays in sight while the deck has it, so that it can be taken out.
  const offered = catalogue.filter((design) => limitIn(format, design) > 0 || draft.designs.includes(design));
  const shown = offered.filter((design) => matches(design) && (!onlyMine || !owned || owned.has(design.id)));

  const mineSwitch = owned && (
    <label class="row only-mine">
      <input type="checkbox" checked={onlyMine} onChange={() => setOnlyMine(!onlyMine)} /> Only cards that I own
    </label>
  );
  return (
    <Panel title="Cards" aside={mineSwitch}>
      <div class="form">
        <SelectField label="Kind" value={kind} onChange={setKind} options={kinds} />
        <TextField label="Search all cards" value={search} onChange={setSearch} />
      </div>
      {shown.length === 0 && <Empty>No card matches.</Empty>}
      <ul class="cards">
        {shown.map((design) => (
          <li key={design.id} class={draft.designs.includes(design) ? "in-deck" : ""}>
            <PepemonFace design={design} />
            <Controls design={design} draft={draft} limit={limitIn(format, design)} />
            {limitIn(format, design) === 0 && <CardLegality design={design} format={format} />}
            {owned && <span class="note">You own {owned.get(design.id) ?? "none"}</span>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

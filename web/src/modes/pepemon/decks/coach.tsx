import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { printable } from "../../../../../src/core/formats";
import {
  coachDeck,
  type Coaching,
  type DeckList,
  deckListOf,
  type LabRunner,
  MAX_DECK_SIZE,
} from "../../../../../src/modes/pepemon/engine";
import { showPercent } from "../../../lib/format";
import { type TaskTools, useTask } from "../../../lib/use-task";
import { SelectField } from "../../../ui/forms";
import { Meter, Panel } from "../../../ui/layout";
import { UserText } from "../../../ui/names";
import { Loaded } from "../../../ui/status";
import type { Contender, Listed } from "../contenders";
import { deckCode } from "../deck-code";
import { labTaskInWorker } from "./battle-jobs";
import type { BuilderFormat } from "./formats";
import type { Draft } from "./use-draft";

const SOURCES: [string, string][] = [
  ["any", "Any cards"],
  ["mine", "Only mine"],
];

const points = (gain: number) => `+${(100 * gain).toFixed(1)}`;

/** `stock` has, by name, the copies that may be suggested. */
function askCoach(
  list: DeckList,
  format: BuilderFormat,
  stock: Record<string, number>,
  tools: TaskTools,
): Promise<Coaching> {
  const signal = tools.stopWithScreen();
  const runner: LabRunner = (task) => labTaskInWorker(task, signal);
  // The field's decks may have cards that the format or an older deployment lacks.
  const foreign = format.field.designs.filter(({ name }) => !format.designs.some((own) => own.name === name));
  const onProgress = (step: string) => tools.report({ step });
  return coachDeck(list, [...format.designs, ...foreign], format.field.decks, { owned: stock, runner, onProgress });
}

function Matchups({ matchups, winRate, low, high, against }: Coaching & { against: string }) {
  return (
    <div class="win-rates" role="group" aria-label="Matchups">
      <p class="rate">
        <b>{showPercent(winRate)}</b> wins against {against} ({showPercent(low)} to {showPercent(high)})
      </p>
      <div class="rates matchups">
        {matchups
          .toSorted((a, b) => b.share - a.share)
          .map((foe, index) => (
            <Fragment key={index}>
              <span>
                {foe.deck.pepemon}{" "}
                <span class="note">
                  {foe.kind}, {showPercent(foe.share)}
                </span>
              </span>
              <Meter
                value={Math.round(100 * foe.winRate)}
                max={100}
                label={`Against ${foe.deck.pepemon}, ${foe.kind}`}
              />
              <b>{showPercent(foe.winRate)}</b>
            </Fragment>
          ))}
      </div>
      <p class="note">Each foe is named with its kind and its share of the field.</p>
    </div>
  );
}

function Swaps({ swaps, onSwap }: { swaps: Coaching["swaps"]; onSwap(out: string, added: string): void }) {
  if (swaps.length === 0) return <p>No swap of one card gains clearly.</p>;
  return (
    <div>
      <ul class="lines" aria-label="Swaps">
        {swaps.map(({ out, in: added, gain }) => (
          <li key={`${out} ${added}`}>
            <div>
              <UserText text={out} /> →{" "}
              <b>
                <UserText text={added} />
              </b>
              <p class="note">
                {points(gain.value)} points ({points(gain.low)} to {points(gain.high)})
              </p>
            </div>
            <button aria-label={printable(`Swap ${out} for ${added}`)} onClick={() => onSwap(out, added)}>
              Swap
            </button>
          </li>
        ))}
      </ul>
      <p class="note">Each swap of one card is measured alone. The ranges are 95% intervals.</p>
    </div>
  );
}

interface CoachProps {
  catalogue: readonly Listed[];
  draft: Draft;
  /** Missing while the draft is not a legal deck of the format. */
  deck?: Contender;
  format: BuilderFormat;
  /** How many of each design the visitor holds, if that is known. */
  owned?: ReadonlyMap<number, number>;
}

/** It takes seconds, so it runs only when asked, and again after each swap that is taken. */
export function Coach({ catalogue, draft, deck, format, owned }: CoachProps) {
  const [source, setSource] = useState("any");
  const [askedCode, setAskedCode] = useState<string>();
  const copiesOf = (id: number) => (source === "mine" && owned ? (owned.get(id) ?? 0) : MAX_DECK_SIZE);
  const stock = Object.fromEntries(catalogue.map(({ id, name }) => [name, copiesOf(id)]));
  const list = deck && deckListOf(deck);
  const isAsked = list !== undefined && askedCode === draft.code;
  const task = useTask(
    ["coach", list, format.name, stock],
    (tools) => askCoach(list as DeckList, format, stock, tools),
    {
      enabled: isAsked,
    },
  );

  function swap(out: string, added: string) {
    const place = draft.designs.findIndex(({ name }) => name === out);
    const designs = draft.designs.with(place, catalogue.find(({ name }) => name === added) as Listed);
    draft.startOver(designs);
    setAskedCode(deckCode(designs.map(({ id }) => id)));
  }

  return (
    <Panel title="Coach" icon="crown">
      <div class="form">
        {owned && <SelectField label="Suggest" value={source} onChange={setSource} options={SOURCES} />}
        {!isAsked && (
          <button aria-disabled={!list} onClick={() => list && setAskedCode(draft.code)}>
            Ask the coach
          </button>
        )}
      </div>
      {isAsked ? (
        <Loaded task={task} step="Playing the field">
          {(coaching) => (
            <div class="columns">
              <Matchups {...coaching} against={format.field.title} />
              <Swaps swaps={coaching.swaps} onSwap={swap} />
            </div>
          )}
        </Loaded>
      ) : (
        <p class="note">
          It plays a legal deck against {format.field.title} of {format.title}, and finds the swaps that gain most.
        </p>
      )}
    </Panel>
  );
}

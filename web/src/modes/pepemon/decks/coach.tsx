import { Fragment } from "preact";
import { useContext, useState } from "preact/hooks";
import { printable } from "../../../../../src/core/formats";
import {
  coachDeck,
  type Coaching,
  type DeckList,
  deckListOf,
  evenField,
  type FieldDeck,
  type OwnedCards,
  ownsAnother,
  unownedCards,
} from "../../../../../src/modes/pepemon/engine";
import { useSession } from "../../../chain/session";
import { capitalised, countOf, showPercent } from "../../../lib/format";
import { useTask } from "../../../lib/use-task";
import { SelectField } from "../../../ui/forms";
import { Meter, Panel } from "../../../ui/layout";
import { UserText } from "../../../ui/names";
import { ModesContext } from "../../../ui/slot";
import { Loaded } from "../../../ui/status";
import type { BuilderFormat } from "../card-pool";
import type { Contender, CatalogueDesign } from "../contenders";
import { deckCode } from "../deck-code";
import { labInWorkers } from "./battle-jobs";
import type { Draft } from "./use-draft";

const SOURCES: [string, string][] = [
  ["any", "Any cards"],
  ["mine", "Only mine"],
];

const points = (gain: number) => `+${(100 * gain).toFixed(1)}`;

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
      {matchups.length > 1 && (
        <p class="note">Each foe is listed with its play style, and how often you would meet it.</p>
      )}
    </div>
  );
}

interface SwapsProps {
  swaps: Coaching["swaps"];
  list: DeckList;
  owned?: OwnedCards;
  onSwap(out: string, added: string): void;
}

function SavingNote({ list, owned }: Pick<SwapsProps, "list" | "owned">) {
  if (!owned) return <p class="note">The coach does not know your cards. You can save only a deck that you own.</p>;
  const lacking = unownedCards(list, owned).reduce((sum, { count }) => sum + count, 0);
  return lacking === 0 ? null : (
    <p class="note bad">You cannot save this deck yet: you lack {countOf(lacking, "card")} of it.</p>
  );
}

function Swaps({ swaps, list, owned, onSwap }: SwapsProps) {
  if (swaps.length === 0) return <p>No swap of a single card clearly improves this deck.</p>;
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
              {owned && !ownsAnother(added, list, owned) && (
                <p class="note bad">To save this swap, you need to get that card.</p>
              )}
            </div>
            <button aria-label={printable(`Swap ${out} for ${added}`)} onClick={() => onSwap(out, added)}>
              Swap
            </button>
          </li>
        ))}
      </ul>
      <p class="note">
        Each suggestion replaces one card, and its gain is in percentage points of win rate. Each range is a 95%
        confidence interval.
      </p>
      <SavingNote list={list} owned={owned} />
    </div>
  );
}

interface CoachProps {
  catalogue: readonly CatalogueDesign[];
  draft: Draft;
  /** Missing while the draft is not a legal deck of the format. */
  deck?: Contender;
  format: BuilderFormat;
  /** What the visitor holds, if that is known. */
  owned?: OwnedCards;
  /** The foe of a replay that led here. */
  foe?: Contender;
}

type Field = { title: string } & ({ decks: FieldDeck[] } | { decks?: undefined; read(): Promise<FieldDeck[]> });

/** What the coach can play against. The decks of real games are read only when it is asked. */
function useFields(format: BuilderFormat, foe: Field | undefined): Record<string, Field> {
  const chain = useSession().network.link?.connection;
  const mode = useContext(ModesContext).find((one) => "readPlayedField" in one);
  const read = chain?.deployment.league && mode?.readPlayedField?.bind(mode, chain);
  return {
    ...(foe && { foe }),
    field: format.field,
    ...(read && { played: { title: "this season's real decks", read } }),
  };
}

/** It takes seconds, so it runs only when asked or led to by a replay, and again after each swap that is taken. */
export function Coach({ catalogue, draft, deck, format, owned, foe }: CoachProps) {
  const [source, setSource] = useState("any");
  const [target, setTarget] = useState(foe ? "foe" : "field");
  const [askedCode, setAskedCode] = useState(foe && draft.code);
  const stock = source === "mine" ? owned : undefined;
  const fields = useFields(format, foe && { title: foe.name, decks: evenField([deckListOf(foe)], catalogue) });
  const field = fields[target] ?? fields.field;
  const list = deck && deckListOf(deck);
  const isAsked = list !== undefined && askedCode === draft.code;
  const task = useTask(
    ["coach", list, format.designs, field.title, field.decks, stock],
    async (tools) =>
      coachDeck(list as DeckList, format.designs, field.decks ?? (await field.read()), {
        ...labInWorkers(tools),
        owned: stock,
        foeDesigns: catalogue,
      }),
    { enabled: isAsked },
  );

  function swap(out: string, added: string) {
    const place = draft.designs.findIndex(({ name }) => name === out);
    const designs = draft.designs.with(place, catalogue.find(({ name }) => name === added) as CatalogueDesign);
    draft.startOver(designs);
    setAskedCode(deckCode(designs.map(({ id }) => id)));
  }

  return (
    <Panel title="Coach" icon="crown">
      <div class="form">
        {Object.keys(fields).length > 1 && (
          <SelectField
            label="Against"
            value={target}
            onChange={setTarget}
            options={Object.entries(fields).map(([key, { title }]) => [
              key,
              key === "foe" ? title : capitalised(title),
            ])}
          />
        )}
        {owned && <SelectField label="Suggest" value={source} onChange={setSource} options={SOURCES} />}
        {!isAsked && (
          <button aria-disabled={!list} onClick={() => list && setAskedCode(draft.code)}>
            Ask the coach
          </button>
        )}
      </div>
      {isAsked ? (
        <Loaded task={task} step="Simulating battles">
          {(coaching) => (
            <div class="columns">
              <Matchups {...coaching} against={field.title} />
              <Swaps swaps={coaching.swaps} list={list} owned={owned} onSwap={swap} />
            </div>
          )}
        </Loaded>
      ) : (
        <p class="note">
          The coach tests your deck against {field.title}, and suggests the card swaps that raise its win rate most. The
          deck must be legal in {format.name}.
        </p>
      )}
    </Panel>
  );
}

import { useMemo, useState } from "preact/hooks";
import { MIN_DECK_SIZE, type Pair, playBattle, simulationWords } from "../../../../src/engine";
import { href, navigate } from "../../lib/route";
import { CopyLink } from "../../ui/copy-link";
import { Icon } from "../../ui/icon";
import { Page, Panel } from "../../ui/layout";
import { Loaded, Problem } from "../../ui/status";
import { BattleReplay } from "../battle-replay";
import { type Listed, PepemonFace } from "../card";
import { type Contender, contenderOf, fighterIn, STARTERS } from "../contenders";
import { designsInCode } from "../deck-code";
import { HowABattleWorks } from "./how-it-works";
import { draftCode } from "../decks/use-draft";
import { useCatalogue } from "../use-catalogue";

/** Each side is a starter deck's name or a deck code. The link holds the seed, so it always shows the same battle. */
export function startPractice(mine: string, foe: string): void {
  navigate("practice", mine, foe, crypto.getRandomValues(new Uint32Array(1))[0].toString(36));
}

function customDeck(code: string, catalogue: readonly Listed[]): Contender | undefined {
  const contender = contenderOf("Custom deck", designsInCode(code, catalogue) ?? []);
  return contender && contender.cards.length >= MIN_DECK_SIZE ? contender : undefined;
}

type Choice = Contender & { key: string; description: string };

function Picker({
  title,
  choices,
  chosen,
  onChoose,
}: {
  title: string;
  choices: Choice[];
  chosen: string;
  onChoose(key: string): void;
}) {
  const current = choices.find(({ key }) => key === chosen) ?? choices[0];
  return (
    <Panel title={title}>
      <div class="deck-tile large">
        <PepemonFace design={current.pepemon} />
        <div class="stack">
          <h3>{current.name}</h3>
          <p>{current.description}</p>
        </div>
      </div>
      <fieldset class="picker" aria-label={title}>
        {choices.map(({ key, name, pepemon }) => (
          <label key={key}>
            <input
              class="unseen"
              type="radio"
              name={title}
              aria-label={name}
              checked={key === current.key}
              onChange={() => onChoose(key)}
            />
            <PepemonFace design={pepemon} />
            {name}
          </label>
        ))}
      </fieldset>
    </Panel>
  );
}

export function PracticePage() {
  const catalogue = useCatalogue().value ?? [];
  const code = draftCode();
  const draft = customDeck(code, catalogue);
  const choices: Choice[] = [
    ...STARTERS.map((starter) => ({ ...starter, key: starter.name })),
    ...(draft
      ? [{ ...draft, key: code, name: "My draft", description: "The deck that is open in your builder." }]
      : []),
  ];
  const [mine, setMine] = useState(choices[0].key);
  const [foe, setFoe] = useState(choices[1].key);
  return (
    <Page title="Practice" lead="Free battles by the real rules, with no wallet. Pick two decks and watch them fight.">
      <div class="columns">
        <Picker title="Your deck" choices={choices} chosen={mine} onChoose={setMine} />
        <Picker title="The foe" choices={choices} chosen={foe} onChoose={setFoe} />
      </div>
      <div class="row centred">
        <button class="primary big" onClick={() => startPractice(mine, foe)}>
          <Icon name="sword" /> Fight!
        </button>
        <a class="button" href={href("builder")}>
          Build your own deck
        </a>
      </div>
      <HowABattleWorks />
    </Page>
  );
}

function Bout({ contenders, seed }: { contenders: Pair<Contender>; seed: string }) {
  const trace = useMemo(
    () => playBattle([fighterIn(contenders[0]), fighterIn(contenders[1])], simulationWords(seed)),
    [seed],
  );
  return <BattleReplay trace={trace} sides={contenders} />;
}

export function PracticeBattlePage({ sides, seed }: { sides: Pair<string>; seed: string }) {
  const catalogue = useCatalogue();
  const starters = sides.map((side) => STARTERS.find(({ name }) => name === side));
  const bout = (designs: readonly Listed[]) => {
    const [mine, foe] = sides.map((side, seat) => starters[seat] ?? customDeck(side, designs));
    return mine && foe ? (
      <Bout contenders={[mine, foe]} seed={seed} />
    ) : (
      <Problem text="This link does not name two legal decks." />
    );
  };
  const actions = (
    <>
      <button class="primary" onClick={() => startPractice(...sides)}>
        <Icon name="shuffle" /> Fight again
      </button>
      <CopyLink />
    </>
  );
  return (
    <Page title="Practice battle" actions={actions}>
      {starters.every(Boolean) ? bout([]) : <Loaded task={catalogue}>{bout}</Loaded>}
    </Page>
  );
}

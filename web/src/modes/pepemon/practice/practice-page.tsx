import { useMemo } from "preact/hooks";
import { simulationWords } from "../../../../../src/core/engine";
import { printable } from "../../../../../src/core/formats";
import { type Pair, playBattle } from "../../../../../src/modes/pepemon/engine";
import { useSession } from "../../../chain/session";
import { useRead } from "../../../chain/use-read";
import { href } from "../../../lib/route";
import { useRemembered } from "../../../lib/storage";
import { CopyLink } from "../../../ui/copy-link";
import { SelectField } from "../../../ui/forms";
import { Icon } from "../../../ui/icon";
import { Page, Panel } from "../../../ui/layout";
import { Loaded, Problem } from "../../../ui/status";
import { BattleReplay } from "../battle-replay";
import { PepemonFace } from "../card";
import { type CardPool, useCardPool } from "../card-pool";
import { type Contender, fighterIn, type CatalogueDesign, type Starter, STARTERS } from "../contenders";
import { latestNewDraft } from "../decks/draft-store";
import { DeckLegality, type Rules } from "../legality";
import { decksOf } from "../reads";
import { deckInCode } from "../use-starters";
import { HowABattleWorks } from "./how-it-works";
import { startPractice } from "./start";

type Choice = Starter & { key: string; isHouse?: boolean };

/** The starter and house decks, the visitor's saved decks, and their draft. */
function useChoices({ catalogue, starters, house }: CardPool): Choice[] {
  const { network, wallets } = useSession();
  const owner = network.deployment?.pepemon && wallets.account?.address;
  const saved = useRead(owner ? decksOf(owner) : undefined).value ?? [];
  const own = [
    ...saved.map(({ id, code, name }) => ({
      key: `deck ${id}`,
      side: code,
      name: `My ${printable(name)}`,
      description: "One of your saved decks.",
    })),
    {
      key: "draft",
      side: latestNewDraft()?.code ?? "",
      name: "My draft",
      description: "The deck that is open in your builder.",
    },
  ];
  return [
    ...starters.map((starter) => ({ ...starter, key: starter.side })),
    ...own.flatMap((choice) => {
      const deck = deckInCode(choice.name, choice.side, catalogue);
      return deck ? { ...deck, ...choice } : [];
    }),
    ...house.map((deck) => ({ ...deck, key: `house ${deck.name}`, isHouse: true })),
  ];
}

function Picker({
  title,
  choices,
  current,
  format,
  onChoose,
}: {
  title: string;
  choices: Choice[];
  current: Choice;
  format: Rules;
  onChoose(key: string): void;
}) {
  const house = choices.filter(({ isHouse }) => isHouse).map(({ key, name }): [string, string] => [key, name]);
  return (
    <Panel title={title}>
      <div class="deck-tile large">
        <PepemonFace design={current.pepemon} />
        <div class="stack">
          <h3 class="user-text">{current.name}</h3>
          <p>{current.description}</p>
          <DeckLegality deck={current} format={format} />
        </div>
      </div>
      <fieldset class="picker" aria-label={title}>
        {choices
          .filter(({ isHouse }) => !isHouse)
          .map(({ key, name, pepemon }) => (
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
      {house.length > 0 && (
        <div class="form">
          <SelectField
            label="Or a house deck of the league"
            value={current.isHouse ? current.key : ""}
            onChange={(key) => key && onChoose(key)}
            options={[["", "Choose…"], ...house]}
          />
        </div>
      )}
    </Panel>
  );
}

function DeckChoices({ pool }: { pool: CardPool }) {
  const choices = useChoices(pool);
  const [myKey, setMine] = useRemembered("practice/mine", choices[0].key);
  const [foeKey, setFoe] = useRemembered("practice/foe", (choices[1] ?? choices[0]).key);
  const [mine, foe] = [myKey, foeKey].map(
    (chosen, seat) => choices.find(({ key }) => key === chosen) ?? choices[seat] ?? choices[0],
  );
  return (
    <>
      <div class="columns">
        <Picker title="Your deck" choices={choices} current={mine} format={pool.season} onChoose={setMine} />
        <Picker title="The foe" choices={choices} current={foe} format={pool.season} onChoose={setFoe} />
      </div>
      <div class="row centred">
        <button class="primary big" onClick={() => startPractice(mine.side, foe.side)}>
          <Icon name="sword" /> Fight!
        </button>
        <a class="button" href={href("builder")}>
          Build your own deck
        </a>
      </div>
    </>
  );
}

export function PracticePage() {
  return (
    <Page title="Practice" lead="Free battles by the real rules, with no wallet. Pick two decks and watch them fight.">
      <Loaded task={useCardPool()}>{(pool) => <DeckChoices pool={pool} />}</Loaded>
      <HowABattleWorks />
    </Page>
  );
}

function PracticeBattle({ contenders, seed }: { contenders: Pair<Contender>; seed: string }) {
  const trace = useMemo(
    () => playBattle([fighterIn(contenders[0]), fighterIn(contenders[1])], simulationWords(seed)),
    [seed],
  );
  return <BattleReplay trace={trace} sides={contenders} />;
}

export function PracticeBattlePage({ sides, seed }: { sides: Pair<string>; seed: string }) {
  const pool = useCardPool();
  const starters = sides.map((side) => STARTERS.find(({ name }) => name === side));
  const known = pool.value && [...pool.value.starters, ...pool.value.house];
  const nameOf = (code: string) => known?.find(({ side }) => side === code)?.name ?? "Custom deck";
  const bout = (designs: readonly CatalogueDesign[]) => {
    const [mine, foe] = sides.map((side, seat) => starters[seat] ?? deckInCode(nameOf(side), side, designs));
    return mine && foe ? (
      <PracticeBattle contenders={[mine, foe]} seed={seed} />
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
      {starters.every(Boolean) ? bout([]) : <Loaded task={pool}>{({ catalogue }) => bout(catalogue)}</Loaded>}
    </Page>
  );
}

import { useEffect, useState } from "preact/hooks";
import { buildDeck, deckDesignIds, type OwnedCards } from "../../../../../src/modes/pepemon/engine";
import { useCreature } from "../../../chain/brand";
import { showPercent } from "../../../lib/format";
import { href } from "../../../lib/route";
import { useTask } from "../../../lib/use-task";
import { Problem, Waiting } from "../../../ui/status";
import type { BuilderFormat } from "../card-pool";
import type { CatalogueDesign } from "../contenders";
import { deckCode } from "../deck-code";
import { labInWorkers } from "./battle-jobs";
import type { Draft } from "./use-draft";

interface AutoBuildProps {
  catalogue: readonly CatalogueDesign[];
  draft: Draft;
  format: BuilderFormat;
  owned: OwnedCards;
}

/** Replaces the draft with the best deck that a search finds among the visitor's cards. */
export function AutoBuild({ catalogue, draft, format, owned }: AutoBuildProps) {
  const creature = useCreature();
  // The cards as they were at the press, so that a purchase meanwhile starts no second search.
  const [asked, ask] = useState<OwnedCards>();
  const [isTaken, setIsTaken] = useState(false);
  const { value, problem, running, step } = useTask(
    ["build", asked, format.designs],
    async (tools) => {
      const options = { ...labInWorkers(tools), foeDesigns: catalogue };
      const { deck, winRate } = await buildDeck(asked as OwnedCards, format.designs, format.field.decks, options);
      return { designIds: deckDesignIds(deck, catalogue), winRate };
    },
    { enabled: asked !== undefined },
  );
  useEffect(() => {
    if (!value || isTaken) return;
    draft.startOver(value.designIds.map((id) => catalogue[id - 1]));
    setIsTaken(true);
  }, [value, isTaken]);

  function start() {
    ask(owned);
    setIsTaken(false);
  }
  const isCurrent = JSON.stringify(asked) === JSON.stringify(owned);
  return (
    <>
      <button class="primary" aria-disabled={running} onClick={() => running || start()}>
        Build from my cards
      </button>
      {running && <Waiting step={step ?? `Trying your ${creature.many}`} />}
      <Problem text={isCurrent ? problem : undefined}>
        <a href={href("shop")}>Visit the shop</a>
      </Problem>
      {value && deckCode(value.designIds) === draft.code && (
        <p role="status">
          This is the best deck found among your cards. It wins {showPercent(value.winRate)} against{" "}
          {format.field.title} of {format.name}.
        </p>
      )}
    </>
  );
}

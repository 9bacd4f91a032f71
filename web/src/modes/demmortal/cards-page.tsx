import { useMemo } from "preact/hooks";
import { type DrawSimulation, holdingOdds, UPGRADE_POTL } from "../../../../src/modes/demmortal/engine";
import type { DemmortalCollection, DemmortalToken } from "../../../../src/modes/demmortal/sdk";
import { useGameNames } from "../../chain/brand";
import { useRead } from "../../chain/use-read";
import { countOf } from "../../lib/format";
import { href } from "../../lib/route";
import { NeedsAccount } from "../../ui/guards";
import { Page, Panel } from "../../ui/layout";
import { Empty, Loaded } from "../../ui/status";
import { CardGrid } from "./card-grid";
import { CraftDrops, CraftPieces } from "./drops";
import { demmortal } from "./game";
import { Prizes } from "./prizes";
import { cardsOf, COLLECTION } from "./reads";
import { Sale } from "./sale";
import { showChance, useSimulation } from "./use-odds";

function Chance({ tokens, simulation }: { tokens: DemmortalToken[]; simulation: DrawSimulation }) {
  const { share } = useMemo(() => {
    const live = new Set(simulation.cards.map(({ id }) => id));
    return holdingOdds(
      simulation,
      tokens.flatMap(({ id }) => (live.has(id) ? id : [])),
    );
  }, [simulation, tokens]);
  return (
    <p>
      Your chance in each draw: <b>{showChance(share)}</b>. The average card has <a href={href("odds")}>odds</a> of 1×.
    </p>
  );
}

function GridWithOdds({ tokens, collection }: { tokens: DemmortalToken[]; collection: DemmortalCollection }) {
  const task = useSimulation(collection);
  return (
    <>
      <Loaded task={task}>{(simulation) => <Chance tokens={tokens} simulation={simulation} />}</Loaded>
      <CardGrid tokens={tokens} simulation={task.value} />
    </>
  );
}

function Holdings({ address, collection }: { address: string; collection: DemmortalCollection }) {
  const { name } = useGameNames()(demmortal);
  const revealed = collection.phase === "revealed";
  return (
    <Loaded task={useRead(cardsOf(address))} step="Finding your cards">
      {(tokens) => (
        <>
          {revealed && (
            <div class="columns">
              <Prizes address={address} />
              <CraftDrops address={address} hasSmith={tokens.some(({ card }) => card?.guild === "smith")} />
            </div>
          )}
          <Panel title="Your cards" aside={<span class="note">{countOf(tokens.length, "card")}</span>}>
            {tokens.length === 0 && <Empty>This account holds no {name} card.</Empty>}
            {tokens.length > 0 &&
              (revealed ? <GridWithOdds tokens={tokens} collection={collection} /> : <CardGrid tokens={tokens} />)}
          </Panel>
          {revealed && <CraftPieces address={address} />}
        </>
      )}
    </Loaded>
  );
}

export function CardsPage() {
  return (
    <Page
      title="My cards"
      lead={`A card that is played in a draw and does not win earns one POTL, an upgrade point. For ${UPGRADE_POTL} POTL you can upgrade it to a rarer guild.`}
    >
      <Loaded task={useRead(COLLECTION)}>
        {(collection) => (
          <>
            <Sale collection={collection} />
            <NeedsAccount purpose="see your cards and prizes">
              {(address) => <Holdings address={address} collection={collection} />}
            </NeedsAccount>
          </>
        )}
      </Loaded>
    </Page>
  );
}

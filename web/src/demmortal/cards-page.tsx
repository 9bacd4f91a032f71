import { useMemo } from "preact/hooks";
import { cardOdds, type DrawSimulation, GUILDS, holdingOdds, UPGRADE_POTL } from "../../../src/engine";
import {
  canUpgrade,
  type DemmortalCollection,
  type DemmortalToken,
  readDemmortalCardsOf,
  readDemmortalCollection,
  readLottery,
} from "../../../src/sdk";
import { useReadAfterSending, useReadLive } from "../chain/session";
import { href } from "../lib/route";
import { countOf } from "../lib/format";
import { NeedsAccount } from "../ui/guards";
import { Page, Panel } from "../ui/layout";
import { Batched } from "../ui/pager";
import { Empty, Loaded } from "../ui/status";
import { DemmortalFace } from "./card";
import { CraftDrops } from "./drops";
import { Prizes } from "./prizes";
import { Sale } from "./sale";
import { showChance, showOdds, useSimulation } from "./use-odds";

const rankOf = (token: DemmortalToken) =>
  canUpgrade(token) ? GUILDS.length : GUILDS.indexOf(token.card?.guild ?? "plain");

function Tile({ token, simulation }: { token: DemmortalToken; simulation?: DrawSimulation }) {
  const { id, card, potl } = token;
  const odds = useMemo(
    () => simulation?.cards.some((live) => live.id === id) && cardOdds(simulation, id),
    [simulation, id],
  );
  return (
    <li>
      <a href={href("cards", id)}>
        <DemmortalFace {...token} />
        {card && `${potl} POTL`}
        {odds && ` · odds ${showOdds(odds)}`}
      </a>
      {canUpgrade(token) && <span class="pill good">Can upgrade</span>}
    </li>
  );
}

function Grid({ tokens, simulation }: { tokens: DemmortalToken[]; simulation?: DrawSimulation }) {
  return (
    <Batched items={tokens.toSorted((a, b) => rankOf(b) - rankOf(a))} size={24}>
      {(shown) => (
        <ul class="cards">
          {shown.map((token) => (
            <Tile key={token.id} token={token} simulation={simulation} />
          ))}
        </ul>
      )}
    </Batched>
  );
}

function GridWithOdds({ tokens, collection }: { tokens: DemmortalToken[]; collection: DemmortalCollection }) {
  const task = useSimulation(collection);
  const share = useMemo(() => {
    const live = new Set(task.value?.cards.map(({ id }) => id));
    return (
      task.value &&
      holdingOdds(
        task.value,
        tokens.map(({ id }) => id).filter((id) => live.has(id)),
      ).share
    );
  }, [task.value, tokens]);
  return (
    <>
      <Loaded task={task}>
        {() => (
          <p>
            Your chance in each draw: <b>{showChance(share ?? 0)}</b>. The average card has{" "}
            <a href={href("odds")}>odds</a> of 1×.
          </p>
        )}
      </Loaded>
      <Grid tokens={tokens} simulation={task.value} />
    </>
  );
}

function Holdings({ address, collection }: { address: string; collection: DemmortalCollection }) {
  const drawCount = useReadLive(readLottery, []).value?.drawCount;
  const news = [collection.phase, collection.changeCount, collection.pendingDraw, drawCount].join();
  const task = useReadAfterSending((chain) => readDemmortalCardsOf(chain, address), [address], news);
  const revealed = collection.phase === "revealed";
  return (
    <Loaded task={task} step="Finding your cards">
      {(tokens) => (
        <>
          {revealed && (
            <div class="columns">
              <Prizes address={address} news={news} />
              <CraftDrops
                address={address}
                smiths={tokens.filter(({ card }) => card?.guild === "smith").map(({ id }) => id)}
              />
            </div>
          )}
          <Panel title="Your cards" aside={<span class="note">{countOf(tokens.length, "card")}</span>}>
            {tokens.length === 0 && <Empty>This account holds no Demmortal card.</Empty>}
            {tokens.length > 0 &&
              (revealed ? <GridWithOdds tokens={tokens} collection={collection} /> : <Grid tokens={tokens} />)}
          </Panel>
        </>
      )}
    </Loaded>
  );
}

export function CardsPage() {
  const task = useReadLive(readDemmortalCollection, []);
  return (
    <Page
      title="My cards"
      lead={`A card that is played and does not win earns a POTL, and ${UPGRADE_POTL} POTL move it up a guild.`}
    >
      <Loaded task={task}>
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

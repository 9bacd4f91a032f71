import { useRef } from "preact/hooks";
import type { BattleRecord } from "../../../../src/modes/arena/sdk";
import type { Seat } from "../../../../src/modes/pepemon/engine";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { href, useVisitState } from "../../lib/route";
import { Panel } from "../../ui/layout";
import { Address, UserText } from "../../ui/names";
import { Pager } from "../../ui/pager";
import { Empty, Loaded } from "../../ui/status";
import { deckTitleOf } from "../pepemon/reads";
import { BattleDeadline } from "./battle-deadline";
import { BATTLES_PER_PAGE, historyOf } from "./reads";

function Side({ battle, seat }: { battle: BattleRecord; seat: Seat }) {
  const deck = useRead(deckTitleOf(battle.versionIds[seat])).value;
  return (
    <>
      <Address address={battle.players[seat]} /> {deck && <UserText text={`with ${deck.name}`} />}
    </>
  );
}

function Result({ battle: { winner, players, ratingChange, status, turns } }: { battle: BattleRecord }) {
  const address = useAddress();
  if (winner === null) return <span class="pill">{status === "refunded" ? "Refunded" : "Not settled yet"}</span>;
  const how = status === "forfeited" ? "by forfeit" : `in turn ${turns}`;
  if (address === undefined || !players.includes(address)) {
    return (
      <span>
        <Address address={players[winner]} /> won {how}
      </span>
    );
  }
  const won = players[winner] === address;
  return (
    <span class={`pill ${won ? "good" : "bad"}`}>
      {won ? "Won" : "Lost"} {how}
      {ratingChange > 0 && `, ${won ? "+" : "−"}${ratingChange}`}
    </span>
  );
}

/** One player's battles, or everyone's. */
export function History({ title, player }: { title: string; player?: string }) {
  const [pageText, setPage] = useVisitState(`page/${player}`, "0");
  const page = Number(pageText);
  const task = useRead(historyOf(player, page));
  // The pager stays while a page loads, or its button would lose the focus.
  const total = useRef(0);
  total.current = task.value?.total ?? total.current;
  const pages = Math.max(page + 1, Math.ceil(total.current / BATTLES_PER_PAGE));
  return (
    <Panel title={title} aside={<Pager page={page} pages={pages} onPage={(target) => setPage(String(target))} />}>
      <Loaded task={task}>
        {({ battles }) =>
          battles.length === 0 ? (
            <Empty>No battles yet.</Empty>
          ) : (
            <ul class="lines">
              {battles.map((battle) => (
                <li key={battle.id}>
                  <div>
                    <a href={href("battles", battle.id)}>
                      <b>Battle {battle.id}</b>
                    </a>
                    {battle.challengeId === null && " · ranked"}
                    <p class="note">
                      <Side battle={battle} seat={0} /> against <Side battle={battle} seat={1} />
                    </p>
                  </div>
                  <Result battle={battle} />
                  {player && battle.status === "committed" && <BattleDeadline battle={battle} />}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

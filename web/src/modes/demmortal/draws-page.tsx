import { useEffect, useRef, useState } from "preact/hooks";
import { type DrawRecord, readDraws } from "../../../../src/modes/demmortal/sdk";
import { useGameNames } from "../../chain/brand";
import { useRead } from "../../chain/use-read";
import { showEth } from "../../lib/format";
import { href, useVisitState } from "../../lib/route";
import { useSpoilerGuard } from "../../lib/spoilers";
import { Page, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Pager } from "../../ui/pager";
import { Empty, Loaded } from "../../ui/status";
import { DemmortalFace } from "./card";
import { CheckedDraw } from "./draw-page";
import { demmortal } from "./game";
import { Gate, Hoard } from "./gate";
import { HowADrawWorks } from "./how-it-works";
import { NextDraw } from "./next-draw";
import { cardOf, drawOf, SCHEDULE } from "./reads";

const DRAWS_PER_PAGE = 10;
const ENDINGS = { god: "A God", balance: "Level scores", limit: "Above 50" };

function Winner({ id }: { id: number }) {
  const token = useRead(cardOf(id)).value;
  return (
    <a class="winner" href={href("cards", id)}>
      {token ? <DemmortalFace {...token} /> : <span class="card" />}
      <span aria-hidden={token !== undefined}>#{id}</span>
    </a>
  );
}

function DrawRow({ draw: { id, weekly, prize, result, shares } }: { draw: DrawRecord }) {
  return (
    <tr>
      <th scope="row">
        <a href={href("draws", id)}>Draw {id}</a> {weekly && <span class="pill">Weekly</span>}
      </th>
      <td>{result ? showEth(prize) : "Void"}</td>
      <td>
        <div class="row">
          {result?.winners.map((winner) => (
            <Winner key={winner} id={winner} />
          ))}
          {result && !result.winners.includes(result.revealer) && <span class="pill bad">Theft</span>}
        </div>
      </td>
      <td class="wide-only">
        {shares.map(({ cardId, holder }) => (
          <div key={cardId}>
            <Address address={holder} />
          </div>
        ))}
      </td>
      <td class="wide-only">{result ? `${ENDINGS[result.ending]} in round ${result.rounds}` : "Its seed expired"}</td>
    </tr>
  );
}

function PastDraws({ ended }: { ended: number }) {
  const [pageText, setPage] = useVisitState("page", "0");
  const page = Number(pageText);
  const newest = ended - page * DRAWS_PER_PAGE;
  const offset = Math.max(0, newest - DRAWS_PER_PAGE);
  const draws = useRead({
    key: ["draws", newest],
    read: (chain) => readDraws(chain, { offset, limit: newest - offset }),
  });
  return (
    <Panel
      title="Past draws"
      aside={
        <Pager page={page} pages={Math.ceil(ended / DRAWS_PER_PAGE)} onPage={(target) => setPage(String(target))} />
      }
    >
      <Loaded task={draws}>
        {(found) =>
          found.length === 0 ? (
            <Empty>No draw has been played yet.</Empty>
          ) : (
            <table>
              <thead>
                <tr>
                  <th>Replay</th>
                  <th>Prize</th>
                  <th>Winner</th>
                  <th class="wide-only">Holder</th>
                  <th class="wide-only">Ending</th>
                </tr>
              </thead>
              <tbody>
                {found.toReversed().map((draw) => (
                  <DrawRow key={draw.id} draw={draw} />
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Arrival({ id }: { id: number }) {
  const { value: draw, running } = useRead(drawOf(id));
  const top = useRef<HTMLElement>(null);
  const isSettled = draw?.status === "settled";
  useSpoilerGuard(running);
  useEffect(() => top.current?.scrollIntoView({ block: "start" }), [isSettled]);
  if (!isSettled) return null;
  return (
    <section ref={top} class="stack" aria-label={`Draw ${id} has arrived`}>
      <h2>Draw {id} has arrived</h2>
      <CheckedDraw id={id} />
    </section>
  );
}

/** Plays each draw that ends while the visitor is here. */
function Arrivals({ ended, isPending }: { ended: number; isPending: boolean }) {
  const [endedAtFirst] = useState(ended);
  useSpoilerGuard(isPending);
  return ended > endedAtFirst ? <Arrival key={ended} id={ended} /> : null;
}

export function DrawsPage() {
  const task = useRead(SCHEDULE);
  const { title } = useGameNames()(demmortal);
  return (
    <Page
      title={title}
      lead="Every card takes part in every draw. Cards are played one by one until one of them reveals the treasure, and its holder wins the prize."
    >
      <Loaded task={task}>
        {(schedule) => (
          <>
            <Arrivals ended={schedule.upcoming.id - 1} isPending={schedule.pending !== null} />
            <div class="treasury">
              <section aria-label="Treasury">
                <h2>The treasury</h2>
                <p class="figure">{showEth(schedule.freeTreasury)}</p>
                <p>
                  and <b>{showEth(schedule.reserved)}</b> set aside for winners
                </p>
              </section>
              <Gate magnets={false} open>
                <Hoard />
              </Gate>
              <NextDraw schedule={schedule} />
            </div>
            <PastDraws ended={schedule.upcoming.id - 1} />
            <HowADrawWorks rules={schedule.rules} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

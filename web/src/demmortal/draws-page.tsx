import { useState } from "preact/hooks";
import { type DrawRecord, readDemmortalCard, readDraws } from "../../../src/sdk";
import { useReadLive, useReadOnce } from "../chain/session";
import { href } from "../lib/route";
import { showEth } from "../lib/format";
import { Page, Panel } from "../ui/layout";
import { Address } from "../ui/names";
import { Pager } from "../ui/pager";
import { Empty, Loaded } from "../ui/status";
import { DemmortalFace } from "./card";
import { Gate, Hoard } from "./gate";
import { HowADrawWorks } from "./how-it-works";
import { NextDraw, readSchedule } from "./next-draw";

const DRAWS_PER_PAGE = 10;
const ENDINGS = { god: "A God", balance: "Level scores", limit: "Above 50" };

function Winner({ id }: { id: number }) {
  const token = useReadOnce((chain) => readDemmortalCard(chain, id), [id]).value;
  return (
    <a class="winner" href={href("cards", id)} aria-label={`Card #${id}`}>
      {token ? <DemmortalFace {...token} /> : <span class="card" />}#{id}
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
  const [page, setPage] = useState(0);
  const newest = ended - page * DRAWS_PER_PAGE;
  const offset = Math.max(0, newest - DRAWS_PER_PAGE);
  const draws = useReadOnce((chain) => readDraws(chain, { offset, limit: newest - offset }), [newest]);
  return (
    <Panel title="Past draws" aside={<Pager page={page} pages={Math.ceil(ended / DRAWS_PER_PAGE)} onPage={setPage} />}>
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

export function DrawsPage() {
  const task = useReadLive(readSchedule, []);
  return (
    <Page
      title="Demmortal Treasure"
      lead="Every card is a ticket to every draw. The deck walks through the gate until one card reveals the treasure."
    >
      <Loaded task={task}>
        {(schedule) => (
          <>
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
            <PastDraws ended={schedule.drawCount - (schedule.pending ? 1 : 0)} />
            <HowADrawWorks rules={schedule.rules} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

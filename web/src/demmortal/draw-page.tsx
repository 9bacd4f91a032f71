import {
  type Connection,
  type DrawEvidence,
  type DrawRecord,
  readDemmortalCardsOf,
  readDraw,
  verifyDraw,
} from "../../../src/sdk";
import { useAddress, useReadLive, useReadOnce } from "../chain/session";
import { href } from "../lib/route";
import { showEth, showNumber } from "../lib/format";
import { CopyLink } from "../ui/copy-link";
import { Facts, Page, Panel } from "../ui/layout";
import { Address } from "../ui/names";
import { Empty, Loaded, Waiting } from "../ui/status";
import { Ticket } from "../ui/ticket";
import { Checked } from "../verify/verdict";
import { DrawReplay } from "./draw-replay";
import { NextDraw, readSchedule } from "./next-draw";
import { WhereWasMyCard } from "./where-was-my-card";

function ChainRecord({ draw, seed }: { draw: DrawRecord | DrawEvidence["draw"]; seed?: string }) {
  return (
    <Panel title="The chain's record">
      <Facts
        facts={{
          [draw.weekly ? "Weekly prize" : "Daily prize"]: showEth(draw.prize),
          "Announced in": `block ${showNumber(draw.commitBlock)}`,
          "Decided by": <Ticket ticket={draw.ticket} />,
        }}
      />
      <ul class="lines">
        {draw.shares.map(({ cardId, holder, amount, claimed }) => (
          <li key={cardId}>
            <p>
              <a href={href("cards", cardId)}>Card #{cardId}</a> won {showEth(amount)} for <Address address={holder} />
            </p>
            <span class="pill">{claimed ? "Claimed" : "Not claimed yet"}</span>
          </li>
        ))}
      </ul>
      {seed && (
        <p class="note">
          Seed <code>{seed}</code>
        </p>
      )}
    </Panel>
  );
}

/** An RPC can answer two reads differently, so the record beside a verdict is the one that was checked. */
function SettledDraw({ id, unchecked }: { id: number; unchecked: DrawRecord }) {
  const address = useAddress();
  const check = useReadOnce((chain) => verifyDraw(chain, id), [id]);
  const readHeld = async (chain: Connection) =>
    address ? (await readDemmortalCardsOf(chain, address)).map(({ id }) => id) : [];
  const held = useReadOnce(readHeld, [address]);
  const replay = check.value?.replay;
  const evidence = check.value?.proof.evidence;
  return (
    <>
      <Checked task={check}>{(verdict) => <DrawReplay walk={verdict.replay.walk} />}</Checked>
      <div class="columns">
        {replay && <WhereWasMyCard replay={replay} held={held.value} />}
        <ChainRecord draw={evidence?.draw ?? unchecked} seed={evidence?.seed.kept} />
      </div>
    </>
  );
}

function PendingDraw() {
  const schedule = useReadLive(readSchedule, []);
  return (
    <div class="treasury alone">
      <Loaded task={schedule}>{(found) => (found.pending ? <NextDraw schedule={found} /> : <Waiting />)}</Loaded>
    </div>
  );
}

export function DrawPage({ id }: { id: number }) {
  const task = useReadLive(
    (chain) => readDraw(chain, id),
    [id],
    ({ status }) => status !== "pending",
  );
  return (
    <Page title={`Draw ${id}`} actions={<CopyLink />}>
      <Loaded task={task}>
        {(draw) => (
          <>
            {draw.status === "settled" && <SettledDraw id={id} unchecked={draw} />}
            {draw.status === "pending" && <PendingDraw />}
            {draw.status === "void" && (
              <Empty>
                Nobody settled this draw before its seed expired. It is void, and its prize stayed in the treasury.
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

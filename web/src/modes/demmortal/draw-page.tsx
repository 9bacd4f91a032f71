import type { DrawEvidence } from "../../../../src/modes/demmortal/formats/evidence";
import { type DrawRecord, verifyDraw, verifyVoidDraw } from "../../../../src/modes/demmortal/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { showDate, showEth, showNumber } from "../../lib/format";
import { href } from "../../lib/route";
import { useSpoilerGuard } from "../../lib/spoilers";
import { CopyLink } from "../../ui/copy-link";
import { Facts, Page, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Empty, Loaded, Waiting } from "../../ui/status";
import { Ticket } from "../../ui/ticket";
import { Checked } from "../../ui/verdict";
import { DrawReplay } from "./draw-replay";
import { NextDraw } from "./next-draw";
import { cardsOf, drawOf, historyOf, SCHEDULE } from "./reads";
import { WhereWasMyCard } from "./where-was-my-card";

interface ChainRecordProps {
  draw: DrawRecord | DrawEvidence["draw"];
  seed?: string;
  /** The cards whose shares are claimed by now. */
  paid: number[];
}

function ChainRecord({ draw, seed, paid }: ChainRecordProps) {
  const history = useRead(draw.status === "pending" ? undefined : historyOf(draw.id)).value;
  const transaction = history?.endTransaction ?? history?.commitTransaction;
  return (
    <Panel title="The chain's record">
      <Facts
        facts={{
          [draw.weekly ? "Weekly prize" : "Daily prize"]: showEth(draw.prize),
          ...(history?.time && { Date: showDate(history.time) }),
          "Announced in": `block ${showNumber(draw.commitBlock)}`,
          "Decided by": <Ticket game="demmortal" ticket={draw.ticket} />,
        }}
      />
      <ul class="lines">
        {draw.shares.map(({ cardId, holder, amount }) => (
          <li key={cardId}>
            <p>
              <a href={href("cards", cardId)}>Card #{cardId}</a> won {showEth(amount)} for <Address address={holder} />
            </p>
            <span class="pill">{paid.includes(cardId) ? "Claimed" : "Not claimed yet"}</span>
          </li>
        ))}
      </ul>
      {transaction && (
        <p class="note">
          Transaction <code>{transaction}</code>
        </p>
      )}
      {seed && (
        <p class="note">
          Seed <code>{seed}</code>
        </p>
      )}
    </Panel>
  );
}

const useCheck = (id: number) => useRead({ key: ["check draw", id], read: (chain) => verifyDraw(chain, id) });

export function CheckedDraw({ id }: { id: number }) {
  const check = useCheck(id);
  return <Checked task={check}>{check.value && <DrawReplay walk={check.value.replay.walk} />}</Checked>;
}

/** An RPC can answer two reads differently, so the record beside a verdict is the one that was checked. */
function SettledDraw({ id, unchecked }: { id: number; unchecked: DrawRecord }) {
  const address = useAddress();
  const check = useCheck(id);
  const held = useRead(address ? cardsOf(address) : undefined).value;
  const paid = unchecked.shares.filter(({ claimed }) => claimed).map(({ cardId }) => cardId);
  const replay = check.value?.replay;
  const evidence = check.value?.proof.evidence;
  return (
    <>
      <CheckedDraw id={id} />
      <div class="columns">
        {replay && <WhereWasMyCard replay={replay} held={held} />}
        <ChainRecord draw={evidence?.draw ?? unchecked} seed={evidence?.seed.kept} paid={paid} />
      </div>
    </>
  );
}

function VoidDraw({ id }: { id: number }) {
  const check = useRead({ key: ["check void draw", id], read: (chain) => verifyVoidDraw(chain, id) });
  return (
    <Checked task={check}>
      <Empty>Nobody settled this draw before its seed expired. It is void, and its prize stayed in the treasury.</Empty>
    </Checked>
  );
}

function AwaitedDraw({ id }: { id: number }) {
  useSpoilerGuard(true);
  return (
    <div class="treasury alone">
      <Loaded task={useRead(SCHEDULE)}>
        {(found) => (found.upcoming.id === id ? <NextDraw schedule={found} /> : <Waiting />)}
      </Loaded>
    </div>
  );
}

export function DrawPage({ id }: { id: number }) {
  const task = useRead(drawOf(id));
  // The next draw has no record until it is announced, and can be waited for all the same.
  const isNext = useRead(!task.value && task.problem ? SCHEDULE : undefined).value?.upcoming.id === id;
  return (
    <Page title={`Draw ${id}`} actions={<CopyLink />}>
      {isNext ? (
        <AwaitedDraw id={id} />
      ) : (
        <Loaded task={task}>
          {(draw) => (
            <>
              {draw.status === "settled" && <SettledDraw id={id} unchecked={draw} />}
              {draw.status === "pending" && <AwaitedDraw id={id} />}
              {draw.status === "void" && <VoidDraw id={id} />}
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

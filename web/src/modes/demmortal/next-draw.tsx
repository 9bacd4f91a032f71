import { type Connection, lacksRelays } from "../../../../src/core/sdk";
import { commitDraw, type LotteryState, settleDraw, voidDraw } from "../../../../src/modes/demmortal/sdk";
import { seedOf } from "../../chain/seeds";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { showEth } from "../../lib/format";
import { href } from "../../lib/route";
import { Countdown } from "../../ui/countdown";
import { Deadline } from "../../ui/seed-wait";
import { SendButton } from "../../ui/send-button";
import { Ticket } from "../../ui/ticket";
import type { Schedule } from "./reads";

const VOIDED = "the draw is void and its prize stays in the treasury";

async function commit(chain: Connection): Promise<string> {
  const { id, reward } = await commitDraw(chain);
  return `Draw ${id} is announced. You earned ${showEth(reward)}.`;
}

function PendingDraw({ step, pending }: { step: LotteryState["step"]; pending: NonNullable<LotteryState["pending"]> }) {
  const { id, ticket, expectedTime } = pending;
  // The lottery knows only the seeds that are on chain, and a relay may have this one already.
  const seed = useRead(seedOf("demmortal", ticket)).value?.status;
  const isReady = step === "settle" || seed === "ready";
  const { link } = useSession().network;
  const needsKeeper = link !== undefined && lacksRelays(link.connection);
  async function settle(chain: Connection) {
    const { reward } = await settleDraw(chain, id);
    const next = { label: "Watch", href: href("draws", id), follow: true };
    return { text: `Draw ${id} is settled. You earned ${showEth(reward)}.`, next };
  }
  return (
    <>
      <p class="figure">
        {isReady ? (
          "Ready"
        ) : step === "awaitSeed" ? (
          <Countdown to={expectedTime} after="Any moment" awaited />
        ) : (
          "Overdue"
        )}
      </p>
      <p>
        Decided by <Ticket game="demmortal" ticket={ticket} />
      </p>
      <Deadline game="demmortal" ticket={ticket} cost={`If nobody settles it by then, ${VOIDED}.`} ifStopped={VOIDED} />
      {needsKeeper && !isReady && seed === "pending" && (
        <p class="note">The draw can be settled once a keeper has submitted drand's random value.</p>
      )}
      {isReady && (
        <SendButton id={`settle draw ${id}`} action={settle}>
          Settle the draw
        </SendButton>
      )}
      {step === "void" && seed === "expired" && (
        <SendButton
          id={`void draw ${id}`}
          action={(chain) => voidDraw(chain, id).then(() => `Draw ${id} is void, and its prize stays in the treasury.`)}
        >
          Void the draw
        </SendButton>
      )}
    </>
  );
}

function Outlook({ step, pending, next }: Schedule) {
  if (pending) return <PendingDraw step={step} pending={pending} />;
  if (step === "awaitReveal") {
    return (
      <p>
        Draws begin once the cards are sold and revealed. <a href={href("cards")}>See the sale</a>
      </p>
    );
  }
  if (step === "awaitFunds") return <p>The treasury is empty, so no draw can begin.</p>;
  if (step === "deckEmpty") return <p>No card is left in the deck.</p>;
  return (
    <>
      <p class="figure">{step === "commit" ? "Due now" : <Countdown to={next.dueTime} after="Due now" />}</p>
      {step === "commit" && (
        <SendButton id="announce draw" action={commit}>
          Announce the draw
        </SendButton>
      )}
    </>
  );
}

export function NextDraw({ schedule }: { schedule: Schedule }) {
  const { id, weekly, prize } = schedule.upcoming;
  return (
    <section aria-label="Next draw">
      <h2>
        {weekly ? "Weekly" : "Daily"} draw {id}
      </h2>
      <Outlook {...schedule} />
      {prize > 0n && (
        <p>
          Prize: <b>{showEth(prize)}</b>
          {!schedule.pending && " at today's treasury"}
        </p>
      )}
    </section>
  );
}

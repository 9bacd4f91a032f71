import { type Connection, readHeader } from "../../sdk";
import type { Clock } from "./clock";
import { setUpKeeper } from "./setup";
import { SearchScheduler } from "./scheduler";
import { KEEPER_DEFAULTS, labelOf, type RunOptions, callListener } from "./options";
import type { SimulatedJob } from "./search";
import { JobSender } from "./sender";
import { Standby } from "./standby";

/** The balance and the winners are checked once in this many idle intervals. */
const INTERVALS_PER_ROUND = 5;

/** Runs the keeper's loop for the deployments of one chain, until the signal aborts. */
export async function keepChain(connections: Connection[], options: RunOptions, clock: Clock): Promise<never> {
  const { signal, intervalMs = KEEPER_DEFAULTS.intervalMs } = options;
  const [chain] = connections;
  const { parts, log, sizes, announcer, stalls, reportFailure } = setUpKeeper(connections, options, clock);
  const urgentParts = parts.filter(({ pace }) => pace === "urgent");
  const sender = new JobSender(connections, urgentParts, options, stalls);
  const [scheduler, standby] = [
    new SearchScheduler(parts, sizes, intervalMs, clock),
    new Standby(intervalMs, clock.now()),
  ];
  const logStandby = () => log("standingBy", { reason: "another keeper is doing the same jobs" });
  let roundAt = -Infinity;

  /** Sends the jobs, and returns whether to poll again at once. */
  async function send(jobs: SimulatedJob[], block: number, balance: bigint): Promise<boolean> {
    if (standby.isWatching(jobs, clock.now())) return (scheduler.retrySoon(true), false);
    if (standby.holdsBack(jobs[0], block, clock.now())) return (scheduler.retrySoon(), false);
    const sentAt = clock.now();
    const performed = await sender.send(jobs, balance);
    if (standby.learn(performed, clock.now() - sentAt)) logStandby();
    const pollsAtOnce = performed.length === 0 || performed.some(({ outcome }) => outcome === "done");
    if (pollsAtOnce) scheduler.retrySoon(true);
    return pollsAtOnce;
  }

  async function step(): Promise<boolean> {
    const { balance, changed, ...polled } = await scheduler.poll(chain);
    stalls.see(polled.head);
    // A contract on Arbitrum does not see that chain's own block numbers.
    const head = changed ? await readHeader(chain, "latest") : polled.head;
    const jobs = changed ? await scheduler.look(head, changed) : [];
    if (changed) announcer.noteChange();
    if (changed && standby.see(jobs)) logStandby();
    for (const kept of connections) {
      const health = { isStalled: stalls.isStalled, isFailing: scheduler.isFailing(kept) };
      const due = scheduler.jobsDue(kept);
      callListener(() =>
        options.onLook?.({ deployment: labelOf(kept), block: head.number, balance, jobs: due, ...health }),
      );
    }
    if (clock.now() >= roundAt + INTERVALS_PER_ROUND * intervalMs) {
      roundAt = clock.now();
      await sender.warnOfLowBalance(balance);
      void announcer.announce();
    }
    return jobs.length > 0 && send(jobs, head.number, balance);
  }

  await stalls.check();
  await announcer.begin();
  for (;;) {
    const pollsAtOnce = await step().catch((thrown: unknown) => {
      reportFailure(thrown);
      stalls.see();
      return false;
    });
    await clock.pause(pollsAtOnce ? 0 : scheduler.pauseMs, signal);
  }
}

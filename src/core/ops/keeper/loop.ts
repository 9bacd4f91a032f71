import { type Connection, readHeader } from "../../sdk";
import type { Clock } from "./clock";
import { equip } from "./equipment";
import { Lookout } from "./lookout";
import { KEEPER_DEFAULTS, labelOf, type RunOptions, tell } from "./options";
import type { Rehearsed } from "./search";
import { JobSender } from "./sender";
import { Standby } from "./standby";

/** The balance and the winners are looked at once in so many idle intervals. */
const INTERVALS_PER_ROUND = 5;

/** Keeps the deployments of one chain, until the signal aborts. */
export async function keepChain(connections: Connection[], options: RunOptions, clock: Clock): Promise<never> {
  const { signal, intervalMs = KEEPER_DEFAULTS.intervalMs } = options;
  const [chain] = connections;
  const { parts, log, sizes, announcer, stalls, reportFailure } = equip(connections, options, clock);
  const urgentParts = parts.filter(({ pace }) => pace === "urgent");
  const sender = new JobSender(connections, urgentParts, options, stalls);
  const [lookout, standby] = [new Lookout(parts, sizes, intervalMs, clock), new Standby(intervalMs, clock.now())];
  const logStandby = () => log("standingBy", { reason: "another keeper is doing the same jobs" });
  let roundAt = -Infinity;

  /** Says whether to look again at once. */
  async function send(jobs: Rehearsed[], block: number, balance: bigint): Promise<boolean> {
    if (standby.isWatching(jobs, clock.now())) return (lookout.retrySoon(true), false);
    if (standby.holdsBack(jobs[0], block, clock.now())) return (lookout.retrySoon(), false);
    const sentAt = clock.now();
    const performed = await sender.send(jobs, balance);
    if (standby.learn(performed, clock.now() - sentAt)) logStandby();
    const isEager = performed.length === 0 || performed.some(({ outcome }) => outcome === "done");
    if (isEager) lookout.retrySoon(true);
    return isEager;
  }

  async function step(): Promise<boolean> {
    const { balance, changed, ...polled } = await lookout.poll(chain);
    stalls.see(polled.head);
    // A contract on Arbitrum does not see that chain's own block numbers.
    const head = changed ? await readHeader(chain, "latest") : polled.head;
    const jobs = changed ? await lookout.look(head, changed) : [];
    if (changed) announcer.noteChange();
    if (changed && standby.see(jobs)) logStandby();
    for (const kept of connections) {
      const health = { isStalled: stalls.isStalled, isFailing: lookout.isFailing(kept) };
      const due = lookout.jobsDue(kept);
      tell(() => options.onLook?.({ deployment: labelOf(kept), block: head.number, balance, jobs: due, ...health }));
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
    const isEager = await step().catch((thrown: unknown) => {
      reportFailure(thrown);
      stalls.see();
      return false;
    });
    await clock.pause(isEager ? 0 : lookout.pauseMs, signal);
  }
}

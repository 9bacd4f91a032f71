import { accountOf, type Connection, readEtherBalance, readHeader } from "../../sdk";
import { REAL_CLOCK } from "./clock";
import { setUpKeeper } from "./setup";
import { hasReached, type Head, type Moment } from "./jobs";
import { labelOf, type RunOptions, callListener } from "./options";
import type { Part } from "./parts";
import { inOrder } from "./plan";
import { search } from "./search";
import { readSeedMoment } from "./seeds";
import { JobSender } from "./sender";
import { waitForAny } from "./wait-for-block";

/** Does all that is due in the deployments of one chain. */
export async function passOnChain(connections: Connection[], options: RunOptions): Promise<void> {
  const [chain] = connections;
  const { parts, sizes, announcer, stalls, log, reportFailure } = setUpKeeper(connections, options, REAL_CLOCK);
  const sender = new JobSender(connections, [], options, stalls);
  /** The parts for which this pass has committed a seed. */
  const committed = new Set<Part>();

  /**
   * Sends jobs until none is left, and returns the balance. It always ends, since each job is tried once and only seeds
   * that existed at `head` count.
   */
  async function drain(searched: Part[], head: Head): Promise<bigint> {
    const tried = new Map(connections.map((connection) => [connection, new Set<string>()]));
    const triedCount = () => [...tried.values()].reduce((count, keys) => count + keys.size, 0);
    // With short periods, the next draw would be due before each wait for a seed ends.
    const mayNotCommit = new Set(committed);
    let [balance, before] = [0n, -1];
    while (triedCount() > before) {
      options.signal?.throwIfAborted();
      before = triedCount();
      const found = await Promise.all(searched.map((part) => search(part, head, sizes, tried.get(part.kept))));
      const jobs = inOrder(found.flat()).filter(({ part, commitsSeed }) => !(commitsSeed && mayNotCommit.has(part)));
      balance = await readEtherBalance(chain, await accountOf(chain));
      for (const kept of connections) {
        const due = jobs.filter(({ part }) => part.kept === kept).length;
        const look = { deployment: labelOf(kept), block: head.number, balance, jobs: due, isStalled: stalls.isStalled };
        callListener(() => options.onLook?.(look));
      }
      if (jobs.length === 0) continue;
      const performed = await sender.send(jobs, balance);
      for (const { job, outcome } of performed) {
        tried.get(job.part.kept)?.add(job.key);
        if (job.commitsSeed && outcome === "done") committed.add(job.part);
      }
      // A wait that was cut short leaves its jobs for another try.
      if (performed.length === 0) before = -1;
    }
    return balance;
  }

  /** When each seed that this pass committed to will exist, leaving out those that existed at `head`. */
  async function readAwaited(head: Head): Promise<Moment[]> {
    const moments = [];
    for (const { find, connection } of committed) {
      const { tickets } = await find({ connection, head, log }, sizes);
      for (const ticket of tickets) moments.push(await readSeedMoment(connection, ticket));
    }
    return moments.filter((moment) => !hasReached(head, moment));
  }

  async function waitForSeeds(drainedAt: Head): Promise<void> {
    const urgentParts = parts.filter(({ pace }) => pace === "urgent");
    // Each part commits once. The spare turns are for a commitment that a reorg has moved.
    for (let turn = 0, head: Head | undefined = drainedAt; turn < 2 * urgentParts.length; turn++) {
      const awaited = await readAwaited(head);
      if (awaited.length === 0) return;
      head = await waitForAny(chain, awaited, stalls, log, options);
      if (head === undefined) return;
      await drain(urgentParts, head);
    }
  }

  try {
    await stalls.check();
    const head = await readHeader(chain, "latest");
    await announcer.begin();
    await sender.warnOfLowBalance(await drain(parts, head));
    if (options.waitsForSeeds) await waitForSeeds(head);
    await announcer.announce();
  } catch (thrown) {
    reportFailure(thrown);
  }
}

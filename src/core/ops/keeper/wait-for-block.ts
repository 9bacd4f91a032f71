import { type Connection, pause, readHeader } from "../../sdk";
import { hasReached, type Head, type Moment, type Pass } from "./jobs";
import { BUSY_INTERVAL_MS, type KeeperOptions } from "./options";
import { isLocalChain, STALLED_AFTER_SECONDS, type StallWatch } from "./stall";

const MAX_LOCAL_TIMEOUT_SECONDS = 30;

/** How long a local chain can go without a block if it mines by itself, judged by its last few blocks. */
async function readLocalTimeout(chain: Connection, head: Head): Promise<number> {
  const [parent, grandparent] = await Promise.all([1, 2].map((back) => readHeader(chain, head.number - back)));
  // One of the two gaps may be a jump of its clock.
  const gap = Math.min(head.timestamp - parent.timestamp, parent.timestamp - grandparent.timestamp);
  return Math.min(2 * gap + 2, MAX_LOCAL_TIMEOUT_SECONDS);
}

/** Waits until the chain reaches one of the moments, and returns its head. Returns undefined if blocks stop coming. */
export async function waitForAny(
  chain: Connection,
  moments: Moment[],
  stalls: StallWatch,
  log: Pass["log"],
  { pollingMs = BUSY_INTERVAL_MS, signal }: KeeperOptions,
): Promise<Head | undefined> {
  let [head, movedAt] = [await readHeader(chain, "latest"), performance.now()];
  const isLocal = await isLocalChain(chain);
  const timeoutSeconds = isLocal ? await readLocalTimeout(chain, head) : STALLED_AFTER_SECONDS;
  while (!moments.some((moment) => hasReached(head, moment))) {
    if (performance.now() - movedAt > timeoutSeconds * 1000) {
      const reason = `no block has come for ${timeoutSeconds} s, so a seed is left to the next run`;
      return void (isLocal || log("stalled", { reason }));
    }
    await pause(pollingMs, signal);
    // An outage is waited out like a missing block.
    const next = await readHeader(chain, "latest").catch(() => undefined);
    stalls.see(next);
    if (next !== undefined && next.number > head.number) [head, movedAt] = [next, performance.now()];
  }
  return head;
}

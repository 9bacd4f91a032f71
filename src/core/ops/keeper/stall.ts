// A node that has stopped syncing still answers every request. Only the age of its newest block shows the problem.
import { LOCAL_CHAIN_ID } from "../../formats/chain";
import { avoidLaggingUrls, type Connection, readHeader, showTime } from "../../sdk";
import type { Clock } from "./clock";
import type { Head, Pass } from "./jobs";

/** Fifteen missed slots of Ethereum in a row. */
export const STALLED_AFTER_SECONDS = 180;
/** The chain ids of Hardhat and Anvil, and of geth's development mode. */
const LOCAL_CHAIN_IDS = [LOCAL_CHAIN_ID, 1337];
const CHECK_EVERY_MS = 600_000;
/** After this long without a new block, the keeper checks the other RPC URLs. */
const SUSPECT_AFTER_MS = 30_000;

const hasLocalId = ({ deployment }: Connection) => LOCAL_CHAIN_IDS.includes(deployment.chainId);

/**
 * Whether this is a development chain, which may mine on demand and have any clock. Only Hardhat and Anvil answer the
 * method below.
 */
export async function isLocalChain(connection: Connection): Promise<boolean> {
  if (hasLocalId(connection)) return true;
  return typeof (await connection.provider.send("hardhat_getAutomine", []).catch(() => undefined)) === "boolean";
}

/** Describes a stall, if the RPC's newest block is too old or has not changed for too long (`stillSeconds`). */
export async function findStall(connection: Connection, head: Head, stillSeconds = 0): Promise<string | undefined> {
  const isOld = Date.now() / 1000 - head.timestamp > STALLED_AFTER_SECONDS;
  if ((!isOld && stillSeconds <= STALLED_AFTER_SECONDS) || (await isLocalChain(connection))) return undefined;
  const causes = `its node or the chain has stalled${isOld ? ", or this machine's clock is wrong" : ""}`;
  return `the RPC's newest block is still ${head.number}, of ${showTime(head.timestamp)}: ${causes}`;
}

/** Moves a keeper to the URL with the newest block, and raises the alarm if even that one is too old. */
export class StallWatch {
  isStalled = false;
  private newest: { timestamp: number; seenAt: number };
  private checkedAt = -Infinity;
  private isChecking = false;

  constructor(
    private readonly chain: Connection,
    private readonly log: Pass["log"],
    private readonly clock: Clock,
  ) {
    this.newest = { timestamp: 0, seenAt: clock.now() };
  }

  private get stillMs(): number {
    return this.clock.now() - this.newest.seenAt;
  }

  /**
   * Call this with each head that the keeper reads, or with none if the read failed. It starts a check when one is due.
   */
  see(head?: Head): void {
    if (head && head.timestamp > this.newest.timestamp)
      this.newest = { timestamp: head.timestamp, seenAt: this.clock.now() };
    const isSuspect = this.isStalled || this.stillMs >= SUSPECT_AFTER_MS;
    const gapMs = isSuspect ? Math.max(SUSPECT_AFTER_MS, this.stillMs / 4) : Infinity;
    if (!this.isChecking && this.clock.now() >= this.checkedAt + Math.min(gapMs, CHECK_EVERY_MS)) void this.check();
  }

  async check(): Promise<void> {
    [this.isChecking, this.checkedAt] = [true, this.clock.now()];
    for (const reason of await avoidLaggingUrls(this.chain.provider)) this.log("rpcBehind", { reason });
    // The keeper's own requests report an RPC that fails.
    const head = hasLocalId(this.chain) ? undefined : await readHeader(this.chain, "latest").catch(() => undefined);
    if (head !== undefined) {
      this.see(head);
      const reason = await findStall(this.chain, head, this.stillMs / 1000);
      this.isStalled = reason !== undefined;
      if (reason !== undefined) this.log("stalled", { reason });
    }
    this.isChecking = false;
  }
}

import { parseEther } from "ethers";
import { BATCH_SIZES } from "../../../registry/ops";
import { InputError } from "../../engine";
import type { Connection, SendingOptions } from "../../sdk";
import type { BatchSizes, Pass } from "./jobs";
import { EVENT_LEVELS, type KeeperEvent } from "./log";
import type { KeeperState } from "./state";

/** What a keeper saw of one deployment in one block. */
export interface KeeperLook {
  /** The deployment's label: its network, and the start of its source of chance's address. */
  deployment: string;
  block: number;
  /** The keeper's balance, in wei. */
  balance: bigint;
  /** How many jobs could be done, up to what one block holds of each part. */
  jobs: number;
  /** Whether the newest block that any RPC URL has is too old. */
  isStalled?: boolean;
  /** Whether a job or a search has failed, and waits to be tried again. */
  isFailing?: boolean;
}

/** A keeper's limits, and where its log goes. */
export interface KeeperOptions extends SendingOptions, Partial<BatchSizes> {
  /** The balance, in wei, below which it warns. */
  lowBalance?: bigint;
  /** The most wei an hour to spend on jobs that pay nothing. Draws, the reveal and seeds do not count towards it. */
  unpaidBudget?: bigint;
  /** Whether to log each new result once it is confirmed, which takes more requests. */
  announcesWinners?: boolean;
  /** `deployment` is as in `KeeperLook`. */
  onEvent?: (event: KeeperEvent, deployment: string) => void;
  onLook?: (look: KeeperLook) => void;
}

/** The options of a keeper that goes on until its signal comes. */
export interface KeeperLoopOptions extends KeeperOptions {
  /** The pause between two polls while nothing is due. While work is under way or about to fall due, it is a second at most. */
  intervalMs?: number;
}

/** What the command adds to the public options. */
export interface RunOptions extends KeeperLoopOptions {
  /** What earlier runs have announced. */
  state?: KeeperState;
  /** Whether a single pass waits for the seed of a draw or reveal that it committed, and then plays it. */
  waitsForSeeds?: boolean;
}

export const BUSY_INTERVAL_MS = 1000;

export const KEEPER_DEFAULTS = {
  ...BATCH_SIZES,
  lowBalance: parseEther("0.02"),
  unpaidBudget: parseEther("0.002"),
  intervalMs: 6000,
};

export function batchSizesOf({
  revealBatch = KEEPER_DEFAULTS.revealBatch,
  packBatch = KEEPER_DEFAULTS.packBatch,
}: KeeperOptions): BatchSizes {
  for (const [name, size] of Object.entries({ revealBatch, packBatch })) {
    if (!Number.isInteger(size) || size < 1) throw new InputError(`${name} must be a whole number from 1, not ${size}`);
  }
  return { revealBatch, packBatch };
}

export const labelOf = ({ deployment }: Connection) =>
  `${deployment.network}:${deployment.entropy.address.slice(0, 10)}`;

/** Calls a listener. One that throws, such as a log on a full disk, must not stop the games. */
export function callListener(listener: () => void): void {
  try {
    listener();
  } catch {
    // There is nowhere left to report it.
  }
}

export function loggerOf(connection: Connection, { onEvent }: KeeperOptions): Pass["log"] {
  return (event, fields) =>
    callListener(() => onEvent?.({ level: EVENT_LEVELS[event], event, ...fields }, labelOf(connection)));
}

import { parseEther } from "ethers";
import { BATCH_SIZES } from "../../../registry/ops";
import { InputError } from "../../engine";
import type { Connection, SendingOptions } from "../../sdk";
import type { BatchSizes, Pass } from "./jobs";
import { EVENT_LEVELS, type KeeperEvent } from "./log";

/** What a keeper saw of one deployment in one block. */
export interface KeeperLook {
  /** Its network, and the start of an address that is its own. */
  deployment: string;
  block: number;
  /** The keeper's, in wei. */
  balance: bigint;
  /** How many jobs could be done, up to what one block holds of each part. */
  jobs: number;
}

/** A keeper's limits, and where its log goes. */
export interface KeeperOptions extends SendingOptions, Partial<BatchSizes> {
  /** The balance, in wei, below which it warns. */
  lowBalance?: bigint;
  /** The wei an hour for jobs that pay nothing. Draws, the reveal and seeds are outside it. */
  unpaidBudget?: bigint;
  /** Whether to look for results and log each new one, which takes more requests. */
  announcesWinners?: boolean;
  /** `deployment` is as in `KeeperLook`. */
  onEvent?: (event: KeeperEvent, deployment: string) => void;
  onLook?: (look: KeeperLook) => void;
}

/** The options of a keeper that goes on until its signal comes. */
export interface KeeperLoopOptions extends KeeperOptions {
  /** The pause between two looks for a new block. */
  intervalMs?: number;
}

export const KEEPER_DEFAULTS = {
  ...BATCH_SIZES,
  lowBalance: parseEther("0.02"),
  unpaidBudget: parseEther("0.002"),
  intervalMs: 1000,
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

export function loggerOf(connection: Connection, { onEvent }: KeeperOptions): Pass["log"] {
  return (event, fields) => onEvent?.({ level: EVENT_LEVELS[event], event, ...fields }, labelOf(connection));
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { repeatUntil } from "./search";

/** Node's arguments for running `fairdeck` from its source. */
export const FAIRDECK_MAIN = ["-r", "ts-node/register/transpile-only", "src/cli/main.ts"];

export interface Running {
  pid?: number;
  /** All that it has printed so far, on either stream. */
  output(): string;
  /** Its exit code, or the signal that ended it. */
  ended: Promise<number | string>;
  kill(signal: NodeJS.Signals): Promise<number | string>;
}

/** Linux's file to which every write fails, as on a full disk. */
export const FULL_DISK = "/dev/full";

/** Runs Node with this environment and no other. With `log`, its stdout goes to that file. */
export function startNode(args: string[], env: Record<string, string>, log?: string): Running {
  const stdout = log === undefined ? "pipe" : openSync(log, "w");
  const child = spawn(process.execPath, args, { env, stdio: ["pipe", stdout, "pipe"] });
  if (stdout !== "pipe") closeSync(stdout);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => (output += chunk));
  const ended = once(child, "close").then(([code, signal]) => code ?? signal);
  return { pid: child.pid, output: () => output, ended, kill: (signal) => (child.kill(signal), ended) };
}

/** Runs `fairdeck` as a process of its own, which can be killed. */
export function startFairdeck(args: string[], env: Record<string, string>): Running {
  return startNode([...FAIRDECK_MAIN, ...args], env);
}

/** Waits for another process, and gives up after ten minutes. */
export function until(condition: () => Promise<boolean> | boolean): Promise<void> {
  return repeatUntil("another process", condition, () => sleep(200), 3000);
}

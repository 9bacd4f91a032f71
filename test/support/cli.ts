import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Readable, Writable } from "node:stream";
import type { Cli } from "../../src/core/cli/command";
import { runCli } from "../../src/cli/run";

export interface CliRun {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export interface CliSetup {
  env?: Record<string, string>;
  /** What the user types. */
  stdin?: string;
  /** Whether the user is at a terminal, rather than a script. */
  isTTY?: boolean;
  /** Registers other commands than the real ones. */
  register?: (cli: Cli) => void;
  /** Another release's command. */
  run?: typeof runCli;
  /** For a deployment with mocks or the tests' drand key: a command that pays gets `--pay-unverified`. */
  isUnverified?: boolean;
}

const PAYING =
  /^(lottery (mint|donate)|league (play|fund)|battle (challenge|accept)|tournament (create|duel|enter)|shop (buy|scrap|craft)|deck complete|market (buy|sell|swap (offer|accept))|farm stake)( |$)/;

/** Runs `fairdeck` in this process. */
export async function fairdeck(args: string[], setup: CliSetup = {}): Promise<CliRun> {
  const { env = {}, stdin = "", isTTY, register, run = runCli, isUnverified } = setup;
  const output = { stdout: "", stderr: "" };
  const sink = (name: keyof typeof output) =>
    new Writable({
      write(chunk, _, done) {
        output[name] += String(chunk);
        done();
      },
    });
  const exitCode = await run(
    isUnverified && PAYING.test(args.join(" ")) ? [...args, "--pay-unverified"] : args,
    { env, stdin: Object.assign(Readable.from([stdin]), { isTTY }), stdout: sink("stdout"), stderr: sink("stderr") },
    register,
  );
  return { exitCode, ...output };
}

const scratch = mkdtempSync(path.join(tmpdir(), "fairdeck-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new, empty folder that is removed when the tests end. */
export function scratchFolder(): string {
  return mkdtempSync(path.join(scratch, "case-"));
}

/** Writes text or bytes as they are, and anything else as JSON. */
export function scratchFile(name: string, content: unknown): string {
  const file = path.join(scratchFolder(), name);
  writeFileSync(file, typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content));
  return file;
}

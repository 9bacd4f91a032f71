// Follows a guide as its reader would: in an empty folder, in one terminal, on a local chain.
import { expect } from "chai";
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Readable, Writable } from "node:stream";
import { promisify } from "node:util";
import { runCli } from "../../src/cli/run";
import { IEntropy__factory } from "../../src/core/sdk/generated";
import { scratchFolder } from "../support/cli";
import { ROOT } from "../support/root";
import { openStage, type Stage } from "../support/stage";
import { linesOf, type Step, stepsOf } from "./steps";

const GENESIS = Date.parse("2027-02-20T12:00Z") / 1000;
const UNITS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const CLEAR_LINE = "\r\u001b[K";
const [CUT, VARIES] = ["…", /#.*\bvar(y|ies)\b/];
/** These wait for a seed, which on this chain comes only if someone mines. */
const WAITS = /--(wait|settle|open)\b|^node /;
const SEED_STATUS = IEntropy__factory.createInterface().getFunction("status").selector;
const BLOCKS_TO_A_SEED = 3;

const expanded = (text: string) =>
  text.replace(/\$\(cat (\S+)\)/, (_, file: string) => readFileSync(file, "utf8").trim());
const wordsOf = (line: string) =>
  Array.from(line.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => (quoted === undefined ? word : expanded(quoted)));
/** Addresses, amounts and times differ from run to run. All else that a guide shows must be so. */
const masked = (lines: string[]) =>
  lines.map((line) =>
    line
      .replace(/\((now|in [\d,]+ \w+|[\d,]+ \w+ ago)\)/g, "(when)")
      .replace(/0x[0-9a-f…]+|[0-9a-f]{8}…|[\d.,]*\d/gi, "0")
      .replace(/ +/g, " ")
      .trim(),
  );

function merged(base: unknown, changes: unknown): unknown {
  if (typeof changes !== "object" || changes === null || Array.isArray(changes)) return changes ?? undefined;
  const before = (base ?? {}) as Record<string, unknown>;
  const fields = Object.entries(changes).map(([name, value]) => [name, merged(before[name], value)]);
  return { ...before, ...Object.fromEntries(fields) };
}

export class Reader {
  /** What each command printed, by its line without any comment. */
  readonly printed = new Map<string, string>();
  private account = 0;
  private readonly home = process.cwd();

  private constructor(readonly stage: Stage) {
    process.chdir(scratchFolder());
    mkdirSync("node_modules");
    symlinkSync(ROOT, "node_modules/fairdeck");
    symlinkSync(path.join(ROOT, "node_modules/ethers"), "node_modules/ethers");
  }

  static async begin(): Promise<Reader> {
    return new Reader(await openStage(undefined, { genesisTime: GENESIS }));
  }

  end(): Promise<void> {
    process.chdir(this.home);
    return this.stage.close();
  }

  /** Runs `fairdeck` on a terminal whose user answers every question with "y", and gives what stays on the screen. */
  private async fairdeck(args: string[], redirect?: string): Promise<string> {
    let [screen, stdout] = ["", ""];
    const sink = (write: (text: string) => void) =>
      Object.assign(new Writable({ write: (chunk, _, done) => (write(String(chunk)), done()) }), {
        isTTY: true,
        columns: 200,
      });
    const stdin = new Readable({ read: () => undefined });
    const show = (text: string) => {
      screen += text.replace(/\[y\/N\] $/, "$&y");
      if (text.endsWith("[y/N] ")) setImmediate(() => stdin.push("y\n"));
    };
    const env = { ...this.stage.env(this.account), FAIRDECK_KEYSTORE_PASSWORD: "a long password" };
    const output = sink(redirect ? (text) => (stdout += text) : show);
    const exitCode = await runCli(args, { env, stdin, stdout: output, stderr: sink(show) });
    const lines = screen.split("\n").map((line) => line.split(CLEAR_LINE).at(-1));
    expect(exitCode, `fairdeck ${args.join(" ")}\n${lines.join("\n")}`).to.equal(0);
    if (redirect) writeFileSync(redirect, stdout);
    return lines.slice(0, -1).join("\n");
  }

  private async execute([name, ...args]: string[]): Promise<string> {
    const { stage } = this;
    if (name === "fairdeck")
      return args.at(-2) === ">" ? this.fairdeck(args.slice(0, -2), args.at(-1)) : this.fairdeck(args);
    if (name === "cat") return readFileSync(args[0], "utf8").replace(/^\uFEFF/, "");
    if (name === "node") {
      return (await promisify(execFile)(process.execPath, args, { env: stage.env(this.account) })).stdout;
    }
    if (name === "npx") {
      // Mocha gives the time of each slow test, and of the whole run.
      return (await promisify(execFile)(name, args, { cwd: ROOT })).stdout.replace(/ \(\d+(ms|s|m)\)$/gm, "").trim();
    }
    if (name === "as") this.account = Number(args[0]);
    else if (name === "mine") await stage.mine(Number(args[0]));
    else if (name === "wait") await stage.wait(parseInt(args[0]) * UNITS[args[0].slice(-1)]);
    else if (name === "at") await stage.node.send("evm_mine", [Date.parse(args[0]) / 1000]);
    // The chain and the account are the test's.
    else if (name !== "export") throw new Error(`a guide cannot run "${name}"`);
    return "";
  }

  /** Runs one line of a guide, and gives its output. */
  async run(line: string): Promise<string> {
    const command = line.replace(/\s+#.*/, "");
    // Blocks on a timer would run ahead of a slow machine, so they come only when a command asks for its seed.
    this.stage.rpc.trouble = async (method, [call]) => {
      const asksForSeed = method === "eth_call" && (call as { data?: string }).data?.startsWith(SEED_STATUS);
      if (asksForSeed && WAITS.test(command)) await this.stage.mine(BLOCKS_TO_A_SEED);
      return undefined;
    };
    const output = await this.execute(wordsOf(command));
    this.printed.set(command, output);
    return output;
  }

  private async take(step: Step): Promise<string[] | undefined> {
    if (step.kind !== "command") {
      mkdirSync(path.dirname(step.name), { recursive: true });
      const before = () => JSON.parse(readFileSync(step.name, "utf8")) as unknown;
      writeFileSync(
        step.name,
        step.kind === "file" ? step.text : JSON.stringify(merged(before(), JSON.parse(step.text)), null, 2),
      );
      return undefined;
    }
    // A hash is too long to read, and a key must not look like one that could be used.
    const lines = linesOf((await this.run(step.line)).replace(/([0-9a-f]{8})[0-9a-f]{56}/g, "$1…"));
    const cut = step.shown?.indexOf(CUT) ?? -1;
    const after = (step.shown?.length ?? 0) - cut - 1;
    return cut < 0 || lines.length <= cut + after
      ? lines
      : [...lines.slice(0, cut), CUT, ...lines.slice(lines.length - after)];
  }

  /**
   * Does all that a guide says, and fails if a command does or if it prints something else than the guide shows. With
   * UPDATE_SNAPSHOTS=true it writes the output into the guide instead.
   * @param after Called with each command, once it has run.
   */
  async follow(name: string, after?: (line: string) => Promise<void> | undefined): Promise<void> {
    const file = path.join(ROOT, "docs/guides", name);
    const guide = readFileSync(file, "utf8");
    let [updated, copied] = ["", 0];
    for (const step of stepsOf(guide)) {
      const lines = await this.take(step);
      if (step.kind !== "command") continue;
      await after?.(step.line.replace(/\s+#.*/, ""));
      if (!step.at || !lines) continue;
      [updated, copied] = [
        updated + guide.slice(copied, step.at[0]) + lines.map((line) => `${line}\n`).join(""),
        step.at[1],
      ];
      if (process.env.UPDATE_SNAPSHOTS === "true" || VARIES.test(step.line)) continue;
      expect(masked(lines), `the output of "${step.line}" in ${name}`).to.deep.equal(masked(step.shown ?? []));
    }
    if (process.env.UPDATE_SNAPSHOTS === "true") writeFileSync(file, updated + guide.slice(copied));
  }
}

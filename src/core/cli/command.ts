import { Argument, type Command, Option } from "commander";
import { z } from "zod";
import { toJson, validate } from "../formats";
import { respell } from "../formats/respell";
import { showWaiting, type TransactionListeners, type WaitingPayment } from "../sdk";
import { type Context, createContext, SHARED_OPTIONS, type SharedInput } from "./context";
import { draftCommand } from "./drafting";
import type { Host, Terminal } from "./terminal";

/** A command's output, as JSON and as text. */
export interface Report {
  json: object;
  /** One entry for each line. A line break inside an entry is printed as an escape. */
  lines: string[];
  /** 1 when a check found a difference. Failures are thrown instead, and exit with 2. */
  exitCode?: 0 | 1;
}

/** Each field's schema parses its text, and its description is its help. */
type Fields = Record<string, z.ZodType>;
type Parsed<F extends Fields> = { [Name in keyof F]: z.output<F[Name]> };
type Use = keyof typeof SHARED_OPTIONS;

export const READS: Use[] = ["deployment", "rpc"];
/** For a command that sends, or that reads about the user's own account by default. */
export const SENDS: Use[] = [...READS, "account"];
/** For a command that pays ether or tokens to a game. */
export const PAYS: Use[] = [...SENDS, "payment"];
/** For a command that shows a price, and asks before it pays. */
export const ASKS_TO_PAY: Use[] = [...PAYS, "question"];
/** For a command that only an owner can send, who may be a multisig. */
export const OWNS: Use[] = [...SENDS, "owner"];
/** For a command that may release a game whose seed has expired. */
export const SETTLES: Use[] = [...SENDS, "release"];
export const VERIFIES: Use[] = [...READS, "creation"];

export interface CommandSpec<Args extends Fields, Options extends Fields> {
  /** Left out for a command of one word, whose summary is in the menu. */
  summary?: string;
  /** The positional arguments, in order. An optional schema makes an optional argument, and an array takes the rest. */
  args?: Args;
  /** `maxFee` becomes `--max-fee`. Use `flag` for one without a value. */
  options?: Options;
  uses?: Use[];
  /** The commands to suggest when this one meets an expired seed, and cannot release the game or must not be rerun. */
  releasedBy?: string[];
  /** Returns nothing if it has printed as it went. */
  run(input: Parsed<Args> & Parsed<Options>, context: Context): Promise<Report | undefined> | Report;
}

export interface Cli {
  /** Adds a command that only holds others, such as "lottery drop". */
  group(path: string, summary: string): void;
  /** Adds a command by its whole path, such as "lottery walk". */
  command<Args extends Fields = Record<never, never>, Options extends Fields = Record<never, never>>(
    path: string,
    spec: CommandSpec<Args, Options>,
  ): void;
}

export const flag = (help: string) => z.boolean().default(false).describe(help);

const kebabCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const isOptional = (schema: z.ZodType) => schema.safeParse(undefined).success;

function innerOf(schema: z.ZodType): z.ZodType {
  return "innerType" in schema.def ? innerOf(schema.def.innerType as z.ZodType) : schema;
}

function helpOf(schema: z.ZodType): string {
  const inner = innerOf(schema);
  const fallback: unknown = schema.safeParse(undefined).data;
  const notes = [
    ...(inner instanceof z.ZodEnum ? [inner.options.join(" or ")] : []),
    ...(typeof fallback === "string" || typeof fallback === "number" ? [`default: ${fallback}`] : []),
  ];
  return `${schema.description ?? inner.description ?? ""}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}

function toArgument(name: string, schema: z.ZodType): Argument {
  const shown = kebabCase(name) + (innerOf(schema) instanceof z.ZodArray ? "..." : "");
  return new Argument(isOptional(schema) ? `[${shown}]` : `<${shown}>`, helpOf(schema));
}

function toOption(name: string, schema: z.ZodType): Option {
  const inner = innerOf(schema);
  const value = inner instanceof z.ZodBoolean ? "" : inner instanceof z.ZodArray ? " <value...>" : " <value>";
  return new Option(`--${kebabCase(name)}${value}`, helpOf(schema));
}

export interface Listener {
  onExit(code: number): void;
  onMined?: TransactionListeners["onMined"];
}

/** Builds commands on `program`. */
export function createCli(program: Command, env: Host["env"], terminal: Terminal, listener: Listener): Cli {
  const find = (words: string[]) =>
    words.reduce((parent, word) => {
      const child = parent.commands.find((command) => command.name() === word);
      if (child === undefined) throw new Error(`there is no command "${words.join(" ")}" to add to`);
      return child;
    }, program);

  function add(path: string, summary: string): Command {
    const words = path.split(" ");
    return find(words.slice(0, -1))
      .command(words[words.length - 1])
      .description(summary);
  }

  return {
    group: (path, summary) => void add(path, summary),
    command(path, spec) {
      const command = spec.summary === undefined ? find(path.split(" ")) : add(path, spec.summary);
      const args = Object.entries<z.ZodType>(spec.args ?? {});
      const shared = (spec.uses ?? []).flatMap((use) => Object.entries<z.ZodType>(SHARED_OPTIONS[use]));
      const options = [...Object.entries<z.ZodType>(spec.options ?? {}), ...shared];
      options.push(["json", flag("print JSON instead of text")]);
      for (const [name, schema] of args) command.addArgument(toArgument(name, schema));
      for (const [name, schema] of options) command.addOption(toOption(name, schema));

      command.action(async () => {
        const input: unknown = Object.fromEntries([
          ...args.map(([name, schema], i) => [name, parseField(schema, command.processedArgs[i], kebabCase(name))]),
          ...options.map(([name, schema]) => [name, parseField(schema, command.opts()[name], `--${kebabCase(name)}`)]),
        ]);
        const waiting: WaitingPayment[] = [];
        const context = createContext(
          env,
          terminal,
          { ...(input as SharedInput), releasedBy: spec.releasedBy },
          (step, sent) => {
            waiting.push(...(sent.waiting ?? []));
            listener.onMined?.(step, sent);
          },
        );
        const run = (within: Context) => spec.run(input as Parameters<typeof spec.run>[0], within);
        const { safe, batch } = spec.uses?.includes("owner") ? (input as SharedInput) : ({} as SharedInput);
        const report: Report | undefined = await ((safe ?? batch)
          ? draftCommand(path, input as SharedInput, context, run)
          : run(context));
        if (report === undefined) return;
        const claim = `That account claims it with \`fairdeck ${path.split(" ")[0]} claim\`.`;
        const lines = [...report.lines, ...waiting.map((payment) => `${showWaiting(payment)} ${claim}`)];
        for (const line of context.json ? toJson(report.json).split("\n") : lines) terminal.print(line);
        listener.onExit(report.exitCode ?? 0);
      });
    },
  };
}

/** Accepts an enum's value in any letter case, and with spaces or hyphens: "Beast Rider" is `beastRider`. */
function asSpelled(schema: z.ZodType, value: unknown): unknown {
  const inner = innerOf(schema);
  return inner instanceof z.ZodEnum ? respell(inner, value) : value;
}

function parseField(schema: z.ZodType, typed: unknown, shownName: string): unknown {
  const value = asSpelled(schema, typed);
  return validate(z.object({ [shownName]: schema }), { [shownName]: value }, shownName)[shownName];
}

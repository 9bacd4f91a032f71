import { CommanderError } from "commander";
import type { Commands } from "../core/cli/mode";
import type { Host } from "../core/cli/terminal";
import { createProgram, entriesUnder, load, loadCommands } from "./program";
import type * as Sessions from "./session";

export const EXIT_FAILURE = 2;

/** The help needs no session, and so none of the libraries that a session loads. */
export const sessionOf = (args: string[], host: Host) => load<typeof Sessions>("cli/session").openSession(args, host);

/** Runs one command line, and gives its exit code: 0 done or matched, 1 differs, 2 failed or cannot be checked. */
export async function runCli(typed: string[], host: Host, register?: Commands["register"]): Promise<number> {
  // A script that was saved on Windows ends each line's last argument with a carriage return.
  const args = typed.map((arg) => arg.replace(/\r$/, ""));
  const word = args.find((arg) => arg !== "help" && !arg.startsWith("-")) ?? "";
  const registers = register ? [register] : entriesUnder(word).map((entry) => loadCommands(entry).register);
  const program = createProgram(host);
  const session = registers.length > 0 ? sessionOf(args, host) : undefined;
  let exitCode = 0;
  if (session) for (const add of registers) add(session.cliOn(program, (code) => (exitCode = code)));

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
    const isHelp = thrown instanceof CommanderError && thrown.code === "commander.help";
    if (!isHelp) (session ?? sessionOf(args, host)).reportFailure(thrown);
    return EXIT_FAILURE;
  }
}

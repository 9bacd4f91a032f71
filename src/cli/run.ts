import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { InputError } from "../engine";
import { toJson } from "../formats";
import { explainError, urlSecrets } from "../sdk";
import { type Cli, createCli } from "./command";
import { registerCommands } from "./commands";
import { createTerminal, type Host, type Terminal } from "./terminal";

const EXIT_FAILURE = 2;

function usageError({ message }: CommanderError): InputError {
  // The value of an unknown option may be a key.
  const text = message.replace(/^error: /, "").replace(/'(--[\w-]+)=.*'/s, "'$1'");
  return new InputError(text.replaceAll("\n", " "));
}

/** A key or an RPC URL that was typed in the wrong place must not come back in the complaint about it. */
function secretsIn(text: string): string[] {
  const url = /https?:\/\/.*/i.exec(text)?.[0] ?? "";
  return [...(text.match(/[0-9a-f]{64,}/gi) ?? []), ...urlSecrets(url)];
}

function secretsOf(env: Host["env"]): string[] {
  const key = (env.FAIRDECK_PRIVATE_KEY ?? "").trim().replace(/^0x/i, "");
  return [...(key.length >= 32 ? [key] : []), ...urlSecrets(env.FAIRDECK_RPC_URL ?? "")];
}

/** Says why a command failed, and gives its exit code. */
export function reportFailure(thrown: unknown, args: string[], env: Host["env"], terminal: Terminal): number {
  const typed = [...args, env.FAIRDECK_KEYSTORE ?? "", env.FAIRDECK_DEPLOYMENT ?? ""];
  terminal.hide(...secretsOf(env), ...typed.flatMap(secretsIn));
  const { name, message } = thrown instanceof CommanderError ? usageError(thrown) : explainError(thrown);
  const isCheck = args[0] === "verify";
  terminal.warn(`fairdeck: ${isCheck ? "cannot check: " : ""}${message}`);
  if (args.includes("--json")) {
    terminal.print(toJson({ ...(isCheck && { status: "cannotCheck" }), error: { name, message } }, 0));
  }
  return EXIT_FAILURE;
}

/** Runs one command line, and gives its exit code: 0 done or matched, 1 differs, 2 failed or cannot be checked. */
export async function runCli(
  args: string[],
  host: Host,
  register: (cli: Cli) => void = registerCommands,
): Promise<number> {
  const terminal = createTerminal(host);
  terminal.hide(...secretsOf(host.env));

  let exitCode = 0;
  const program = new Command("fairdeck")
    .description("Two card games that run wholly on chain, and the tools to check them")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      outputError: () => undefined,
    });
  register(createCli(program, host.env, terminal, (code) => (exitCode = code)));

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
    if (thrown instanceof CommanderError && thrown.code === "commander.help") return EXIT_FAILURE;
    return reportFailure(thrown, args, host.env, terminal);
  }
}

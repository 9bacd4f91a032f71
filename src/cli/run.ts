import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { InputError } from "../core/engine";
import { toJson } from "../core/formats";
import { explainError, type Sent, UnconfirmedError, urlSecrets } from "../core/sdk";
import { type Cli, createCli } from "../core/cli/command";
import { registerCommands } from "./commands";
import { cleanEnvironment } from "../core/cli/environment";
import { createTerminal, type Host, type Terminal } from "../core/cli/terminal";

const EXIT_FAILURE = 2;

type Mined = Sent & { step: string };

function usageError({ message }: CommanderError): InputError {
  // The value of an unknown option may be a key.
  const text = message.replace(/^error: /, "").replace(/'(--[\w-]+)=.*'/s, "'$1'");
  return new InputError(text.replaceAll("\n", " "));
}

/** A key or an RPC URL that was typed in the wrong place must not come back in the complaint about it. */
function secretsIn(text: string): string[] {
  const url = /https?:\/\/.*/is.exec(text)?.[0] ?? "";
  return [...(text.match(/[0-9a-f]{64,}/gi) ?? []), ...urlSecrets(url)];
}

function secretsOf(env: Host["env"]): string[] {
  const key = (env.FAIRDECK_PRIVATE_KEY ?? "").trim().replace(/^0x/i, "");
  const urls = Object.entries(env).filter(([name]) => /^FAIRDECK_(RPC_URL(_\d+)?|WEBHOOK_URL)$/.test(name));
  return [...(key.length >= 32 ? [key] : []), ...urls.flatMap(([, url = ""]) => urlSecrets(url))];
}

/** Says why a command failed and what it had `mined` by then, and gives its exit code. */
export function reportFailure(
  thrown: unknown,
  args: string[],
  env: Host["env"],
  terminal: Terminal,
  mined: Mined[] = [],
): number {
  const typed = [...args, env.FAIRDECK_KEYSTORE ?? "", env.FAIRDECK_DEPLOYMENT ?? ""];
  terminal.hide(...secretsOf(env), ...typed.flatMap(secretsIn));
  const failure = thrown instanceof CommanderError ? usageError(thrown) : explainError(thrown);
  const { name, message } = failure;
  const isCheck = args[0] === "verify";
  terminal.warn(`fairdeck: ${isCheck ? "cannot check: " : ""}${message}`);
  for (const { step, hash } of mined) terminal.warn(`Done before that: ${step}, in ${hash}`);
  if (args.includes("--json")) {
    const error = {
      name,
      message,
      ...(failure instanceof UnconfirmedError && { mayBeMined: true, hashes: failure.hashes }),
    };
    terminal.print(toJson({ ...(isCheck && { status: "cannotCheck" }), error, ...(mined.length > 0 && { mined }) }, 0));
  }
  return EXIT_FAILURE;
}

/** Runs one command line, and gives its exit code: 0 done or matched, 1 differs, 2 failed or cannot be checked. */
export async function runCli(
  typed: string[],
  given: Host,
  register: (cli: Cli) => void = registerCommands,
): Promise<number> {
  // A script that was saved on Windows ends each line's last argument with a carriage return.
  const args = typed.map((arg) => arg.replace(/\r$/, ""));
  const { stdin, stdout, stderr } = given;
  const host = { stdin, stdout, stderr, env: cleanEnvironment(given.env) };
  const terminal = createTerminal(host);
  terminal.hide(...secretsOf(host.env));

  let exitCode = 0;
  const mined: Mined[] = [];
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
  register(
    createCli(program, host.env, terminal, {
      onExit: (code) => (exitCode = code),
      onMined: (step, sent) => mined.push({ step, ...sent }),
    }),
  );

  program.commandsGroup("For help:").helpCommand("help [command]", "Show a command's options");

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
    if (thrown instanceof CommanderError && thrown.code === "commander.help") return EXIT_FAILURE;
    return reportFailure(thrown, args, host.env, terminal, mined);
  }
}

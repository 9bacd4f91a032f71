import { type Command, CommanderError } from "commander";
import { createCli } from "../core/cli/command";
import { cleanEnvironment } from "../core/cli/environment";
import { createTerminal, type Host } from "../core/cli/terminal";
import { InputError } from "../core/engine";
import { toJson } from "../core/formats";
import { explainError, type Sent, UnconfirmedError, UnverifiedError, urlSecrets } from "../core/sdk";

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

/** The terminal and the environment of one command line, and what the command has done so far. */
export function openSession(args: string[], { stdin, stdout, stderr, env: given }: Host) {
  const env = cleanEnvironment(given);
  const terminal = createTerminal({ stdin, stdout, stderr, env });
  terminal.hide(...secretsOf(env));
  const mined: Mined[] = [];

  /** Says why the command failed, and what it had mined by then. */
  function reportFailure(thrown: unknown): void {
    const typed = [...args, env.FAIRDECK_KEYSTORE ?? "", env.FAIRDECK_DEPLOYMENT ?? ""];
    terminal.hide(...typed.flatMap(secretsIn));
    const failure = thrown instanceof CommanderError ? usageError(thrown) : explainError(thrown);
    const { name, message } = failure;
    const isCheck = args[0] === "verify";
    terminal.warn(`fairdeck: ${isCheck ? "cannot check: " : ""}${message}`);
    if (failure instanceof UnverifiedError)
      terminal.warn("If you trust its operator all the same, give --pay-unverified.");
    for (const { step, hash } of mined) terminal.warn(`Done before that: ${step}, in ${hash}`);
    if (args.includes("--json")) {
      const error = {
        name,
        message,
        ...(failure instanceof UnconfirmedError && { mayBeMined: true, hashes: failure.hashes }),
      };
      terminal.print(
        toJson({ ...(isCheck && { status: "cannotCheck" }), error, ...(mined.length > 0 && { mined }) }, 0),
      );
    }
  }

  const cliOn = (program: Command, onExit: (code: number) => void) =>
    createCli(program, env, terminal, { onExit, onMined: (step, sent) => mined.push({ step, ...sent }) });
  return { cliOn, reportFailure };
}

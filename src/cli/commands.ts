import { registerDemoCommand } from "../demo";
import { MODE_COMMANDS } from "../registry/commands";
import type { Cli } from "../core/cli/command";
import { registerOpsCommands } from "../core/cli/operators";
import { registerVerifyFileCommand } from "../core/cli/verify-file";

export function registerCommands(cli: Cli): void {
  cli.audience("newcomers");
  registerDemoCommand(cli);
  cli.audience("verifiers");
  cli.group("verify", "Replay a result and compare it with the contract's record");
  for (const mode of MODE_COMMANDS) mode.register(cli);
  registerVerifyFileCommand(cli);
  cli.audience("operators");
  registerOpsCommands(cli);
}

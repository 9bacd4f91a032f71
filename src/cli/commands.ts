import type { Cli } from "./command";
import { registerDemmortalCommands } from "./demmortal";
import { registerPepemonCommands } from "./pepemon";
import { registerEconomyCommands } from "./economy";
import { registerOpsCommands } from "./ops";
import { registerVerifyFileCommand } from "./verify-file";

export function registerCommands(cli: Cli): void {
  cli.group("verify", "Replay a result and compare it with the contract's record");
  registerDemmortalCommands(cli);
  registerPepemonCommands(cli);
  registerEconomyCommands(cli);
  registerVerifyFileCommand(cli);
  registerOpsCommands(cli);
}

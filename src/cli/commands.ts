import type { Cli } from "./command";
import { registerDemoCommand } from "./demo";
import { registerDemmortalCommands } from "./demmortal";
import { registerPepemonCommands } from "./pepemon";
import { registerEconomyCommands } from "./economy";
import { registerOpsCommands } from "./ops";
import { registerVerifyFileCommand } from "./verify-file";

export function registerCommands(cli: Cli): void {
  registerDemoCommand(cli);
  cli.group("verify", "Replay a result and compare it with the contract's record");
  registerDemmortalCommands(cli);
  registerPepemonCommands(cli);
  registerEconomyCommands(cli);
  registerVerifyFileCommand(cli);
  registerOpsCommands(cli);
}

import type { Cli } from "../command";
import { registerDeployCommand } from "./deploy";
import { registerKeeperCommand } from "./keeper";
import { registerOwnershipCommands } from "./ownership";

export function registerOpsCommands(cli: Cli): void {
  registerDeployCommand(cli);
  registerKeeperCommand(cli);
  registerOwnershipCommands(cli);
}

import type { Cli } from "../command";
import { registerDeployCommand } from "./deploy";
import { registerKeeperCommand } from "./keeper";
import { registerOwnershipCommands } from "./ownership";
import { registerStatusCommand } from "./status";

export function registerOpsCommands(cli: Cli): void {
  registerDeployCommand(cli);
  registerKeeperCommand(cli);
  registerStatusCommand(cli);
  registerOwnershipCommands(cli);
}

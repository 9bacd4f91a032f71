import type { Cli } from "../command";
import { registerDeployCommand } from "./deploy";
import { registerInitCommands } from "./init";
import { registerKeeperCommand } from "./keeper";
import { registerOwnershipCommands } from "./ownership";
import { registerStatusCommand } from "./status";

export function registerOpsCommands(cli: Cli): void {
  registerInitCommands(cli);
  registerDeployCommand(cli);
  registerKeeperCommand(cli);
  registerStatusCommand(cli);
  registerOwnershipCommands(cli);
}

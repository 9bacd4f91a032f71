import type { Cli } from "../core/cli/command";
import type { Commands } from "../core/cli/mode";
import { registerDeployCommand } from "../core/cli/operators/deploy";
import { registerDrandCommands } from "../core/cli/operators/drand";
import { registerKeeperCommand } from "../core/cli/operators/keeper";
import { registerOwnershipCommands } from "../core/cli/operators/ownership";
import { registerStatusCommand } from "../core/cli/operators/status";
import { registerInitCommands } from "./init";
import { registerPreviewCommand } from "./preview";
import { registerSiteCommand } from "./site";

function register(cli: Cli): void {
  registerInitCommands(cli);
  registerPreviewCommand(cli);
  registerDeployCommand(cli);
  registerSiteCommand(cli);
  registerKeeperCommand(cli);
  registerStatusCommand(cli);
  registerDrandCommands(cli);
  registerOwnershipCommands(cli);
}

export const commands: Commands = { register };

import type { Cli } from "../../../core/cli/command";
import type { Commands } from "../../../core/cli/mode";
import { registerBuyCommand } from "./buy";
import { registerListCommand } from "./list";
import { registerSellCommands } from "./sell";
import { registerSwapCommands } from "./swap";

function register(cli: Cli): void {
  registerListCommand(cli);
  registerBuyCommand(cli);
  registerSellCommands(cli);
  registerSwapCommands(cli);
}

export const commands: Commands = { register };

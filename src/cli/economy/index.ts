import type { Cli } from "../command";
import { registerFarmCommands } from "./farm";
import { registerPackCommands } from "./packs";
import { registerShopCommands } from "./shop";
import { registerTokenCommands } from "./tokens";
import { registerVerifyPackCommand } from "./verify";

export function registerEconomyCommands(cli: Cli): void {
  registerTokenCommands(cli);
  registerFarmCommands(cli);
  registerShopCommands(cli);
  registerPackCommands(cli);
  registerVerifyPackCommand(cli);
}

import type { Cli } from "../../../core/cli/command";
import type { Commands } from "../../../core/cli/mode";
import { registerFarmCommands } from "./farm";
import { registerOwnerCommands } from "./owner";
import { registerPackCommands } from "./packs";
import { registerShopCommands } from "./shop";
import { registerTokenCommands } from "./tokens";
import { packStory, registerVerifyPackCommand } from "./verify";
import { registerWorkshopCommands } from "./workshop";

function register(cli: Cli): void {
  registerTokenCommands(cli);
  registerFarmCommands(cli);
  registerShopCommands(cli);
  registerPackCommands(cli);
  registerWorkshopCommands(cli);
  registerOwnerCommands(cli);
  registerVerifyPackCommand(cli);
}

export const commands: Commands = {
  register,
  proofs: { pack: (verdict) => ({ story: packStory(verdict) }) },
};

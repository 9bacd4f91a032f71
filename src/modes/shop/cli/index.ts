import type { Cli } from "../../../core/cli/command";
import type { Commands } from "../../../core/cli/mode";
import { registerFarmCommands } from "./farm";
import { registerPackCommands } from "./packs";
import { registerShopCommands } from "./shop";
import { registerTokenCommands } from "./tokens";
import { packStory, registerVerifyPackCommand } from "./verify";

function register(cli: Cli): void {
  registerTokenCommands(cli);
  registerFarmCommands(cli);
  registerShopCommands(cli);
  registerPackCommands(cli);
  registerVerifyPackCommand(cli);
}

export const commands: Commands = {
  register,
  proofs: { pack: (verdict) => ({ story: packStory(verdict) }) },
};

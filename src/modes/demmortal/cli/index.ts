import type { Cli } from "../../../core/cli/command";
import type { Commands } from "../../../core/cli/mode";
import { registerCardCommands } from "./cards";
import { registerDrawCommands } from "./draws";
import { registerDropCommands } from "./drops";
import { registerMintCommands } from "./mint";
import { registerOddsCommand } from "./odds";
import { registerPiecesCommand } from "./pieces";
import { registerPrizeCommands } from "./prizes";
import { registerRevealCommands } from "./reveal";
import { registerRoyaltyCommand } from "./royalty";
import { registerSaleCommands } from "./sale";
import { registerTreasuryCommands } from "./treasury";
import { drawExtras, registerVerifyCommands, seasonExtras, voidDrawExtras } from "./verify";
import { registerWalkCommand } from "./walk";

function register(cli: Cli): void {
  registerSaleCommands(cli);
  registerMintCommands(cli);
  registerRevealCommands(cli);
  registerCardCommands(cli);
  registerDrawCommands(cli);
  registerPrizeCommands(cli);
  registerTreasuryCommands(cli);
  registerRoyaltyCommand(cli);
  registerDropCommands(cli);
  registerPiecesCommand(cli);
  registerOddsCommand(cli);
  registerWalkCommand(cli);
  registerVerifyCommands(cli);
}

export const commands: Commands = {
  register,
  proofs: { draw: drawExtras, "void-draw": voidDrawExtras, season: seasonExtras },
};

import type { Cli } from "../../../core/cli/command";
import type { ModeCommands } from "../../../core/cli/mode";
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
  cli.audience("holders");
  cli.group("lottery", "Cards, draws, prizes and odds");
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

export const demmortalCommands: ModeCommands = {
  register,
  proofs: { draw: drawExtras, "void-draw": voidDrawExtras, season: seasonExtras },
};

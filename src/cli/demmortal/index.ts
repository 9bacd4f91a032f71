import type { Cli } from "../command";
import { registerCardCommands } from "./cards";
import { registerDrawCommands } from "./draws";
import { registerDropCommands } from "./drops";
import { registerOddsCommand } from "./odds";
import { registerPiecesCommand } from "./pieces";
import { registerPrizeCommands } from "./prizes";
import { registerRevealCommands } from "./reveal";
import { registerSaleCommands } from "./sale";
import { registerTreasuryCommands } from "./treasury";
import { registerVerifyCommands } from "./verify";
import { registerWalkCommand } from "./walk";

export { drawExtras, seasonExtras } from "./verify";

export function registerDemmortalCommands(cli: Cli): void {
  cli.group("lottery", "Demmortal Treasure: cards, draws, prizes and odds");
  registerSaleCommands(cli);
  registerRevealCommands(cli);
  registerCardCommands(cli);
  registerDrawCommands(cli);
  registerPrizeCommands(cli);
  registerTreasuryCommands(cli);
  registerDropCommands(cli);
  registerPiecesCommand(cli);
  registerOddsCommand(cli);
  registerWalkCommand(cli);
  registerVerifyCommands(cli);
}

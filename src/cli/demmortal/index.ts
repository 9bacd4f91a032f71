import type { Cli } from "../command";
import { registerWalkCommand } from "./walk";

export { tellDraw } from "./story";

export function registerDemmortalCommands(cli: Cli): void {
  cli.group("lottery", "Demmortal Treasure: cards, draws, prizes and odds");
  registerWalkCommand(cli);
}

import { demmortalCommands } from "./demmortal";
import { economyCommands } from "./economy";
import { leagueCommands } from "./league";
import { pepemonCommands } from "./pepemon";

export const MODE_COMMANDS = [demmortalCommands, leagueCommands, pepemonCommands, economyCommands];

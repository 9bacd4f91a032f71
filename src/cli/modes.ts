import { demmortalCommands } from "./demmortal";
import { economyCommands } from "./economy";
import { leagueCommands } from "./league";
import { pepemonCommands } from "./pepemon";
import { tournamentCommands } from "./tournaments";

export const MODE_COMMANDS = [demmortalCommands, leagueCommands, tournamentCommands, pepemonCommands, economyCommands];

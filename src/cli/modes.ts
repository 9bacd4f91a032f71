import { demmortalCommands } from "./demmortal";
import { economyCommands } from "./economy";
import { pepemonCommands } from "./pepemon";

export const MODE_COMMANDS = [demmortalCommands, pepemonCommands, economyCommands];

import { demmortalCommands } from "../modes/demmortal/cli";
import { leagueCommands } from "../modes/league/cli";
import { pepemonCommands } from "../modes/pepemon/cli";
import { economyCommands } from "../modes/shop/cli";
import { tournamentCommands } from "../modes/tournaments/cli";

export const MODE_COMMANDS = [demmortalCommands, leagueCommands, tournamentCommands, pepemonCommands, economyCommands];

import type { Cli } from "../../../core/cli/command";
import type { Commands } from "../../../core/cli/mode";
import { registerNewSeasonCommand } from "./new-season";
import { registerPlayCommands } from "./play";
import { registerSeasonCommands } from "./seasons";
import { leagueStory, registerVerifyCommands, seasonExtras } from "./verify";

function register(cli: Cli): void {
  registerPlayCommands(cli);
  registerSeasonCommands(cli);
  registerNewSeasonCommand(cli);
  registerVerifyCommands(cli);
}

export const commands: Commands = {
  register,
  proofs: { league: (verdict) => ({ story: leagueStory(verdict) }), "league-season": seasonExtras },
};

import type { Cli } from "../../../core/cli/command";
import type { Commands } from "../../../core/cli/mode";
import { registerEarningsCommand } from "./earnings";
import { registerOwnerCommands } from "./owner";
import { registerPlayCommands } from "./play";
import { registerSeasonCommands } from "./seasons";
import { registerStatsCommands } from "./stats";
import { leagueStory, registerVerifyCommands, seasonExtras } from "./verify";

function register(cli: Cli): void {
  registerPlayCommands(cli);
  registerEarningsCommand(cli);
  registerSeasonCommands(cli);
  registerStatsCommands(cli);
  registerOwnerCommands(cli);
  registerVerifyCommands(cli);
}

export const commands: Commands = {
  register,
  proofs: { league: (verdict) => ({ story: leagueStory(verdict) }), "league-season": seasonExtras },
};

import type { Cli } from "../../../core/cli/command";
import type { ModeCommands } from "../../../core/cli/mode";
import { registerNewSeasonCommand } from "./new-season";
import { registerPlayCommands } from "./play";
import { registerSeasonCommands } from "./seasons";
import { leagueStory, registerVerifyCommands, seasonExtras } from "./verify";

function register(cli: Cli): void {
  cli.audience("players");
  cli.group("league", "Ranked play with no waiting. Start with `league play --settle`: it needs only ETH");
  registerPlayCommands(cli);
  registerSeasonCommands(cli);
  registerNewSeasonCommand(cli);
  registerVerifyCommands(cli);
}

export const leagueCommands: ModeCommands = {
  register,
  proofs: { league: (verdict) => ({ story: leagueStory(verdict) }), "league-season": seasonExtras },
};

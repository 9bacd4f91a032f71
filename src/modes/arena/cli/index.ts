import type { Commands } from "../../../core/cli/mode";
import { registerLadderCommands } from "../../../earlier/arena/commands";
import { battleStory, registerBattleCommands } from "./battles";
import { registerChallengeCommands } from "./challenges";
import { registerHistoryCommand } from "./history";

export const commands: Commands = {
  register(cli) {
    registerChallengeCommands(cli);
    registerBattleCommands(cli);
    registerHistoryCommand(cli);
    registerLadderCommands(cli);
  },
  proofs: { battle: (verdict) => ({ story: battleStory(verdict) }) },
};

import type { Commands } from "../../../core/cli/mode";
import { battleStory, registerBattleCommands } from "./battles";
import { registerChallengeCommands } from "./challenges";
import { registerHistoryCommand } from "./history";
import { registerLadderCommands } from "./ladder";

export const commands: Commands = {
  register(cli) {
    registerChallengeCommands(cli);
    registerBattleCommands(cli);
    registerHistoryCommand(cli);
    registerLadderCommands(cli);
  },
  proofs: { battle: (verdict) => ({ story: battleStory(verdict) }) },
};

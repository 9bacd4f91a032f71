import type { Commands } from "../../../core/cli/mode";
import { battleStory, registerBattleCommands } from "./battles";
import { registerChallengeCommands } from "./challenges";
import { registerLadderCommands } from "./ladder";
import { registerQueueCommands } from "./queue";

export const commands: Commands = {
  register(cli) {
    registerQueueCommands(cli);
    registerChallengeCommands(cli);
    registerBattleCommands(cli);
    registerLadderCommands(cli);
  },
  proofs: { battle: (verdict) => ({ story: battleStory(verdict) }) },
};

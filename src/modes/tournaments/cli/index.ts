import type { Commands } from "../../../core/cli/mode";
import { registerEntryCommands } from "./entering";
import { registerFollowingCommands } from "./following";
import { registerOpeningCommand } from "./opening";
import { tournamentStory } from "./story";

export const commands: Commands = {
  register(cli) {
    registerEntryCommands(cli);
    registerOpeningCommand(cli);
    registerFollowingCommands(cli);
  },
  proofs: { tournament: (verdict) => ({ story: tournamentStory(verdict) }) },
};

import type { ModeCommands } from "../../../core/cli/mode";
import { registerEntryCommands } from "./entering";
import { registerFollowingCommands } from "./following";
import { tournamentStory } from "./story";

export const tournamentCommands: ModeCommands = {
  register(cli) {
    cli.audience("players");
    cli.group("tournament", "Tournaments and duels with sealed decks");
    registerEntryCommands(cli);
    registerFollowingCommands(cli);
  },
  proofs: { tournament: (verdict) => ({ story: tournamentStory(verdict) }) },
};

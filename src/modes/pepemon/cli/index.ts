import type { Cli } from "../../../core/cli/command";
import type { ModeCommands } from "../../../core/cli/mode";
import { battleStory, registerBattleCommands } from "../../arena/cli/battles";
import { registerChallengeCommands } from "../../arena/cli/challenges";
import { registerLadderCommands } from "../../arena/cli/ladder";
import { registerQueueCommands } from "../../arena/cli/queue";
import { registerCardCommands } from "./cards";
import { registerCatalogueCommands } from "./catalogue";
import { registerCoachCommand } from "./coach";
import { registerDeckCommands } from "./decks";
import { registerDeckCheck, registerFormatCommands } from "./formats";
import { registerLabCommands } from "./lab";
import { registerMetagameCommand } from "./metagame";
import { registerStarterCommands } from "./starters";

function register(cli: Cli): void {
  cli.audience("players");
  cli.group("catalogue", "The designs of all cards");
  registerCatalogueCommands(cli);
  registerCardCommands(cli);

  cli.group("deck", "Starter decks, deck lists and your decks");
  registerStarterCommands(cli);
  registerDeckCommands(cli);
  registerDeckCheck(cli);
  registerCoachCommand(cli);

  cli.group("format", "Which cards a deck may hold, and how many of each");
  registerFormatCommands(cli);

  cli.group("battle", "The arena's open play, replays and the deck lab");
  registerQueueCommands(cli);
  registerChallengeCommands(cli);
  registerBattleCommands(cli);
  registerLadderCommands(cli);
  registerLabCommands(cli);
  registerMetagameCommand(cli);
}

export const pepemonCommands: ModeCommands = {
  register,
  proofs: { battle: (verdict) => ({ story: battleStory(verdict) }) },
};

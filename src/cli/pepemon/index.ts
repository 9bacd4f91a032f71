import type { Cli } from "../command";
import { registerBattleCommands } from "./battles";
import { registerCardCommands } from "./cards";
import { registerCatalogueCommands } from "./catalogue";
import { registerChallengeCommands } from "./challenges";
import { registerDeckCommands } from "./decks";
import { registerLabCommands } from "./lab";
import { registerLadderCommands } from "./ladder";
import { registerQueueCommands } from "./queue";
import { registerStarterCommands } from "./starters";

export { battleStory } from "./battles";

export function registerPepemonCommands(cli: Cli): void {
  cli.group("catalogue", "Pepemon: the designs of all cards");
  registerCatalogueCommands(cli);
  registerCardCommands(cli);

  cli.group("deck", "Pepemon: starter decks, deck lists and your decks");
  registerStarterCommands(cli);
  registerDeckCommands(cli);

  cli.group("battle", "Pepemon: the arena, replays and the deck lab");
  registerQueueCommands(cli);
  registerChallengeCommands(cli);
  registerBattleCommands(cli);
  registerLadderCommands(cli);
  registerLabCommands(cli);
}

import type { Cli } from "../command";
import { registerCatalogueCommands } from "./catalogue";
import { registerLabCommands } from "./lab";
import { registerStarterCommands } from "./starters";

export { storySides, tellBattle } from "./story";

export function registerPepemonCommands(cli: Cli): void {
  cli.group("catalogue", "Pepemon: the designs of all cards");
  cli.group("deck", "Pepemon: starter decks, deck lists and your decks");
  cli.group("battle", "Pepemon: the arena, replays and the deck lab");
  registerCatalogueCommands(cli);
  registerStarterCommands(cli);
  registerLabCommands(cli);
}

import type { Cli } from "../../../core/cli/command";
import type { Commands } from "../../../core/cli/mode";
import { registerBuildCommand } from "./build";
import { registerCardCommands } from "./cards";
import { registerCatalogueCommands } from "./catalogue";
import { registerCoachCommand } from "./coach";
import { registerCompleteCommand } from "./complete-deck";
import { registerDeckCommands } from "./decks";
import { registerDeckCheck, registerFormatCommands } from "./formats";
import { registerLabCommands } from "./lab";
import { registerMetagameCommand } from "./metagame";
import { registerStarterCommands } from "./starters";

function register(cli: Cli): void {
  registerCatalogueCommands(cli);
  registerCardCommands(cli);
  registerStarterCommands(cli);
  registerDeckCommands(cli);
  registerCompleteCommand(cli);
  registerDeckCheck(cli);
  registerBuildCommand(cli);
  registerCoachCommand(cli);
  registerFormatCommands(cli);
  registerLabCommands(cli);
  registerMetagameCommand(cli);
}

export const commands: Commands = { register };

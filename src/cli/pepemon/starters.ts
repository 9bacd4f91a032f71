import { z } from "zod";
import { deckListLines } from "../../formats/pepemon";
import { requireNamed } from "../../formats/pepemon/names";
import type { Cli } from "../command";
import { table } from "../layout";
import { loadCardSet, setOption } from "./deck-sources";

export function registerStarterCommands(cli: Cli): void {
  cli.command("deck starters", {
    summary: "List the starter decks",
    options: { set: setOption },
    async run({ set }) {
      const { starters } = await loadCardSet(set);
      const rows = starters.map(({ name, pepemon, description }) => [name, pepemon, description]);
      return { json: { starters }, lines: table(["Deck", "Pepemon", "How it plays"], rows) };
    },
  });

  cli.command("deck export", {
    summary: "Print a deck as a deck list, to save and edit",
    args: { name: z.string().describe("a starter deck's name") },
    options: { set: setOption },
    async run({ name, set }) {
      const starter = requireNamed((await loadCardSet(set)).starters, name, "starter deck");
      return { json: starter, lines: deckListLines(starter, `${starter.name}: ${starter.description}`) };
    },
  });
}

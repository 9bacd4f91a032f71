import { z } from "zod";
import { deckListOf } from "../../engine/pepemon";
import { deckListLines } from "../../formats/pepemon";
import { requireNamed } from "../../formats/pepemon/names";
import { type Cli, READS } from "../command";
import { table } from "../layout";
import { formatOption, isOnChain, loadCardSet, loadChainDeck, ON_CHAIN_FORMS, setOption } from "./deck-sources";

export function registerStarterCommands(cli: Cli): void {
  cli.command("deck starters", {
    summary: "List the starter decks",
    options: { set: setOption, format: formatOption },
    async run({ set, format }) {
      const { starters } = await loadCardSet({ set, format });
      const rows = starters.map(({ name, pepemon, description }) => [name, pepemon, description]);
      return { json: { starters }, lines: table(["Deck", "Pepemon", "How it plays"], rows) };
    },
  });

  cli.command("deck export", {
    summary: "Print a deck as a deck list, to save and edit",
    args: { name: z.string().describe(`a starter deck's name, ${ON_CHAIN_FORMS}`) },
    options: { set: setOption },
    uses: READS,
    async run({ name, set }, context) {
      if (isOnChain(name)) {
        const deck = await loadChainDeck(await context.connect(), name);
        const list = deckListOf(deck.designs);
        return { json: { name: deck.name, ...list }, lines: deckListLines(list, deck.name) };
      }
      const starter = requireNamed((await loadCardSet({ set })).starters, name, "starter deck");
      return { json: starter, lines: deckListLines(starter, `${starter.name}: ${starter.description}`) };
    },
  });
}

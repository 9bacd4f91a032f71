import { z } from "zod";
import { type Cli, flag, READS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { table } from "../../../core/cli/layout";
import { deckListOf } from "../engine";
import { deckListLines } from "../formats/deck-list";
import { requireNamed } from "../formats/names";
import {
  isOnChain,
  loadCardSet,
  loadChainDeck,
  loadChainStarters,
  ON_CHAIN_FORMS,
  requireOneSource,
  setOption,
} from "./deck-sources";
import { FORMAT_HELP, loadFormat, shippedFormatName } from "./formats";

const onChainOption = flag("take the deployment's starters, which are its shop's kits, instead of those that ship");

async function loadStarters(choice: { set?: string; format?: string; onChain: boolean }, context: Context) {
  const { set, format, onChain } = choice;
  requireOneSource(choice);
  if (!onChain)
    return (await loadCardSet({ set, format: format === undefined ? undefined : shippedFormatName(format) })).starters;
  const connection = await context.connect();
  return loadChainStarters(connection, format === undefined ? undefined : await loadFormat(format, connection));
}

export function registerStarterCommands(cli: Cli): void {
  cli.command("deck starters", {
    summary: "List the starter decks",
    options: {
      set: setOption,
      format: z.string().optional().describe(`only those of one format: ${FORMAT_HELP}`),
      onChain: onChainOption,
    },
    uses: READS,
    async run(choice, context) {
      const starters = await loadStarters(choice, context);
      const header = choice.onChain ? ["Deck", "Pepemon"] : ["Deck", "Pepemon", "How it plays"];
      const rows = starters.map(({ name, pepemon, description }) =>
        [name, pepemon, description].slice(0, header.length),
      );
      return { json: { starters }, lines: table(header, rows) };
    },
  });

  cli.command("deck export", {
    summary: "Print a deck as a deck list, to save and edit",
    args: { name: z.string().describe(`a starter deck's name, ${ON_CHAIN_FORMS}`) },
    options: { set: setOption, onChain: onChainOption },
    uses: READS,
    async run({ name, ...choice }, context) {
      if (isOnChain(name)) {
        const deck = await loadChainDeck(await context.connect(), name);
        const list = deckListOf(deck.designs);
        return { json: { name: deck.name, ...list }, lines: deckListLines(list, deck.name) };
      }
      const starter = requireNamed(await loadStarters(choice, context), name, "starter deck");
      const title = starter.description === "" ? starter.name : `${starter.name}: ${starter.description}`;
      return { json: starter, lines: deckListLines(starter, title) };
    },
  });
}

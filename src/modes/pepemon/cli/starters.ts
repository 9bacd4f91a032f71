import { z } from "zod";
import { type Cli, READS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { table } from "../../../core/cli/layout";
import { printable } from "../../../core/formats";
import { type DeckDesigns, deckListOf, resolveDeckList } from "../engine";
import { deckListLines } from "../formats/deck-list";
import { readCatalogue, readSeasonFormat } from "../sdk";
import {
  isOnChain,
  type KnownDecks,
  loadCardSet,
  loadChainDeck,
  loadChainHouse,
  loadChainStarters,
  loadNamedDeck,
  ON_CHAIN_FORMS,
  setOption,
  sourceOptions,
  usesChain,
} from "./deck-sources";
import { FORMAT_HELP, loadFormat, loadUsualFormat, shippedFormatName } from "./formats";
import { showLegality } from "./legality";

/** The starters, among the cards that they are made of. */
async function loadStarters(
  choice: { set?: string; format?: string; onChain: boolean },
  context: Context,
): Promise<KnownDecks> {
  const { set, format, onChain } = choice;
  if (!onChain) return loadCardSet({ set, format: format === undefined ? undefined : shippedFormatName(format) });
  const connection = await context.connect();
  const rules = format === undefined ? undefined : await loadFormat(format, connection);
  const [designs, starters] = await Promise.all([readCatalogue(connection), loadChainStarters(connection, rules)]);
  return { designs, starters, loadHouse: () => loadChainHouse(connection, designs) };
}

export function registerStarterCommands(cli: Cli): void {
  cli.command("deck starters", {
    summary: "List the starter decks",
    options: {
      set: setOption,
      format: z.string().optional().describe(`only those of one format: ${FORMAT_HELP}`),
      ...sourceOptions,
    },
    uses: READS,
    async run(given, context) {
      const choice = { ...given, onChain: await usesChain(given, context) };
      const { designs, starters } = await loadStarters(choice, context);
      const format = await (choice.onChain ? readSeasonFormat(await context.connect()) : loadUsualFormat());
      // A card set file is a format of its own, which its starters must obey.
      const legality = (deck: DeckDesigns) => (choice.set === undefined ? [showLegality(deck, format)] : []);
      const hasDescriptions = starters.some(({ description }) => description !== "");
      const header = [
        "Deck",
        "Pepemon",
        ...(choice.set === undefined ? [`In ${printable(format.name)}`] : []),
        ...(hasDescriptions ? ["How it plays"] : []),
      ];
      const rows = starters.map((starter) => [
        starter.name,
        starter.pepemon,
        ...legality(resolveDeckList(starter, designs)),
        ...(hasDescriptions ? [starter.description] : []),
      ]);
      return { json: { starters }, lines: table(header, rows) };
    },
  });

  cli.command("deck export", {
    summary: "Print a deck as a deck list, to save and edit",
    args: { name: z.string().describe(`the name of a starter or house deck, ${ON_CHAIN_FORMS}`) },
    options: { set: setOption, ...sourceOptions },
    uses: READS,
    async run({ name, ...choice }, context) {
      if (isOnChain(name)) {
        const deck = await loadChainDeck(await context.connect(), name);
        const list = deckListOf(deck.designs);
        return { json: { name: deck.name, ...list }, lines: deckListLines(list, deck.name) };
      }
      const known = await loadStarters({ ...choice, onChain: await usesChain(choice, context) }, context);
      const starter = await loadNamedDeck(name, known, "starter or house deck");
      const title = starter.description ? `${starter.name}: ${starter.description}` : starter.name;
      return { json: starter, lines: deckListLines(starter, title) };
    },
  });
}

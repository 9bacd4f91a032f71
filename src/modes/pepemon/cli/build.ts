import { z } from "zod";
import { type Cli, SENDS } from "../../../core/cli/command";
import { InputError } from "../../../core/engine";
import { addressSchema } from "../../../core/formats";
import type { Connection } from "../../../core/sdk";
import { buildDeck, evenField } from "../engine";
import { deckListLines } from "../formats/deck-list";
import { createDeck, type DeckFormat, knownFieldOf, readCatalogue, readOwnedCards } from "../sdk";
import { loadChainStarters } from "./deck-sources";
import { FORMAT_HELP, loadFormatOrSeasons } from "./formats";
import { seedOption } from "./options";
import { interval, percent } from "./rates";

/** Solving an operator's own format would take minutes, so its starters stand in for the best decks. */
async function loadFoes(connection: Connection, format: DeckFormat) {
  const known = knownFieldOf(format.designs);
  if (known) return { title: "the best decks", field: known.field, foeDesigns: [] };
  const legal = await loadChainStarters(connection, format);
  const starters = legal.length > 0 ? legal : await loadChainStarters(connection);
  const foeDesigns = await readCatalogue(connection);
  return { title: "the starter decks", field: evenField(starters, foeDesigns), foeDesigns };
}

export function registerBuildCommand(cli: Cli): void {
  cli.command("deck build", {
    summary: "Find the best legal deck among the cards that you hold, and print it as a deck list",
    options: {
      format: z.string().optional().describe(`${FORMAT_HELP} (default: the current season's)`),
      save: z.string().optional().describe("also register the deck, under this name"),
      holder: addressSchema.optional().describe("use this account's cards instead of yours"),
      seed: seedOption,
    },
    uses: SENDS,
    async run({ format: wanted, save, holder, seed }, context) {
      if (save !== undefined && holder !== undefined)
        throw new InputError("give --save or --holder, not both: you can save only a deck of your own cards");
      const connection = await (save === undefined ? context.connect() : context.connectToSend());
      const owned = await readOwnedCards(connection, await context.addressOr(holder));
      const format = await loadFormatOrSeasons(wanted, connection);
      const { title, field, foeDesigns } = await loadFoes(connection, format);
      const built = await buildDeck(owned, format.designs, field, { seed, foeDesigns, onProgress: context.progress });
      const saved = save === undefined ? undefined : await createDeck(connection, save, built.deck);
      const rate = `Wins ${percent(built.winRate)} (${interval(built)}) against ${title} of ${format.name}`;
      // The output is a deck list, so that it can be written to a file.
      const last = saved ? `Registered deck ${saved.deckId}: ${save}` : "To register it, add --save NAME";
      return {
        json: { format: format.name, ...built, ...saved },
        lines: [...deckListLines(built.deck, rate), `# ${last}`],
      };
    },
  });
}

import path from "node:path";
import { z } from "zod";
import { type Cli, READS, type Report, SENDS } from "../../../core/cli/command";
import { accountArgument, type Context } from "../../../core/cli/context";
import { table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { printable, wholeNumberText } from "../../../core/formats";
import type { Connection } from "../../../core/sdk";
import { type DeckList, illegalCards } from "../engine";
import {
  createDeck,
  type DeckCardIds,
  deleteDeck,
  editDeck,
  type PlayerDeck,
  readCardLabel,
  readDeck,
  readDecksOf,
  readDeckVersion,
  readSeasonFormat,
  renameDeck,
  requireLegalCards,
  type SavedDeck,
} from "../sdk";
import { cardsTable } from "./cards";
import { loadChainSet, loadDeckList, ownDeckId } from "./deck-sources";
import { loadFormat } from "./formats";
import { legalityLines, showLegality } from "./legality";

const deckArgument = z.string().describe("your deck's id or name");
const listArgument = z
  .string()
  .optional()
  .describe("a deck file, or the name of a starter or house deck, to fill with your cards");
const cardsOption = z.array(wholeNumberText(1)).optional().describe("card ids instead of a list, the Pepemon first");

const legalInOption = z
  .string()
  .optional()
  .describe("refuse the cards unless they are legal in this format of the deployment");

async function givenCards(
  connection: Connection,
  list: string | undefined,
  cardIds: number[] | undefined,
  context: Context,
): Promise<(DeckList | DeckCardIds) & { name: string }> {
  if (list !== undefined && cardIds === undefined) return loadDeckList(list, await loadChainSet(connection), context);
  if (list === undefined && cardIds !== undefined)
    return { name: "Deck", pepemonId: cardIds[0], actionIds: cardIds.slice(1) };
  throw new InputError("give a deck file or a starter deck's name, or else --cards");
}

async function wantedCards(
  connection: Connection,
  { list, cards, format }: { list?: string; cards?: number[]; format?: string },
  context: Context,
) {
  const wanted = await givenCards(connection, list, cards, context);
  if (format !== undefined) await requireLegalCards(connection, await loadFormat(format, connection), wanted);
  return wanted;
}

async function showState(connection: Connection, { missingCardId }: PlayerDeck): Promise<string> {
  return missingCardId === null ? "ready" : `has lost ${await readCardLabel(connection, missingCardId)}`;
}

/** Whether a deck version is legal in the current season's format, for a command's JSON and for its lines. */
async function checkLegality(connection: Connection, versionId: number) {
  const [version, format] = await Promise.all([readDeckVersion(connection, versionId), readSeasonFormat(connection)]);
  const problems = illegalCards(version.designs, format);
  const json = { format: format.name, legal: problems.length === 0, problems };
  return { version, format, json, lines: legalityLines("The deck", problems, format) };
}

function registerDeckViews(cli: Cli): void {
  cli.command("deck list", {
    summary: "List an account's decks",
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const owner = await context.addressOr(address);
      const connection = await context.connect();
      const decks = await readDecksOf(connection, owner);
      const format = await readSeasonFormat(connection);
      const [rows, listed] = [[] as (string | number)[][], [] as (PlayerDeck & { legal: boolean })[]];
      for (const deck of decks) {
        const { designs } = await readDeckVersion(connection, deck.versionId);
        listed.push({ ...deck, legal: illegalCards(designs, format).length === 0 });
        rows.push([
          deck.id,
          deck.versionId,
          await showState(connection, deck),
          deck.name,
          showLegality(designs, format),
        ]);
      }
      const header = ["Deck", "Version", "State", "Name", `In ${printable(format.name)}`];
      const lines = decks.length > 0 ? table(header, rows) : [`${owner} has no deck.`];
      return { json: { owner, decks: listed, format: format.name }, lines };
    },
  });

  cli.command("deck show", {
    summary: "Show a deck's cards with their ids",
    args: { id: wholeNumberText(1).describe("the deck's id") },
    uses: READS,
    async run({ id }, context) {
      const connection = await context.connect();
      const deck = await readDeck(connection, id);
      const { version, format, ...legality } = await checkLegality(connection, deck.versionId);
      const pepemon = { ...version.pepemon, design: version.designs.pepemon };
      const cards = version.cards.map((card, index) => ({ ...card, design: version.designs.cards[index] }));
      return {
        json: { ...deck, pepemon, cards, ...legality.json },
        lines: [
          `Deck ${id}: ${deck.name}`,
          `Version ${deck.versionId}, of ${deck.owner}: ${await showState(connection, deck)}.`,
          ...legality.lines,
          ...cardsTable([pepemon, ...cards], format),
        ],
      };
    },
  });
}

/** A deck that the season forbids is saved all the same, since the arena takes any. */
async function reportSaved(
  connection: Connection,
  saved: SavedDeck & { name?: string },
  told: string,
): Promise<Report> {
  const { json, lines } = await checkLegality(connection, saved.versionId);
  return { json: { ...saved, ...json }, lines: [told, ...(json.legal ? [] : lines)] };
}

export function registerDeckCommands(cli: Cli): void {
  registerDeckViews(cli);

  cli.command("deck create", {
    summary: "Register a deck of your cards",
    args: { list: listArgument },
    options: {
      name: z.string().optional().describe("its name (default: that of the list)"),
      cards: cardsOption,
      format: legalInOption,
    },
    uses: SENDS,
    async run(input, context) {
      const connection = await context.connectToSend();
      const wanted = await wantedCards(connection, input, context);
      const name = input.name ?? path.parse(wanted.name).name;
      const saved = await createDeck(connection, name, wanted);
      return reportSaved(connection, { name, ...saved }, `Registered deck ${saved.deckId}: ${name}`);
    },
  });

  cli.command("deck edit", {
    summary: "Replace a deck's cards; battles already entered keep the old ones",
    args: { deck: deckArgument, list: listArgument },
    options: { cards: cardsOption, format: legalInOption },
    uses: SENDS,
    async run({ deck, ...input }, context) {
      const connection = await context.connectToSend();
      const deckId = await ownDeckId(connection, deck);
      const saved = await editDeck(connection, deckId, await wantedCards(connection, input, context));
      return reportSaved(connection, saved, `Deck ${deckId} is now version ${saved.versionId}.`);
    },
  });

  cli.command("deck rename", {
    summary: "Give a deck another name",
    args: { deck: deckArgument, name: z.string().describe("the new name, of at most 64 bytes") },
    uses: SENDS,
    async run({ deck, name }, context) {
      const connection = await context.connectToSend();
      const deckId = await ownDeckId(connection, deck);
      const sent = await renameDeck(connection, deckId, name);
      return { json: { deckId, name, ...sent }, lines: [`Renamed deck ${deckId}: ${name}`] };
    },
  });

  cli.command("deck delete", {
    summary: "Delete a deck; its cards and its replays stay",
    args: { deck: deckArgument },
    uses: SENDS,
    async run({ deck }, context) {
      const connection = await context.connectToSend();
      const deckId = await ownDeckId(connection, deck);
      return { json: { deckId, ...(await deleteDeck(connection, deckId)) }, lines: [`Deleted deck ${deckId}.`] };
    },
  });
}

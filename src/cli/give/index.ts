import { id as hashText } from "ethers";
import { existsSync } from "node:fs";
import { z } from "zod";
import { type Cli, flag, SENDS } from "../../core/cli/command";
import type { Context } from "../../core/cli/context";
import { readUserFile, writeJsonFile } from "../../core/cli/files";
import { countOf } from "../../core/cli/layout";
import type { Commands } from "../../core/cli/mode";
import { InputError } from "../../core/engine";
import { addressSchema, COLLECTION_NAMES, collectionAddress, type CollectionName, toJson } from "../../core/formats";
import { GIFT_JOURNAL_HEADER, giftJournalFormat, giftsFormat } from "../../core/formats/gifts";
import { withHome } from "../../core/ops/files";
import { accountOf, type Connection } from "../../core/sdk";
import { readCardIdsOf } from "../../core/sdk/accounts/move";
import { type Parcel, requireReceiver, sendCards } from "../../core/sdk/accounts/send-cards";
import { readDecksOf } from "../../modes/pepemon/sdk";
import { chooseCards, showParcels } from "./choose";

/**
 * What a list still has to send. The chosen ids go into a journal before any card moves, since a second run would
 * otherwise choose other copies, and give everything again.
 */
async function parcelsOfList(
  context: Context,
  connection: Connection,
  collection: CollectionName,
  file: string,
  each = "",
) {
  const giver = await accountOf(connection);
  const gifts = (await readUserFile(file, giftsFormat)).map((gift) => ({ ...gift, cards: gift.cards || each }));
  const lacking = gifts.find(({ cards }) => cards === "");
  if (lacking)
    throw new InputError(`${file}: row ${lacking.row} names no cards: fill in a "cards" column, or give --each`);
  for (const { to } of gifts) requireReceiver(connection, giver, to);

  const { deployment } = connection;
  const order = gifts.map(({ to, cards, count }) => [to, cards, count]);
  const digest = hashText(toJson([deployment.chainId, collectionAddress(deployment, collection), giver, order]));
  const journalFile = `${file}.journal.json`;
  const journal = existsSync(journalFile) ? await readUserFile(journalFile, giftJournalFormat) : undefined;
  if (journal && journal.digest !== digest) {
    throw new InputError(
      `${journalFile} is of other gifts, which may have been sent. Put only new gifts in a new file`,
    );
  }
  const all = journal?.parcels ?? (await chooseCards(connection, collection, giver, gifts));
  const held = new Set(await readCardIdsOf(connection, collection, giver));
  const parcels = all
    .map(({ to, cardIds }) => ({ to, cardIds: cardIds.filter((id) => held.has(id)) }))
    .filter(({ cardIds }) => cardIds.length > 0);
  if (parcels.length > 0 && !(await context.agrees(`Send ${showParcels(parcels)}?`)))
    throw new InputError("nothing was sent");
  if (!journal) await writeJsonFile(journalFile, { ...GIFT_JOURNAL_HEADER, digest, parcels });
  return parcels;
}

function register(cli: Cli): void {
  cli.command("give", {
    args: {
      to: addressSchema.optional().describe("who gets them"),
      cards: z.array(z.string()).default([]).describe("ids such as 2-14 17, or the name of a Pepemon card or kit"),
    },
    options: {
      collection: z.enum(COLLECTION_NAMES).default("pepemon").describe("whose cards"),
      csv: z
        .string()
        .overwrite(withHome)
        .optional()
        .describe("a list of receivers, with the columns address, cards and count"),
      each: z.string().trim().optional().describe("with --csv: the card or kit for each row that names none"),
      yes: flag("with --csv: do not ask"),
    },
    uses: SENDS,
    async run({ to, cards, collection, csv, each }, context) {
      if (csv === undefined ? to === undefined || cards.length === 0 || each !== undefined : to !== undefined) {
        throw new InputError("give either a receiver and the cards, or --csv FILE");
      }
      const connection = await context.connectToSend();
      const giver = await accountOf(connection);
      const parcels: Parcel[] =
        csv === undefined
          ? await chooseCards(connection, collection, giver, [
              { row: 0, to: to as string, cards: cards.join(" "), count: 1 },
            ])
          : await parcelsOfList(context, connection, collection, csv, each);
      const transactions = await sendCards(connection, collection, parcels);
      const decks = collection === "pepemon" ? await readDecksOf(connection, giver) : [];
      const broken = decks.filter(({ missingCardId }) => missingCardId !== null);
      return {
        json: {
          ...(csv === undefined ? parcels[0] : { parcels }),
          brokenDeckIds: broken.map(({ id }) => id),
          transactions,
        },
        lines: [
          parcels.length > 0
            ? `Sent ${showParcels(parcels)}, in ${countOf(transactions.length, "transaction")}.`
            : `All the gifts of ${csv} have been sent before.`,
          ...broken.map(({ id, name }) => `Your deck ${id}, ${name}, lacks a card and cannot play until you edit it.`),
        ],
      };
    },
  });
}

export const commands: Commands = { register };

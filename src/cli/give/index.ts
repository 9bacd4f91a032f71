import { z } from "zod";
import { ASKS_TO_PAY, type Cli, flag } from "../../core/cli/command";
import { readUserFile } from "../../core/cli/files";
import type { Commands } from "../../core/cli/mode";
import { InputError } from "../../core/engine";
import { addressSchema, COLLECTION_NAMES, collectionAddress, type CollectionName, showValue } from "../../core/formats";
import { type Gift, giftsFormat } from "../../core/formats/gifts";
import { withHome } from "../../core/ops/files";
import { accountOf } from "../../core/sdk";
import { requireReceiver } from "../../core/sdk/accounts/send-cards";
import { payOption } from "../../modes/shop/cli/prices";
import { giveCards } from "./cards";
import { openJournal, noJournal } from "./journal";
import { giveBoughtKits } from "./kits";

async function readList(file: string, collection: CollectionName, each = ""): Promise<Gift[]> {
  const rows = await readUserFile(file, giftsFormat);
  const other = rows.find((gift) => (gift.collection?.toLowerCase() ?? collection) !== collection);
  if (other !== undefined) {
    throw new InputError(
      `${file}: row ${other.row} names the collection ${showValue(other.collection)}, but --collection is ${collection}; use one list for each collection`,
    );
  }
  if (each !== "" && rows.every(({ cards }) => cards !== "")) {
    throw new InputError(
      `${file}: every row names its own cards, so --each has no use; if those are numbers of copies, head their column "count"`,
    );
  }
  const gifts = rows.map((gift) => ({ ...gift, cards: gift.cards || each }));
  const lacking = gifts.find(({ cards }) => cards === "");
  if (lacking === undefined) return gifts;
  throw new InputError(`${file}: row ${lacking.row} names no cards: fill in a "cards" column, or give --each`);
}

function register(cli: Cli): void {
  cli.command("give", {
    args: {
      to: addressSchema.optional().describe("who gets them"),
      cards: z.array(z.string()).default([]).describe("ids such as 2-14 17, or the name of a card or a kit"),
    },
    options: {
      collection: z.enum(COLLECTION_NAMES).default("pepemon").describe("whose cards"),
      csv: z
        .string()
        .overwrite(withHome)
        .optional()
        .describe("a list of receivers, with the columns address, cards and count"),
      each: z.string().trim().optional().describe("with --csv: the card or kit for each row that names none"),
      buy: flag("buy the kits in the shop, straight for their receivers, in place of sending cards that you hold"),
      pay: payOption.describe("with --buy: the token to pay with"),
    },
    uses: ASKS_TO_PAY,
    async run({ to, cards, collection, csv: list, each, buy, pay }, context) {
      if (list === undefined ? to === undefined || cards.length === 0 || each !== undefined : to !== undefined) {
        throw new InputError("give either a receiver and the cards, or --csv FILE");
      }
      if (buy && collection !== "pepemon") throw new InputError("--buy is only for the kits of the pepemon collection");
      const typed = { row: 0, to: to as string, cards: cards.join(" "), count: 1 };
      const gifts = list === undefined ? [typed] : await readList(list, collection, each);
      const connection = await context.connectToSend();
      const [giver, { deployment }] = [await accountOf(connection), connection];
      for (const gift of gifts) requireReceiver(connection, giver, gift.to);

      const rows = gifts.map((gift) => [gift.to, gift.cards, gift.count]);
      const order = [deployment.chainId, collectionAddress(deployment, collection), giver, buy, rows];
      const journal = list === undefined ? noJournal(connection) : await openJournal(connection, list, order);
      const giving = { connection, context, gifts, list, journal };
      return buy ? giveBoughtKits(giving, pay) : giveCards(giving, collection);
    },
  });
}

export const commands: Commands = { register };

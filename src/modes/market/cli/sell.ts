import { z } from "zod";
import { agreeTo } from "../../../core/cli/agree";
import { type Cli, flag, ASKS_TO_PAY, SENDS } from "../../../core/cli/command";
import { countOf } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { decimalSchema, parseAmount } from "../../../core/formats";
import { accountOf, type Connection, showAmount } from "../../../core/sdk";
import { RARITIES, type Rarity } from "../../pepemon/engine";
import { readSeasonFormat, readSpares } from "../../pepemon/sdk";
import {
  cancelListings,
  collectionTitle,
  DEFAULT_LISTING_DAYS,
  listCards,
  planSale,
  readListingsOf,
  readMarketTokens,
  readOnSale,
  requireTraded,
} from "../sdk";
import {
  cardIdsArgument,
  collectionArgument,
  currencyOption,
  daysOption,
  idsIn,
  readShowing,
  requireOneOf,
} from "./shared";

/** A spare that is for sale already keeps its price. */
async function readSpareIds(connection: Connection, rarity: Rarity | undefined): Promise<number[]> {
  const spares = await readSpares(connection, await accountOf(connection), await readSeasonFormat(connection));
  const wanted = spares.filter(({ design }) => design.rarity === (rarity ?? design.rarity));
  const onSale = new Set(
    await readOnSale(
      connection,
      wanted.map(({ id }) => id),
    ),
  );
  const ids = wanted.flatMap(({ id }) => (onSale.has(id) ? [] : id));
  if (ids.length > 0) return ids;
  throw new InputError(
    `you have no ${rarity ? `${rarity} ` : ""}spare${wanted.length > 0 ? " that is not listed already" : ""}`,
  );
}

export function registerSellCommands(cli: Cli): void {
  cli.command("market sell", {
    summary: "List cards for sale, each at the same price; they stay yours until they are bought",
    args: { collection: collectionArgument, cardIds: cardIdsArgument },
    options: {
      price: decimalSchema.describe("for each card, royalty included"),
      currency: currencyOption,
      days: daysOption(DEFAULT_LISTING_DAYS),
      spares: flag("list all your spare Pepemon cards that are not listed yet"),
      rarity: z.enum(RARITIES).optional().describe("with --spares, only those of this rarity"),
    },
    uses: ASKS_TO_PAY,
    async run({ collection, cardIds: typed, price: text, currency, days, spares, rarity }, context) {
      requireOneOf(typed, spares, "--spares");
      if (spares && collection !== "pepemon") throw new InputError("--spares is only for the pepemon collection");
      if (rarity !== undefined && !spares) throw new InputError("--rarity goes with --spares");
      const connection = await context.connectToSend();
      const token = (await readMarketTokens(connection))[currency];
      const price = parseAmount(text, "--price", token.decimals);
      const cardIds = spares ? await readSpareIds(connection, rarity) : idsIn(typed);
      const plan = await planSale(connection, { collection, cardIds, price, currency, days });
      const show = await readShowing(connection, plan.listings);
      await agreeTo(context, { ...plan, terms: [...show.table(plan.listings), ...plan.terms] }, "List for sale?");

      const { transactions } = await listCards(connection, plan);
      const each = cardIds.length > 1 ? " each" : "";
      return {
        json: { listings: show.json(plan.listings), transactions },
        lines: [`You listed ${countOf(cardIds.length, "card")} for ${showAmount(price, token)}${each}.`],
      };
    },
  });

  cli.command("market cancel", {
    summary: "Take your cards off the market",
    args: { collection: collectionArgument, cardIds: cardIdsArgument },
    options: { all: flag("cancel all your listings in the collection") },
    uses: [...SENDS, "question"],
    async run({ collection, cardIds: typed, all }, context) {
      requireOneOf(typed, all, "--all");
      const connection = await context.connectToSend();
      await requireTraded(connection, [collection]);
      const own = await readListingsOf(connection, collection, await accountOf(connection));
      if (all && own.length === 0)
        throw new InputError(`you have no listing of ${collectionTitle(connection.deployment, collection)}`);
      const cardIds = all ? own.map(({ cardId }) => cardId) : idsIn(typed);
      const listings = own.filter(({ cardId }) => cardIds.includes(cardId));
      // Otherwise `cancelListings` says which card is not listed.
      if (listings.length === cardIds.length) {
        const terms = (await readShowing(connection, listings)).table(listings);
        await agreeTo(context, { terms }, `Cancel ${countOf(listings.length, "listing")}?`);
      }
      const { transactions } = await cancelListings(connection, collection, cardIds);
      return {
        json: { collection, cardIds, transactions },
        lines: [`You cancelled ${countOf(cardIds.length, "listing")}.`],
      };
    },
  });
}

import { agreeTo } from "../../../core/cli/agree";
import { type Cli, ASKS_TO_PAY } from "../../../core/cli/command";
import { countOf } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { decimalSchema, formatAmount, parseAmount, wholeNumberText } from "../../../core/formats";
import { type Connection, showAmount } from "../../../core/sdk";
import { readLabels } from "../../../core/sdk/accounts/names";
import { MARKET_CURRENCIES, type MarketCurrency } from "../formats/listing";
import {
  buyListings,
  cardTitle,
  findCheapest,
  MAX_PURCHASE,
  planPurchase,
  type PurchasePlan,
  readMarketTokens,
  showListingsTotal,
  type SkippedCard,
  totalOf,
} from "../sdk";
import {
  cardIdsArgument,
  collectionArgument,
  currencyOption,
  designOption,
  findDesign,
  idsIn,
  readShowing,
  requireOneOf,
} from "./shared";

const showSkipped = ({ reason }: SkippedCard) => `Skipped: ${reason}.`;

/** A limit is in one currency, so a price in the other is over it too. */
async function requireWithin(
  connection: Connection,
  { listings }: PurchasePlan,
  currency: MarketCurrency,
  maxPrice: bigint,
) {
  const dear = listings.find((listing) => listing.currency !== currency || listing.price > maxPrice);
  if (dear === undefined) return;
  const tokens = await readMarketTokens(connection);
  const [price, limit] = [showAmount(dear.price, tokens[dear.currency]), showAmount(maxPrice, tokens[currency])];
  throw new InputError(
    `${cardTitle(connection.deployment, dear.card)} costs ${price}, and --max-price is ${limit}. Nothing was paid`,
  );
}

export function registerBuyCommand(cli: Cli): void {
  cli.command("market buy", {
    summary: "Buy listed cards in one transaction, by id or as the cheapest copies of a design",
    args: { collection: collectionArgument, cardIds: cardIdsArgument },
    options: {
      design: designOption,
      count: wholeNumberText(1, MAX_PURCHASE).optional().describe("with --design, how many copies (default: 1)"),
      maxPrice: decimalSchema.optional().describe("the most to pay for one card"),
      currency: currencyOption.describe("the currency of --design's listings and of --max-price"),
    },
    uses: ASKS_TO_PAY,
    async run({ collection, cardIds, design: typedDesign, count, maxPrice: typedPrice, currency }, context) {
      requireOneOf(cardIds, typedDesign !== undefined, "--design");
      if (count !== undefined && typedDesign === undefined) throw new InputError("--count goes with --design");
      const connection = await context.connectToSend();
      const token = (await readMarketTokens(connection))[currency];
      const maxPrice = typedPrice === undefined ? undefined : parseAmount(typedPrice, "--max-price", token.decimals);

      const doubts: string[] = [];
      let plan: PurchasePlan;
      if (typedDesign === undefined) {
        plan = await planPurchase(connection, collection, idsIn(cardIds));
        if (maxPrice !== undefined) await requireWithin(connection, plan, currency, maxPrice);
      } else {
        const { id: designId, name } = await findDesign(connection, collection, typedDesign);
        const listings = await findCheapest(connection, { designId, count: count ?? 1, currency, maxPrice });
        const within = maxPrice === undefined ? token.symbol : `${showAmount(maxPrice, token)} or less`;
        if (listings.length === 0) throw new InputError(`nobody else has listed ${name} for ${within}`);
        if (listings.length < (count ?? 1))
          doubts.push(`Only ${listings.length} of the ${count} copies are listed for ${within}.`);
        plan = { listings, skipped: [] };
      }
      const show = await readShowing(connection, plan.listings);
      const label = await readLabels(
        connection,
        plan.listings.map(({ seller }) => seller),
      );
      const terms = [
        ...show.table(plan.listings, { Seller: ({ seller }) => label(seller) }),
        ...plan.skipped.map(showSkipped),
        `You pay ${showListingsTotal(plan.listings, show.tokens)}, royalties included. A card that is sold or changes first is not paid for.`,
      ];
      await agreeTo(context, { terms, doubts }, "Buy?");

      const { bought, skipped, ...transaction } = await buyListings(connection, plan.listings);
      const paid = MARKET_CURRENCIES.map((one) => [one, formatAmount(totalOf(bought, one), show.tokens[one].decimals)]);
      return {
        json: {
          bought: show.json(bought),
          skipped: [...plan.skipped, ...skipped],
          paid: Object.fromEntries(paid),
          transaction,
        },
        lines: [
          ...skipped.map(showSkipped),
          `You bought ${countOf(bought.length, "card")} for ${showListingsTotal(bought, show.tokens)}.`,
        ],
      };
    },
  });
}

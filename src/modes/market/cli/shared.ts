import { z } from "zod";
import { table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { COLLECTION_NAMES, formatAmount, parseCardIds, wholeNumberText } from "../../../core/formats";
import { type Connection, showAmount } from "../../../core/sdk";
import { requireNamed } from "../../pepemon/formats/names";
import { readCatalogue } from "../../pepemon/sdk";
import { MARKET_CURRENCIES } from "../formats/listing";
import { type Listing, type MarketCard, MAX_DAYS, readCardDescriber, readMarketTokens } from "../sdk";

export const collectionArgument = z.enum(COLLECTION_NAMES).describe("which cards");
export const cardIdsArgument = z.array(z.string()).default([]).describe("such as 2-14 17");
export const currencyOption = z
  .enum(MARKET_CURRENCIES)
  .default("eth")
  .describe("what the price is in; PPDEX is for Pepemon cards");
export const designOption = z.string().trim().optional().describe("a Pepemon design's name or id");
export const daysOption = (days: number) =>
  wholeNumberText(1, MAX_DAYS).prefault(String(days)).describe("how long the offer lasts");

export const idsIn = (args: string[]) => parseCardIds(args.join(","));

/** A command takes its cards by id or by one flag, and not by both. */
export function requireOneOf(args: string[], isFlagGiven: boolean, flagName: string): void {
  if (args.length > 0 === isFlagGiven) throw new InputError(`give either the cards' ids or ${flagName}`);
}

export async function findDesign(connection: Connection, collection: string, typed: string) {
  if (collection !== "pepemon") throw new InputError("--design is only for the pepemon collection");
  const designs = (await readCatalogue(connection)).map((design, index) => ({ ...design, id: index + 1 }));
  const design = /^\d+$/.test(typed) ? designs[Number(typed) - 1] : requireNamed(designs, typed, "design");
  if (design === undefined) throw new InputError(`the catalogue has no design ${typed}`);
  return design;
}

export function cardJson({ collection, id, kind, traits, potl, unclaimedPieces }: MarketCard, description: string) {
  const details = { demmortal: { traits, potl, unclaimedPieces }, pepemon: { designId: kind }, pieces: {} };
  return { collection, cardId: id, description, ...details[collection] };
}

/** Reads what it takes to show these listings, as JSON and as a table. */
export async function readShowing(connection: Connection, all: readonly Listing[]) {
  const tokens = await readMarketTokens(connection);
  const describe = await readCardDescriber(
    connection,
    all.map(({ card }) => card),
  );
  return {
    tokens,
    json: (listings: readonly Listing[]) =>
      listings.map(({ card, seller, currency, price, royalty, endTime, obstacle }) => ({
        ...cardJson(card, describe(card)),
        seller,
        currency,
        price: formatAmount(price, tokens[currency].decimals),
        // The lens reads no royalty for a listing that cannot be bought.
        royalty: obstacle === "none" ? formatAmount(royalty.amount, tokens[currency].decimals) : null,
        endTime,
        obstacle: obstacle === "none" ? null : obstacle,
      })),
    table: (listings: readonly Listing[], more: Record<string, (listing: Listing) => string> = {}) =>
      table(
        ["Id", "Card", "Price", ...Object.keys(more)],
        listings.map((listing) => [
          listing.cardId,
          describe(listing.card),
          showAmount(listing.price, tokens[listing.currency]),
          ...Object.values(more).map((cell) => cell(listing)),
        ]),
      ),
  };
}

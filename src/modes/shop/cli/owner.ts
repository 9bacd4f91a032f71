import { z } from "zod";
import { type Cli, flag, OWNS } from "../../../core/cli/command";
import { countOf, listOf } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats";
import { type Connection, doubtTime, readHeader, showWhen, type Terms } from "../../../core/sdk";
import { loadChainSet, loadDeckList } from "../../pepemon/cli/deck-sources";
import { FORMAT_HELP, loadFormat } from "../../pepemon/cli/formats";
import { describeKit } from "../../pepemon/cli/kit-terms";
import { timeOption } from "../../pepemon/cli/options";
import { deckDesignIds, findNamed, resolveDeckList } from "../../pepemon/engine";
import {
  addKit,
  type DeckFormat,
  readComingSales,
  readEconomyTokens,
  rescheduleSales,
  shopContract,
  showPrice,
  showSales,
} from "../../pepemon/sdk";
import { addPack, planPack } from "../sdk";
import { readPackOdds } from "../sdk/pack-terms";
import { priceJson, showSaleStart } from "./prices";

const fromOption = timeOption
  .optional()
  .describe("when the sale begins: a date, or a time with its zone (default: at once)");

async function withSaleStart(connection: Connection, term: string, from: number | undefined): Promise<Terms> {
  if (from === undefined) return { terms: [term], doubts: [] };
  const { timestamp } = await readHeader(connection, "latest");
  return {
    terms: [term, `Its sale begins at ${showWhen(from, timestamp)}.`],
    doubts: doubtTime("The sale begins", from, timestamp),
  };
}

/** What the owner is about to put on sale, and at which price. */
export async function describePack(connection: Connection, format: Omit<DeckFormat, "id">) {
  const price = showPrice(await shopContract(connection).packPrice(), await readEconomyTokens(connection));
  const fixed = await planPack(connection, format);
  const names = listOf(format.designs.filter(({ designId }) => fixed.includes(designId)).map(({ name }) => name));
  const odds = await readPackOdds(connection);
  const undrawn = format.designs.filter(({ rarity }) => odds[rarity] === 0).map(({ name }) => name);
  const term = [
    `The ${format.name} pack sells for ${price}, for good.`,
    `It draws from ${countOf(format.designs.length - undrawn.length, "design")}, and always holds ${names}.`,
    ...(undrawn.length > 0 ? [`It never draws ${listOf(undrawn)}, since the shop's odds for that rarity are 0.`] : []),
  ].join(" ");
  return { term, price, fixed };
}

export function registerOwnerCommands(cli: Cli): void {
  cli.command("shop add-kit", {
    summary: "Put a deck's cards on sale for good, as the shop's owner; their rarities set the price",
    args: {
      name: z.string().trim().describe("the kit's name, of up to 32 bytes"),
      deck: z.string().describe("a deck file, or a starter deck's name"),
    },
    options: { from: fromOption },
    uses: OWNS,
    async run({ name, deck, from }, context) {
      const connection = await context.connectToSend();
      const tokens = await readEconomyTokens(connection);
      const set = await loadChainSet(connection);
      const list = await loadDeckList(deck, set, context);
      const term = await describeKit(connection, name, resolveDeckList(list, set.designs));
      await context.review(await withSaleStart(connection, term, from));
      const { kit, ...transaction } = await addKit(connection, name, deckDesignIds(list, set.designs), {
        saleStart: from,
      });
      return {
        json: { ...kit, price: priceJson(kit.price, tokens), transaction },
        lines: [
          `Kit ${kit.id}, ${kit.name}, is on sale for ${showPrice(kit.price, tokens)}${showSaleStart(kit.saleStart)}.`,
        ],
      };
    },
  });

  cli.command("shop add-pack", {
    summary: "Put a format's pack on sale for good, as the shop's owner, at the shop's price and odds",
    args: { format: z.string().describe(FORMAT_HELP) },
    options: { from: fromOption },
    uses: OWNS,
    async run({ format: given, from = 0 }, context) {
      const connection = await context.connectToSend();
      const format = await loadFormat(given, connection);
      const { term, price, fixed } = await describePack(connection, format);
      await context.review(await withSaleStart(connection, term, from || undefined));
      const transaction = await addPack(connection, format, { saleStart: from });
      return {
        json: { formatId: format.id, formatName: format.name, fixedCommons: fixed, saleStart: from, transaction },
        lines: [`The ${format.name} pack is on sale for ${price}${showSaleStart(from)}.`],
      };
    },
  });

  cli.command("shop reschedule", {
    summary: "Move the start of a sale that has not begun, or withhold the kit or pack, as the shop's owner",
    args: {
      kind: z.enum(["kit", "pack"]).describe("what is sold"),
      name: z.string().describe("the kit's name, or the name of the pack's format"),
    },
    options: { from: fromOption, withhold: flag("keep it out of the shop until you reschedule it again") },
    uses: OWNS,
    async run({ kind, name, from, withhold }, context) {
      if (withhold && from !== undefined) throw new InputError("give --from or --withhold, not both");
      const connection = await context.connectToSend();
      const coming = (await readComingSales(connection)).filter((sale) => sale.kind === kind);
      const sale = findNamed(coming, name);
      if (sale === undefined)
        throw new InputError(
          `no ${kind} named ${showValue(name)} waits for its sale, and a sale that has begun cannot be moved`,
        );
      const term = `This ${withhold ? "withholds" : "reschedules"} ${showSales([sale])}.`;
      await context.review(await withSaleStart(connection, term, from));
      const saleStart = withhold ? null : (from ?? 0);
      const [transaction] = await rescheduleSales(connection, [sale], saleStart);
      const outcome = saleStart === null ? "withheld" : `on sale${showSaleStart(saleStart)}`;
      return { json: { ...sale, saleStart, transaction }, lines: [`The ${sale.name} ${kind} is ${outcome}.`] };
    },
  });
}

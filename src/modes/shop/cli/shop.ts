import { z } from "zod";
import { type Cli, PAYS, READS } from "../../../core/cli/command";
import { countOf, table } from "../../../core/cli/layout";
import { formatAmount } from "../../../core/formats";
import { readHeader, showAmount } from "../../../core/sdk";
import { decimalOf } from "../../pepemon/cli/amounts";
import { byRarity, type Design, RARITIES, type RarityPrices } from "../../pepemon/engine";
import {
  type CardPrices,
  type EconomyTokens,
  isLegalKit,
  readCardPrices,
  readCatalogue,
  readEconomyTokens,
  readKits,
  readSeasonFormat,
  showPrice,
} from "../../pepemon/sdk";
import { PACK_DRAWN_CARDS, packChances } from "../engine";
import { buyKit, oddsTable, type PackTerms, readAllPackTerms, readPackFee, readPackTerms } from "../sdk";
import { payOption, priceJson, showSaleStart } from "./prices";

/** Counts the copies of each design, in the order in which they first appear. */
function contentsOf(designIds: number[], designs: Design[]) {
  return [...new Set(designIds)].map((designId) => ({
    designId,
    name: designs[designId - 1].name,
    rarity: designs[designId - 1].rarity,
    count: designIds.filter((id) => id === designId).length,
  }));
}

const showContents = (contents: ReturnType<typeof contentsOf>) =>
  contents.map(({ count, name }) => (count === 1 ? name : `${count} ${name}`)).join(", ");

function packLines(pack: PackTerms, designs: Design[], tokens: EconomyTokens, now: number): string[] {
  const { formatName, price, hasRare, fixedCommons, saleStart } = pack;
  const { header, rows } = oddsTable(pack);
  return [
    `A pack for ${formatName} costs ${showPrice(price, tokens)}${showSaleStart(saleStart, now)}.`,
    `It draws ${PACK_DRAWN_CARDS} cards that are legal there${hasRare ? ", and the last is a rare or better" : ""}:`,
    ...table(header, rows),
    `It also holds ${showContents(contentsOf(fixedCommons, designs))}. An expired pack holds only those.`,
    "",
  ];
}

function workshopLines({ craft, scrap }: CardPrices, { coin }: EconomyTokens): string[] {
  const rows = RARITIES.map((rarity) => [rarity, formatAmount(craft[rarity]), formatAmount(scrap[rarity])]);
  return [...table(["Rarity", `Craft for ${coin.symbol}`, `Scrap for ${coin.symbol}`], rows), ""];
}

export function registerShopCommands(cli: Cli): void {
  cli.command("shop list", {
    summary: "Show the kits, each pack's odds, and all prices",
    uses: READS,
    async run(_, context) {
      const connection = await context.connect();
      const tokens = await readEconomyTokens(connection);
      const kits = await readKits(connection);
      const packs = await readAllPackTerms(connection);
      const fee = await readPackFee(connection);
      const cardPrices = await readCardPrices(connection);
      const designs = await readCatalogue(connection);
      const season = await readSeasonFormat(connection);
      const { timestamp: now } = await readHeader(connection, "latest");
      const packJson = (pack: PackTerms) => ({
        formatId: pack.formatId,
        formatName: pack.formatName,
        saleStart: pack.saleStart,
        price: priceJson(pack.price, tokens),
        fee: formatAmount(fee),
        drawnCards: PACK_DRAWN_CARDS,
        odds: pack.odds,
        chances: packChances(pack),
        fixedCommons: contentsOf(pack.fixedCommons, designs),
      });
      const decimals = (prices: RarityPrices) => byRarity((rarity) => formatAmount(prices[rarity]));
      const json = {
        tokens,
        kits: kits.map((kit) => ({
          id: kit.id,
          name: kit.name,
          price: priceJson(kit.price, tokens),
          saleStart: kit.saleStart,
          size: kit.designIds.length,
          isLegal: isLegalKit(kit, season),
          cards: contentsOf(kit.designIds, designs),
        })),
        // The one that `shop buy pack` buys unless it is given a format.
        pack: packs.length === 0 ? null : packJson(await readPackTerms(connection)),
        packs: packs.map(packJson),
        craft: cardPrices && decimals(cardPrices.craft),
        scrap: cardPrices && decimals(cardPrices.scrap),
      };
      const header = [
        "Id",
        "Kit",
        "Led by",
        "Cards",
        tokens.ppdex.symbol,
        `or ${tokens.coin.symbol}`,
        `Legal in ${season.name}`,
      ];
      const rows = json.kits.map(({ id, name, cards, size, price, isLegal }) => [
        id,
        name,
        cards[0].name,
        size,
        price.ppdex,
        price.coin,
        isLegal ? "yes" : "no",
      ]);
      const coming = kits.filter(({ saleStart }) => saleStart > now);
      return {
        json,
        lines: [
          ...(kits.length === 0 ? ["No kit is on sale."] : table(header, rows)),
          ...coming.map(({ name, saleStart }) => `${name} is sold later${showSaleStart(saleStart)}.`),
          "",
          ...packs.flatMap((pack) => packLines(pack, designs, tokens, now)),
          ...(fee > 0n ? [`A pack's buyer adds ${formatAmount(fee)} ETH, which goes to whoever opens it.`, ""] : []),
          ...(cardPrices ? workshopLines(cardPrices, tokens) : []),
          "Buy with: fairdeck shop buy kit NAME, or: fairdeck shop buy pack [COUNT]",
          "Get all that a deck lacks with: fairdeck deck complete FILE",
        ],
      };
    },
  });

  cli.group("shop buy", "Buy a kit or packs; the token's approval is handled for you");

  cli.command("shop buy kit", {
    summary: "Buy all the cards of a starter deck",
    args: { kit: z.string().trim().describe("its name, in any letter case, or its id") },
    options: { pay: payOption },
    uses: PAYS,
    async run({ kit: wanted, pay }, context) {
      const connection = await context.connectToSend();
      const token = (await readEconomyTokens(connection))[pay];
      const choice = /^\d+$/.test(wanted) ? Number(wanted) : wanted;
      const { kit, paid, cardIds, ...transaction } = await buyKit(connection, choice, pay);
      return {
        json: { id: kit.id, name: kit.name, currency: pay, paid: decimalOf(paid, token), cardIds, transaction },
        lines: [
          `You bought the ${kit.name} kit for ${showAmount(paid, token)}.`,
          `It holds ${countOf(cardIds.length, "card")}, with ids ${cardIds[0]} to ${cardIds.at(-1)}.`,
        ],
      };
    },
  });
}

import { z } from "zod";
import { type Cli, OWNS, PAYS, READS } from "../../../core/cli/command";
import { countOf, table } from "../../../core/cli/layout";
import { formatAmount, showValue } from "../../../core/formats";
import { showAmount } from "../../../core/sdk";
import { decimalOf } from "../../pepemon/cli/amounts";
import { loadChainSet, loadDeckList } from "../../pepemon/cli/deck-sources";
import { deckDesignIds, type Design, RARITIES } from "../../pepemon/engine";
import { addKit, readCatalogue, readEconomyTokens, readKitPrice, readKits } from "../../pepemon/sdk";
import { PACK_DRAWN_CARDS } from "../engine";
import { buyKit, readPackFee, readPackTerms, showPrice } from "../sdk";
import { payOption, priceJson } from "./prices";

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

export function registerShopCommands(cli: Cli): void {
  cli.command("shop list", {
    summary: "Show the kits, the pack's odds, and their prices",
    uses: READS,
    async run(_, context) {
      const connection = await context.connect();
      const tokens = await readEconomyTokens(connection);
      const kits = await readKits(connection);
      const { price, odds, fixedCommons } = await readPackTerms(connection);
      const fee = await readPackFee(connection);
      const designs = await readCatalogue(connection);
      const json = {
        tokens,
        kits: kits.map(({ id, name, price, designIds }) => ({
          id,
          name,
          price: priceJson(price, tokens),
          size: designIds.length,
          cards: contentsOf(designIds, designs),
        })),
        pack: {
          price: priceJson(price, tokens),
          fee: formatAmount(fee),
          drawnCards: PACK_DRAWN_CARDS,
          odds,
          fixedCommons: contentsOf(fixedCommons, designs),
        },
      };
      const header = ["Id", "Kit", "Led by", "Cards", tokens.ppdex.symbol, `or ${tokens.coin.symbol}`];
      const rows = json.kits.map(({ id, name, cards, size, price }) => [
        id,
        name,
        cards[0].name,
        size,
        price.ppdex,
        price.coin,
      ]);
      return {
        json,
        lines: [
          ...(kits.length === 0 ? ["No kit is on sale."] : table(header, rows)),
          "",
          `A pack costs ${showPrice(price, tokens)}.`,
          ...(fee > 0n ? [`Its buyer adds ${json.pack.fee} ETH, which goes to whoever opens it.`] : []),
          `It draws ${PACK_DRAWN_CARDS} cards: ${RARITIES.map((rarity) => `${odds[rarity] / 100}% ${rarity}`).join(", ")}.`,
          `Every pack also holds ${showContents(json.pack.fixedCommons)}. An expired pack holds only those.`,
          "",
          "Buy with: fairdeck shop buy kit NAME, or: fairdeck shop buy pack [COUNT]",
        ],
      };
    },
  });

  cli.command("shop add-kit", {
    summary: "Put a deck's cards on sale for good, as the shop's owner; their rarities set the price",
    args: {
      name: z.string().trim().describe("the kit's name, of up to 32 bytes"),
      deck: z.string().describe("a deck file, or a starter deck's name"),
    },
    uses: OWNS,
    async run({ name, deck }, context) {
      const connection = await context.connectToSend();
      const tokens = await readEconomyTokens(connection);
      const set = await loadChainSet(connection);
      const designIds = deckDesignIds(await loadDeckList(deck, set, context), set.designs);
      const price = showPrice(
        await readKitPrice(
          connection,
          designIds.map((id) => set.designs[id - 1]),
        ),
        tokens,
      );
      await context.review({
        terms: [`The kit ${showValue(name)} sells ${countOf(designIds.length, "card")} for ${price}, for good.`],
      });
      const { kit, ...transaction } = await addKit(connection, name, designIds);
      return {
        json: { ...kit, price: priceJson(kit.price, tokens), transaction },
        lines: [`Kit ${kit.id}, ${kit.name}, is on sale for ${showPrice(kit.price, tokens)}.`],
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

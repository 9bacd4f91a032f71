import { z } from "zod";
import { ASKS_TO_PAY, type Cli, flag } from "../../../core/cli/command";
import { countOf, table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { formatAmount, parseCardIds, showValue, wholeNumberText } from "../../../core/formats";
import { accountOf, addressesOf, requireTokens, showCoins } from "../../../core/sdk";
import { copiesAllowed, findNamed } from "../../pepemon/engine";
import { requireNamed } from "../../pepemon/formats/names";
import { type PepemonCard, readCatalogue, readSeasonFormat } from "../../pepemon/sdk";
import { craftCards, MAX_CARDS_PER_CRAFT, quoteCraft, quoteScrap, scrapCards, scrapSpares } from "../sdk";

function copiesTable(cards: readonly PepemonCard[]): string[] {
  const designs = new Map(cards.map(({ designId, design }) => [designId, design]));
  const rows = [...designs]
    .sort(([a], [b]) => a - b)
    .map(([id, { name, rarity }]) => [cards.filter(({ designId }) => designId === id).length, name, rarity]);
  return table(["Copies", "Card", "Rarity"], rows);
}

function registerScrap(cli: Cli): void {
  cli.command("shop scrap", {
    summary: "Burn cards for coins, after showing what they pay",
    args: { cardIds: z.array(z.string()).default([]).describe("the cards' ids or ranges, such as 17 or 2-14") },
    options: { spares: flag("scrap every spare: a copy beyond the season's limit that none of your decks uses") },
    uses: ASKS_TO_PAY,
    async run({ cardIds, spares }, context) {
      if (spares === cardIds.length > 0)
        throw new InputError(`give the cards' ids or --spares${spares ? ", not both" : ""}`);
      const wanted = spares ? "spares" : parseCardIds(cardIds.join(","));
      const connection = await context.connectToSend();
      const { cards, coins, brokenDecks } = await quoteScrap(connection, await accountOf(connection), wanted);
      const ids = cards.map(({ id }) => id);
      const json = {
        scrapped: false,
        cardIds: ids,
        coins: formatAmount(coins),
        brokenDeckIds: brokenDecks.map(({ id }) => id),
      };
      if (cards.length === 0) return { json, lines: ["You have no spare cards."] };

      const count = countOf(cards.length, "card");
      context.warn(
        ...copiesTable(cards),
        `Scrapping ${count} pays ${showCoins(coins, connection.deployment)}, and cannot be undone.`,
        ...brokenDecks.map(
          ({ id, name }) => `Your deck ${id}, ${showValue(name)}, loses a card, and cannot play until you edit it.`,
        ),
      );
      if (!(await context.agrees(`Scrap ${count}?`))) return { json, lines: ["Nothing was scrapped."] };
      const { coins: paid, transactions } = await (spares ? scrapSpares : scrapCards)(connection, ids);
      return {
        json: { ...json, scrapped: true, transactions },
        lines: [`You scrapped ${count} for ${showCoins(paid, connection.deployment)}.`],
      };
    },
  });
}

function registerCraft(cli: Cli): void {
  cli.command("shop craft", {
    summary: "Make any card for coins, after showing its price",
    args: {
      name: z.string().describe("the card's name, in quotes if it has spaces"),
      count: wholeNumberText(1, MAX_CARDS_PER_CRAFT).prefault("1").describe("how many copies"),
    },
    uses: ASKS_TO_PAY,
    async run({ name: typed, count }, context) {
      const connection = await context.connectToSend();
      const catalogue = await readCatalogue(connection);
      const design = requireNamed(catalogue, typed, "card");
      const [{ name, rarity }, designId] = [design, catalogue.indexOf(design) + 1];
      const designIds = Array<number>(count).fill(designId);
      const price = await quoteCraft(connection, designIds);
      const json = { crafted: false, designId, name, count, price: formatAmount(price) };

      const format = await readSeasonFormat(connection);
      const legal = findNamed(format.designs, name);
      const allowed = legal === undefined ? 0 : copiesAllowed(legal);
      context.warn(`Crafting ${count} ${name} (${rarity}) costs ${showCoins(price, connection.deployment)}.`);
      if (count > allowed) context.warn(`A deck in ${format.name} may hold ${allowed || "none"} of it.`);
      await requireTokens(connection, { token: addressesOf(connection, "pepemon").coin, amount: price });
      if (!(await context.agrees(`Pay ${showCoins(price, connection.deployment)}?`)))
        return { json, lines: ["Nothing was crafted."] };
      const { paid, cardIds, ...transaction } = await craftCards(connection, designIds);
      const ids = count === 1 ? `card ${cardIds[0]}` : `cards ${cardIds[0]} to ${cardIds.at(-1)}`;
      return {
        json: { ...json, crafted: true, cardIds, transaction },
        lines: [`You crafted ${count} ${name} for ${showCoins(paid, connection.deployment)}: ${ids}.`],
      };
    },
  });
}

export function registerWorkshopCommands(cli: Cli): void {
  registerScrap(cli);
  registerCraft(cli);
}

import path from "node:path";
import { z } from "zod";
import { ASKS_TO_PAY, type Cli } from "../../../core/cli/command";
import { countOf, table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { decimalSchema, parseAmount, showValue } from "../../../core/formats";
import { accountOf, type Connection, ETHER, showAmount, showTotal } from "../../../core/sdk";
import { illegalCards, resolveDeckList } from "../engine";
import {
  checkDeckName,
  createDeck,
  CURRENCIES,
  type EconomyTokens,
  findSavedDeck,
  readEconomyTokens,
  readSeasonFormat,
  requireLegalCards,
} from "../sdk";
import {
  buyMissingCards,
  type DeckCompletion,
  planDeckCompletion,
  requireCompletable,
  showPlanTotal,
} from "../sdk/complete-deck";
import { decimalOf } from "./amounts";
import { loadChainSet, loadDeckList } from "./deck-sources";
import { loadFormat } from "./formats";

function planLines(plan: DeckCompletion, tokens: EconomyTokens): string[] {
  const { missing, purchases, uncompared, cheapestShortfall } = plan;
  const rows = purchases.map(({ source, offer, count, currency, total: price }) => [
    source.verb,
    count,
    offer.name,
    showAmount(price, { ...tokens, eth: ETHER }[currency]),
  ]);
  const lacking = `The deck needs ${countOf(missing.length, "more card")}.`;
  const hint = `The market has ${uncompared} of them for ETH. To compare those, give --ppdex-per-eth.`;
  const hints = uncompared > 0 ? [hint] : [];
  if (rows.length === 0) return [lacking, ...hints];
  const way = cheapestShortfall
    ? `You lack ${showTotal(cheapestShortfall, tokens)} for the cheapest way to get them. You can pay for this one:`
    : "The cheapest way to get them:";
  return [
    `${lacking} ${way}`,
    ...table(["How", "Count", "What", "Price"], rows),
    `In all: ${showPlanTotal(plan, tokens)}.`,
    ...hints,
  ];
}

function planJson({ missing, purchases, total, ether, uncompared }: DeckCompletion, tokens: EconomyTokens) {
  return {
    missing,
    purchases: purchases.map(({ source, offer, count, currency, total: price }) => {
      return {
        how: source.verb,
        id: offer.id,
        name: offer.name,
        count,
        currency,
        price: decimalOf(price, { ...tokens, eth: ETHER }[currency]),
      };
    }),
    total: { ppdex: decimalOf(total.ppdex, tokens.ppdex), coin: decimalOf(total.coin, tokens.coin) },
    ether: decimalOf(ether, ETHER),
    uncompared,
  };
}

/** Like `requireCompletable`, but if the account lacks coins, the error also says how to get them. */
async function requirePayable(connection: Connection, plan: DeckCompletion): Promise<void> {
  await requireCompletable(connection, plan).catch((cause: unknown) => {
    if (!(cause instanceof InputError) || plan.shortfall.coin === 0n || plan.unavailable.length > 0) throw cause;
    throw new InputError(
      `${cause.message}. Coins come from \`league play\`, \`shop scrap --spares\` and \`farm stake\``,
      { cause },
    );
  });
}

export function registerCompleteCommand(cli: Cli): void {
  cli.command("deck complete", {
    summary: "Show the cheapest way to get a deck's missing cards, then get them and save the deck",
    args: { list: z.string().describe("a deck file, or the name of a starter or house deck") },
    options: {
      name: z.string().optional().describe("the saved deck's name (default: that of the list)"),
      pay: z.enum(CURRENCIES).optional().describe("use only this token; crafting takes only coins"),
      ppdexPerEth: decimalSchema
        .optional()
        .describe("what one ETH is worth to you, so that listings in ETH are compared too"),
      format: z.string().optional().describe("refuse the deck unless it is legal in this format of the deployment"),
    },
    uses: ASKS_TO_PAY,
    async run({ list: source, name: givenName, pay, ppdexPerEth: rate, format }, context) {
      const connection = await context.connectToSend();
      const [account, set, tokens] = await Promise.all([
        accountOf(connection),
        loadChainSet(connection),
        readEconomyTokens(connection),
      ]);
      const list = await loadDeckList(source, set, context);
      const name = givenName ?? path.parse(list.name).name;
      checkDeckName(name);
      if (format !== undefined) await requireLegalCards(connection, await loadFormat(format, connection), list);

      const ppdexPerEth = rate === undefined ? undefined : parseAmount(rate, "--ppdex-per-eth", tokens.ppdex.decimals);
      const plan = await planDeckCompletion(connection, account, list, { pay, ppdexPerEth });
      const json = { name, ...planJson(plan, tokens) };
      if (plan.missing.length > 0) {
        const season = await readSeasonFormat(connection);
        const breaches = illegalCards(resolveDeckList(list, set.designs), season);
        if (breaches.length > 0) context.warn(`The deck is not legal in ${season.name}: ${breaches.join("; ")}.`);
        context.warn(...planLines(plan, tokens));
        await requirePayable(connection, plan);
        if (!(await context.agrees(`Pay ${showPlanTotal(plan, tokens)}, and save the deck?`))) {
          return { json: { ...json, saved: false }, lines: ["Nothing was bought."] };
        }
      }
      const transactions = await buyMissingCards(connection, plan);
      const paid = transactions.length > 0 ? `You paid ${showPlanTotal(plan, tokens)}.` : "You hold all of its cards.";
      const known = await findSavedDeck(connection, account, name, list);
      if (known !== undefined) {
        return {
          json: { ...json, saved: true, deckId: known.id, transactions },
          lines: [paid, `Deck ${known.id}, ${showValue(name)}, is this deck already.`],
        };
      }
      const { deckId, versionId, ...sent } = await createDeck(connection, name, list);
      return {
        json: { ...json, saved: true, deckId, versionId, transactions: [...transactions, sent] },
        lines: [paid, `Registered deck ${deckId}: ${name}`],
      };
    },
  });
}

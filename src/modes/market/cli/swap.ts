import { z } from "zod";
import { agreeTo } from "../../../core/cli/agree";
import { type Cli, ASKS_TO_PAY, READS, SENDS } from "../../../core/cli/command";
import { showTime } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { accountSchema, decimalSchema, formatAmount, parseAmount } from "../../../core/formats";
import { webUrlSchema } from "../../../core/formats/chain";
import { type Connection, showAmount } from "../../../core/sdk";
import { parseCardRefs } from "../formats/card-refs";
import { decodeSwap, type Swap, swapLink } from "../formats/swap-link";
import {
  acceptSwap,
  cancelSwap,
  cardTitle,
  DEFAULT_SWAP_DAYS,
  type MarketCard,
  offerSwap,
  planAcceptance,
  planSwap,
  readCardDescriber,
  readMarketTokens,
  readSwap,
  type SwapSides,
} from "../sdk";
import { cardJson, currencyOption, daysOption } from "./shared";

const linkArgument = z.array(z.string()).min(1).describe("the swap's link, in quotes");
const swapIn = (pieces: string[]) => decodeSwap(pieces.join(""));

/** Both sides, as JSON and as lines under two headings. */
async function showSides(connection: Connection, swap: Omit<Swap, "signature">, { gives, takes, royalty }: SwapSides) {
  const describe = await readCardDescriber(connection, [...gives, ...takes]);
  const { maker, taker, money, endTime } = swap;
  const token = (await readMarketTokens(connection))[money?.currency ?? "eth"];
  const [amount, paidRoyalty] = [money?.amount ?? 0n, royalty].map((value) => formatAmount(value, token.decimals));
  const side = (heading: string, cards: MarketCard[]) => [
    heading,
    ...cards.map((card) => `  ${cardTitle(connection.deployment, card)}: ${describe(card)}`),
  ];
  const toJson = (card: MarketCard) => cardJson(card, describe(card));
  return {
    token,
    json: {
      maker,
      taker,
      gives: gives.map(toJson),
      takes: takes.map(toJson),
      money: money && { ...money, amount, royalty: paidRoyalty },
      endTime,
    },
    lines: (overGives: string, overTakes: string) => [...side(overGives, gives), ...side(overTakes, takes)],
  };
}

function registerOffer(cli: Cli): void {
  const cards = (whose: string) => z.array(z.string()).describe(`${whose} cards, such as pepemon:2-5 demmortal:17`);
  cli.command("market swap offer", {
    summary: "Sign an offer of cards for cards, and print its link; it costs no gas after the approval",
    args: { taker: accountSchema.describe("the only account that can accept") },
    options: {
      give: cards("your"),
      take: cards("the other account's"),
      ask: decimalSchema.optional().describe("money that the other account adds"),
      pay: decimalSchema.optional().describe("money that you add; it needs --currency ppdex"),
      currency: currencyOption,
      days: daysOption(DEFAULT_SWAP_DAYS),
      page: webUrlSchema.optional().describe("the address of the deployment's web page, which the link then opens"),
    },
    uses: ASKS_TO_PAY,
    async run({ taker, give, take, ask, pay, currency, days, page }, context) {
      if (ask !== undefined && pay !== undefined) throw new InputError("give --ask or --pay, not both");
      const [gives, takes] = [parseCardRefs(give.join(" ")), parseCardRefs(take.join(" "))];
      const connection = await context.connectToSend();
      const { decimals } = (await readMarketTokens(connection))[currency];
      const [payer, flagName] = pay === undefined ? (["taker", "--ask"] as const) : (["maker", "--pay"] as const);
      const typed = ask ?? pay;
      const money = typed === undefined ? null : { payer, currency, amount: parseAmount(typed, flagName, decimals) };
      const plan = await planSwap(connection, { taker, gives, takes, money, days });
      const sides = await showSides(connection, plan.swap, plan);
      await agreeTo(
        context,
        { ...plan, terms: [...sides.lines("You give:", "You get:"), ...plan.terms] },
        "Sign this offer?",
      );
      const link = swapLink(await offerSwap(connection, plan), page);
      context.warn(`Send the link to ${taker}. Keep it too, since you need it to cancel the offer.`);
      return {
        json: { ...sides.json, link },
        lines: [link],
      };
    },
  });
}

export function registerSwapCommands(cli: Cli): void {
  cli.group("market swap", "Swap cards for cards with one account, by a link");
  registerOffer(cli);

  cli.command("market swap show", {
    summary: "Show both sides of a swap as the chain has them, and whether it can be made",
    args: { link: linkArgument },
    uses: READS,
    async run({ link }, context) {
      const [swap, connection] = [swapIn(link), await context.connect()];
      const view = await readSwap(connection, swap);
      const sides = await showSides(connection, swap, view);
      const { money, maker, taker, endTime } = swap;
      return {
        json: { ...sides.json, status: view.status, problem: view.problem },
        lines: [
          ...sides.lines(`${maker} gives:`, `${taker} gives:`),
          ...(money
            ? [`${swap[money.payer]} also pays ${showAmount(money.amount, sides.token)}, royalty included.`]
            : []),
          view.problem === null ? `It is open until ${showTime(endTime)}.` : `It cannot be accepted: ${view.problem}.`,
        ],
      };
    },
  });

  cli.command("market swap accept", {
    summary: "Make a swap that is offered to you",
    args: { link: linkArgument },
    uses: ASKS_TO_PAY,
    async run({ link }, context) {
      const [swap, connection] = [swapIn(link), await context.connectToSend()];
      const plan = await planAcceptance(connection, swap);
      const sides = await showSides(connection, swap, plan);
      await agreeTo(context, { ...plan, terms: [...sides.lines("You get:", "You give:"), ...plan.terms] }, "Swap?");
      return { json: { ...sides.json, transaction: await acceptSwap(connection, swap) }, lines: ["The swap is made."] };
    },
  });

  cli.command("market swap cancel", {
    summary: "Withdraw a swap that you offered",
    args: { link: linkArgument },
    uses: [...SENDS, "question"],
    async run({ link }, context) {
      const [swap, connection] = [swapIn(link), await context.connectToSend()];
      const sides = await showSides(connection, swap, await readSwap(connection, swap));
      await agreeTo(
        context,
        { terms: sides.lines(`${swap.maker} would give:`, `${swap.taker} would give:`) },
        "Cancel this swap?",
      );
      return {
        json: { ...sides.json, transaction: await cancelSwap(connection, swap) },
        lines: ["The swap is cancelled."],
      };
    },
  });
}

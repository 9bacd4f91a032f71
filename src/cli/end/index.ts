import { isAddress } from "ethers";
import { z } from "zod";
import { agreeTo } from "../../core/cli/agree";
import { type Cli, OWNS } from "../../core/cli/command";
import { table } from "../../core/cli/layout";
import type { Commands } from "../../core/cli/mode";
import { addressSchema, formatAmount, listOf, sumOf } from "../../core/formats";
import { withHome } from "../../core/ops/files";
import { readOwnership } from "../../core/ops/ownership";
import { accountOf, type Connection, showAmount, showCoins, showEther } from "../../core/sdk";
import { readLabels } from "../../core/sdk/accounts/names";
import { requireReceiver } from "../../core/sdk/accounts/send-cards";
import { readEconomyTokens } from "../../modes/pepemon/sdk";
import { type Debt, findCreditors, OTHERS, readDebts } from "./debts";
import { type Collected, readSteps, type Step } from "./steps";

function debtJson({ to, what, amount, unit }: Debt) {
  const shown = unit && amount !== undefined ? formatAmount(amount, unit.decimals) : null;
  return { account: isAddress(to) ? to : null, to, what, amount: shown, symbol: unit?.symbol ?? null };
}

async function showDebts(connection: Connection, debts: Debt[], you: string): Promise<string[]> {
  if (debts.length === 0) return ["Nothing is owed to anyone."];
  const labelOf = await readLabels(
    connection,
    [...new Set(debts.map(({ to }) => to))].filter((to) => isAddress(to)),
  );
  const rows = debts
    .map(debtJson)
    .map(({ to, what, amount, symbol }) => [
      to === you ? "you" : labelOf(to),
      what,
      amount === null ? "" : `${amount} ${symbol}`,
    ]);
  return [
    ...table(["Owed to", "For", "Amount"], rows),
    "No claim ever lapses. `fairdeck todo` and the web page show players how to make theirs.",
  ];
}

const showSteps = (title: string, steps: Step[]) =>
  steps.length > 0 ? [title, ...steps.map(({ text }) => `  ${text}`)] : [];

async function reportCollected(connection: Connection, collected: Collected[], to: string) {
  const [eth, ppdex, coins] = (["eth", "ppdex", "coins"] as const).map((unit) =>
    sumOf(collected.map((one) => one[unit] ?? 0n)),
  );
  const token = ppdex > 0n ? (await readEconomyTokens(connection)).ppdex : undefined;
  const amounts = [
    ...(eth > 0n ? [showEther(eth)] : []),
    ...(token ? [showAmount(ppdex, token)] : []),
    ...(coins > 0n ? [showCoins(coins, connection.deployment)] : []),
  ];
  return {
    json: { eth: formatAmount(eth), ppdex: formatAmount(ppdex, token?.decimals), coins: formatAmount(coins) },
    line: amounts.length > 0 ? `Sent ${listOf(amounts)} to ${to}.` : "There was nothing of yours to collect.",
  };
}

function register(cli: Cli): void {
  cli.command("end", {
    options: {
      invites: z
        .array(z.string().overwrite(withHome))
        .optional()
        .describe("the files that `invite create` wrote, to take back their unused links"),
      to: addressSchema.optional().describe("who gets what is collected (default: your own account)"),
    },
    uses: OWNS,
    async run({ invites = [], to: given }, context) {
      const connection = await context.connectToSend();
      const account = await accountOf(connection);
      const to = given ?? account;
      if (to !== account) requireReceiver(connection, account, to);
      const owners = await readOwnership(connection);
      const creditors = await findCreditors(connection);
      const known = [...new Set([account, ...owners.flatMap(({ owner }) => owner ?? []), ...(creditors ?? [])])];
      const readAll = async () => ({
        steps: await readSteps({ connection, account, to, owners }, [...new Set(invites)], context),
        debts: await readDebts(connection, known),
      });

      const before = await readAll();
      const now = before.steps.filter(({ take }) => take);
      const show = context.json ? context.warn : context.print;
      for (const line of await showDebts(connection, before.debts, account)) show(line);
      if (creditors === null && before.debts.some((debt) => debt.to === OTHERS))
        show(`This RPC cannot search all events, so "${OTHERS}" are not named.`);
      show(
        ...showSteps("To do now:", now),
        ...showSteps(
          "Left for later:",
          before.steps.filter(({ take }) => !take),
        ),
      );
      if (invites.length === 0) show("To take back unused invitations too, give --invites FILE.");
      if (now.length > 0) await agreeTo(context, { terms: [] }, `Do that, and send what is collected to ${to}?`);

      const collected: Collected[] = [];
      for (const { take } of now) if (take) collected.push(await take());
      // A draft changes nothing, and its report is its calls.
      if (connection.sendInstead) return undefined;
      const [{ steps, debts }, sent] = [
        now.length > 0 ? await readAll() : before,
        await reportCollected(connection, collected, to),
      ];
      const textsOf = (some: Step[]) => some.map(({ text }) => text);
      const arisen = steps.filter(({ take }) => take);
      return {
        json: {
          account,
          to,
          done: textsOf(now),
          collected: sent.json,
          left: textsOf(steps),
          owed: debts.map(debtJson),
        },
        lines: [
          sent.line,
          ...showSteps("Run this again to do what has come up since:", arisen),
          ...(steps.length === 0 ? ["Nothing is left for you to do."] : []),
        ],
      };
    },
  });
}

export const commands: Commands = { register };

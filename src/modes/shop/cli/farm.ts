import { z } from "zod";
import { type Cli, PAYS, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { parseAmount } from "../../../core/formats";
import { accountOf, showAmount, type TokenInfo } from "../../../core/sdk";
import { decimalOf } from "../../pepemon/cli/amounts";
import { readBalances, readEconomyTokens } from "../../pepemon/sdk";
import { coinsPerDay, harvestCoins, readFarm, readFarmPosition, stakePpdex, unstakePpdex } from "../sdk";

const amountArgument = z.string().describe('PPDEX, such as 12.5, or "all"');

function amountOrAll(text: string, { decimals }: TokenInfo): bigint | "all" {
  return text.trim().toLowerCase() === "all" ? "all" : parseAmount(text, "amount", decimals);
}

export function registerFarmCommands(cli: Cli): void {
  cli.command("farm status", {
    summary: "Show the farm's rate, and an account's stake and earnings",
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const account = await context.addressOr(address);
      const connection = await context.connect();
      const { ppdex, coin } = await readEconomyTokens(connection);
      const farm = await readFarm(connection);
      const { staked, earned } = await readFarmPosition(connection, account);
      const perDay = coinsPerDay(farm, staked);
      return {
        json: {
          coinsPerSecond: decimalOf(farm.coinsPerSecond, coin),
          totalStaked: decimalOf(farm.totalStaked, ppdex),
          account,
          staked: decimalOf(staked, ppdex),
          earned: decimalOf(earned, coin),
          coinsPerDay: decimalOf(perDay, coin),
        },
        lines: [
          `The farm shares ${showAmount(farm.coinsPerSecond, coin)} a second among ${showAmount(farm.totalStaked, ppdex)}.`,
          `${account} has ${showAmount(staked, ppdex)} staked, and ${showAmount(earned, coin)} to harvest.`,
          `While no stake changes, it earns ${showAmount(perDay, coin)} a day.`,
        ],
      };
    },
  });

  cli.command("farm stake", {
    summary: "Stake PPDEX, which you can take back at any time",
    args: { amount: amountArgument },
    uses: PAYS,
    async run(input, context) {
      const connection = await context.connectToSend();
      const { ppdex } = await readEconomyTokens(connection);
      const wanted = amountOrAll(input.amount, ppdex);
      const sent = wanted === "all" ? (await readBalances(connection, await accountOf(connection))).ppdex : wanted;
      const { amount, ...transaction } = await stakePpdex(connection, sent);
      return {
        json: { amount: decimalOf(amount, ppdex), transaction },
        lines: [`You staked ${showAmount(amount, ppdex)}. Collect what it earns with: fairdeck farm harvest`],
      };
    },
  });

  cli.command("farm unstake", {
    summary: "Take staked PPDEX back; what it earned stays to be harvested",
    args: { amount: amountArgument },
    uses: SENDS,
    async run(input, context) {
      const connection = await context.connectToSend();
      const { ppdex } = await readEconomyTokens(connection);
      const { amount, ...transaction } = await unstakePpdex(connection, amountOrAll(input.amount, ppdex));
      return {
        json: { amount: decimalOf(amount, ppdex), transaction },
        lines: [`You took back ${showAmount(amount, ppdex)}.`],
      };
    },
  });

  cli.command("farm harvest", {
    summary: "Collect the coins that your stake has earned",
    uses: SENDS,
    async run(_, context) {
      const connection = await context.connectToSend();
      const { coin } = await readEconomyTokens(connection);
      const { amount, ...transaction } = await harvestCoins(connection);
      return {
        json: { amount: decimalOf(amount, coin), transaction },
        lines: [`You harvested ${showAmount(amount, coin)}.`],
      };
    },
  });
}

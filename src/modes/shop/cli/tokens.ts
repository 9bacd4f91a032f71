import { type Cli, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { formatAmount } from "../../../core/formats";
import { accountOf, showAmount, showEther } from "../../../core/sdk";
import { decimalOf } from "../../pepemon/cli/amounts";
import { readBalances, readEconomyTokens, takeFromFaucet } from "../../pepemon/sdk";
import { readFarmPosition } from "../sdk";

export function registerTokenCommands(cli: Cli): void {
  cli.command("faucet", {
    uses: SENDS,
    async run(_, context) {
      const connection = await context.connectToSend();
      const { ppdex } = await readEconomyTokens(connection);
      const { amount, ...transaction } = await takeFromFaucet(connection);
      return {
        json: { account: await accountOf(connection), amount: decimalOf(amount, ppdex), transaction },
        lines: [`You got ${showAmount(amount, ppdex)}. See what it buys with: fairdeck shop list`],
      };
    },
  });

  cli.command("balance", {
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const account = await context.addressOr(address);
      const connection = await context.connect();
      const tokens = await readEconomyTokens(connection);
      const { eth, ppdex, coin } = await readBalances(connection, account);
      const { staked, earned } = await readFarmPosition(connection, account);
      return {
        json: {
          account,
          eth: formatAmount(eth),
          ppdex: decimalOf(ppdex, tokens.ppdex),
          coin: decimalOf(coin, tokens.coin),
          staked: decimalOf(staked, tokens.ppdex),
          earned: decimalOf(earned, tokens.coin),
        },
        lines: [
          `${account} has`,
          `  ${showEther(eth)}`,
          `  ${showAmount(ppdex, tokens.ppdex)}, and ${decimalOf(staked, tokens.ppdex)} staked`,
          `  ${showAmount(coin, tokens.coin)}, and ${decimalOf(earned, tokens.coin)} to harvest`,
        ],
      };
    },
  });
}

import { type Cli, PAYS, READS, SENDS } from "../../../core/cli/command";
import { addressSchema, decimalSchema, formatAmount, parseAmount } from "../../../core/formats";
import { showEther } from "../../../core/sdk";
import { donateToTreasury, readTreasury, unwrapTreasuryWeth } from "../sdk";
import { etherReport } from "./shared";

export function registerTreasuryCommands(cli: Cli): void {
  cli.command("lottery treasury", {
    summary: "Show what the treasury holds",
    uses: READS,
    async run(_, context) {
      const treasury = await readTreasury(await context.connect());
      const { free, reserved, wrapped } = treasury;
      return etherReport(treasury, [
        `Free for future prizes: ${showEther(free)}.`,
        `Held for the pending draw and for unclaimed prizes: ${showEther(reserved)}.`,
        ...(wrapped > 0n ? [`Waiting for \`fairdeck lottery unwrap\`: ${formatAmount(wrapped)} WETH.`] : []),
      ]);
    },
  });

  cli.command("lottery donate", {
    summary: "Add ETH to the treasury; it leaves only as prizes and keepers' rewards",
    args: { amount: decimalSchema.describe("ETH, such as 0.5") },
    uses: PAYS,
    async run(input, context) {
      const amount = parseAmount(input.amount, "amount");
      const sent = await donateToTreasury(await context.connectToSend(), amount);
      return etherReport({ ...sent, amount }, [`Added ${showEther(amount)} to the treasury.`]);
    },
  });

  cli.command("lottery unwrap", {
    summary: "Turn the treasury's WETH, such as royalties, into ETH for prizes",
    args: { token: addressSchema.optional().describe("any token that wraps ether (default: the deployment's WETH)") },
    uses: SENDS,
    async run({ token }, context) {
      const unwrapped = await unwrapTreasuryWeth(await context.connectToSend(), token);
      return etherReport(unwrapped, [`Unwrapped ${showEther(unwrapped.amount)} into the treasury.`]);
    },
  });
}

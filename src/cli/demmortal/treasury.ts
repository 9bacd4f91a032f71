import { addressSchema, decimalSchema, formatAmount, parseAmount } from "../../formats";
import {
  claimPrizes,
  donateToTreasury,
  type DrawPrize,
  type PrizePayment,
  pushPrizes,
  readPrizes,
  readTreasury,
  unwrapTreasuryWeth,
} from "../../sdk";
import { type Cli, READS, type Report, SENDS } from "../command";
import { countOf, table } from "../layout";
import { drawIdText, etherReport, givenOrAll, holderArgument, optionalList, showEther } from "./shared";

const drawsArgument = optionalList(drawIdText, "the draws (default: all with an unclaimed prize)");

export function unclaimedTotal(prizes: readonly DrawPrize[]): bigint {
  return prizes.reduce((sum, { amount, claimed }) => (claimed ? sum : sum + amount), 0n);
}

function paymentReport(payment: PrizePayment): Report {
  const { amount, drawIds, to } = payment;
  const paid = `Sent ${showEther(amount)}, won in ${countOf(drawIds.length, "draw")}, to ${to}.`;
  return etherReport(payment, [drawIds.length > 0 ? paid : "There is no prize to claim."]);
}

export function registerPrizeCommands(cli: Cli): void {
  cli.command("lottery prizes", {
    summary: "List the prizes that an address has won",
    args: { address: holderArgument },
    uses: SENDS,
    async run({ address }, context) {
      const holder = await context.addressOr(address);
      const prizes = await readPrizes(await context.connect(), holder);
      const unclaimed = unclaimedTotal(prizes);
      const rows = prizes.map((prize) => [
        prize.drawId,
        prize.cardId,
        formatAmount(prize.amount),
        prize.claimed ? "yes" : "no",
      ]);
      return etherReport({ holder, prizes, unclaimed }, [
        `${holder} has won ${countOf(prizes.length, "prize")}, and has ${showEther(unclaimed)} to claim.`,
        ...(rows.length > 0 ? table(["Draw", "Card", "ETH", "Claimed"], rows) : []),
      ]);
    },
  });

  cli.command("lottery claim", {
    summary: "Withdraw your prizes",
    args: { draws: drawsArgument },
    options: { to: addressSchema.optional().describe("the receiver (default: your account)") },
    uses: SENDS,
    run: async ({ draws, to }, context) =>
      paymentReport(await claimPrizes(await context.connectToSend(), { drawIds: givenOrAll(draws), to })),
  });

  cli.command("lottery push", {
    summary: "Send a winner their prizes; you pay only the gas",
    args: { winner: addressSchema.describe("the winner's address"), draws: drawsArgument },
    uses: SENDS,
    run: async ({ winner, draws }, context) =>
      paymentReport(await pushPrizes(await context.connectToSend(), winner, givenOrAll(draws))),
  });
}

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
    uses: SENDS,
    async run(input, context) {
      const amount = parseAmount(input.amount, "amount");
      const sent = await donateToTreasury(await context.connectToSend(), amount);
      return etherReport({ ...sent, amount }, [`Added ${showEther(amount)} to the treasury.`]);
    },
  });

  cli.command("lottery unwrap", {
    summary: "Turn the treasury's WETH, such as royalties, into ETH for prizes",
    uses: SENDS,
    async run(_, context) {
      const unwrapped = await unwrapTreasuryWeth(await context.connectToSend());
      return etherReport(unwrapped, [`Unwrapped ${showEther(unwrapped.amount)} into the treasury.`]);
    },
  });
}

import { type Cli, type Report, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { requireOneForm } from "../../../core/cli/csv";
import { countOf, table } from "../../../core/cli/layout";
import { addressSchema, formatAmount } from "../../../core/formats";
import { showEther } from "../../../core/sdk";
import { claimPrizes, type DrawPrize, type PrizePayment, pushPrizes, readDraw, readPrizes } from "../sdk";
import { csvFlag, dated, drawsCsv } from "./accounts";
import { drawIdText, etherReport, givenOrAll, optionalList } from "./shared";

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
    args: { address: accountArgument },
    options: { csv: csvFlag },
    uses: SENDS,
    async run({ address, csv }, context) {
      requireOneForm(context, csv);
      const holder = await context.addressOr(address);
      const connection = await context.connect();
      const prizes = await readPrizes(connection, holder);
      if (csv) {
        const won = [];
        for (const id of new Set(prizes.map(({ drawId }) => drawId))) {
          const draw = await readDraw(connection, id);
          won.push({ ...draw, shares: draw.shares.filter((share) => share.holder === holder) });
        }
        return { json: {}, lines: drawsCsv(connection, await dated(context, connection, won)) };
      }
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

import { type Cli, SENDS, SETTLES } from "../../../core/cli/command";
import { countOf, showTime } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { wholeNumberText } from "../../../core/formats";
import { type Connection, keepSeed, obtainSeed, toSent, waitForSeed } from "../../../core/sdk";
import { MAX_SUPPLY } from "../engine";
import { commitReveal, completeReveal, readDemmortalCollection, readLottery, REVEAL_BATCH_SIZE } from "../sdk";
import { etherReport, showTicket, waitFlag } from "./shared";

/** The ticket that the reveal or a draw is waiting on. */
async function awaitedTicket(connection: Connection): Promise<number> {
  const { phase, revealTicket } = await readDemmortalCollection(connection);
  const ticket = phase === "committed" ? revealTicket : (await readLottery(connection)).pending?.ticket;
  if (!ticket) throw new InputError("neither the reveal nor a draw is waiting on a seed");
  return ticket;
}

export function registerRevealCommands(cli: Cli): void {
  cli.command("lottery commit-reveal", {
    summary: "Announce the reveal's seed once the sale has ended, or a new one if that has expired",
    uses: SETTLES,
    async run(_, context) {
      const connection = await context.connectToSend();
      const commitment = await commitReveal(connection);
      const { ticket, expectedTime } = commitment;
      return etherReport(commitment, [
        `The cards will be dealt from ${showTicket(connection, ticket)}, at about ${showTime(expectedTime)}.`,
        "Next: `fairdeck lottery reveal --wait`.",
      ]);
    },
  });

  cli.command("lottery keep-seed", {
    summary: "Store the seed of the reveal or of the pending draw, so that it cannot expire",
    options: { wait: waitFlag },
    uses: SENDS,
    releasedBy: ["lottery void", "lottery commit-reveal"],
    async run({ wait }, context) {
      const connection = await context.connectToSend();
      const ticket = await awaitedTicket(connection);
      const seed = `seed of ${showTicket(connection, ticket)}`;
      const status = await (wait ? waitForSeed : obtainSeed)(connection, ticket);
      if (status === "pending") throw new InputError(`the ${seed} has not come yet; --wait waits for it`);
      if (status === "expired")
        throw new InputError(`the ${seed} has expired: void the draw, or commit the reveal anew`);
      const sent = toSent(await keepSeed(connection, ticket));
      return etherReport({ ...sent, ticket }, [`The ${seed} is kept for good.`]);
    },
  });

  cli.command("lottery reveal", {
    summary: "Deal the cards from the committed seed",
    options: {
      wait: waitFlag,
      batchSize: wholeNumberText(1, MAX_SUPPLY)
        .prefault(String(REVEAL_BATCH_SIZE))
        .describe("cards in one transaction"),
    },
    uses: SENDS,
    releasedBy: ["lottery commit-reveal"],
    async run({ wait, batchSize }, context) {
      const reveal = await completeReveal(await context.connectToSend(), { wait, batchSize });
      const { minted, transactions } = reveal;
      return etherReport(reveal, [
        `Revealed ${countOf(minted, "card")} in ${countOf(transactions.length, "transaction")}.`,
      ]);
    },
  });
}

// The commands for the ranked queue and the ratings of releases 0.2.0 and 0.3.0.
import { type Cli, READS, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { countOf, showTime, table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { formatAmount } from "../../../core/formats";
import { readArenaTerms } from "../sdk";
import { deckOption, limitOption, settleOption } from "../../pepemon/cli/options";
import { leaveQueue, readLadderRecord, readLeaders, readQueue } from "../../../earlier/arena/ladder";

export function registerLadderCommands(cli: Cli): void {
  cli.command("battle join", {
    summary: "No longer available: for a ranked battle, run `fairdeck league play`",
    options: { deck: deckOption, settle: settleOption },
    uses: SENDS,
    run() {
      throw new InputError(
        "the ranked queue is closed, because whoever joined last could see the other deck. For a ranked battle, run " +
          "`fairdeck league play`. For a friendly one, run `fairdeck battle challenge`",
      );
    },
  });

  cli.command("battle queue", {
    summary: "Show who still waits in an earlier arena's ranked queue",
    uses: READS,
    async run(_, context) {
      const connection = await context.connect();
      const entryFee = formatAmount((await readArenaTerms(connection)).entryFee);
      const entries = await readQueue(connection);
      const rows = entries.map(({ player, rating, range, since, versionId, missingCardId }) => {
        const deck = `version:${versionId}${missingCardId === null ? "" : `, which has lost card ${missingCardId}`}`;
        return [player, rating, range, showTime(since), deck];
      });
      const waiting = rows.length > 0 ? table(["Player", "Rating", "Range", "Since", "Deck"], rows) : ["Nobody waits."];
      return {
        json: { entryFee, entries },
        lines: [...waiting, `The queue is closed. \`fairdeck battle leave\` returns your fee of ${entryFee} ETH.`],
      };
    },
  });

  cli.command("battle leave", {
    summary: "Leave an earlier arena's ranked queue, and get the entry fee back",
    uses: SENDS,
    run: async (_, context) => ({
      json: await leaveQueue(await context.connectToSend()),
      lines: ["You have left the queue."],
    }),
  });

  cli.command("battle record", {
    summary: "Show an account's rating, wins and losses in an earlier arena",
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const player = await context.addressOr(address);
      const record = await readLadderRecord(await context.connect(), player);
      const { rating, wins, losses, waiting } = record;
      const score = `${countOf(wins, "win")} and ${countOf(losses, "loss", "losses")}`;
      return {
        json: record,
        lines: [`${player} is rated ${rating} after ${score}${waiting ? ", and waits in the queue" : ""}.`],
      };
    },
  });

  cli.command("battle leaderboard", {
    summary: "List an earlier arena's players by rating",
    options: { limit: limitOption },
    uses: READS,
    async run({ limit }, context) {
      const { total, players } = await readLeaders(await context.connect(), limit);
      const rows = players.map(({ rank, player, rating, wins, losses }) => [rank, player, rating, wins, losses]);
      return {
        json: { total, players },
        lines:
          rows.length > 0 ? table(["Rank", "Player", "Rating", "Wins", "Losses"], rows) : ["Nobody has entered yet."],
      };
    },
  });
}

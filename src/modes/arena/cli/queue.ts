import { type Cli, READS, SENDS } from "../../../core/cli/command";
import { showTime, table } from "../../../core/cli/layout";
import { formatAmount } from "../../../core/formats";
import { ownDeckId } from "../../pepemon/cli/deck-sources";
import { deckOption, settleOption } from "../../pepemon/cli/options";
import {
  dropStaleEntry,
  joinQueue,
  leaveQueue,
  matchWaiting,
  readArenaTerms,
  readMatchablePairs,
  readQueue,
} from "../sdk";
import { fairModeLines, reportStart } from "./records";

export function registerQueueCommands(cli: Cli): void {
  cli.command("battle queue", {
    summary: "Show who waits for a ranked battle, and the entry fee",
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
        lines: [...waiting, `An entry costs ${entryFee} ETH.`, ...fairModeLines(connection)],
      };
    },
  });

  cli.command("battle join", {
    summary: "Enter the arena's ranked queue, where decks are public",
    options: { deck: deckOption, settle: settleOption },
    uses: SENDS,
    releasedBy: ["battle settle"],
    async run({ deck, settle }, context) {
      const connection = await context.connectToSend();
      const entry = await joinQueue(connection, await ownDeckId(connection, deck));
      if (entry.battleId !== null)
        return reportStart(connection, { ...entry, battleId: entry.battleId }, settle, context.warn);
      return {
        json: entry,
        lines: [
          "You are waiting, and may go offline. `fairdeck battle history` will have the result.",
          ...fairModeLines(connection),
        ],
      };
    },
  });

  cli.command("battle leave", {
    summary: "Leave the ranked queue, and get the entry fee back",
    uses: SENDS,
    run: async (_, context) => ({
      json: await leaveQueue(await context.connectToSend()),
      lines: ["You have left the queue."],
    }),
  });

  cli.command("battle match", {
    summary: "Match waiting players whose ranges meet, and drop entries whose decks have lost a card",
    uses: SENDS,
    async run(_, context) {
      const connection = await context.connectToSend();
      const dropped = [];
      for (const { player, missingCardId } of await readQueue(connection)) {
        if (missingCardId !== null) dropped.push({ player, ...(await dropStaleEntry(connection, player)) });
      }
      const matched = [];
      for (const players of await readMatchablePairs(connection)) {
        matched.push({ players, ...(await matchWaiting(connection, players)) });
      }
      const lines = [
        ...dropped.map(({ player }) => `Dropped the stale entry of ${player}.`),
        ...matched.map(({ battleId, players }) => `Battle ${battleId} has started between ${players.join(" and ")}.`),
      ];
      return { json: { dropped, matched }, lines: lines.length > 0 ? lines : ["No two players are in range yet."] };
    },
  });
}

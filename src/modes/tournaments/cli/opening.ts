import { z } from "zod";
import { type Cli, flag, type Report, SENDS } from "../../../core/cli/command";
import { readUserFile } from "../../../core/cli/files";
import { InputError } from "../../../core/engine";
import type { Connection } from "../../../core/sdk";
import { type OpenedEntry, openEntry, openUnlockedEntries, playEntry } from "../sdk";
import { reportTournament } from "./following";
import { tournamentArgument, waitOption } from "./options";

const secretFormat = { name: "entry's secret", maxBytes: 4096, parse: (text: string) => text };

/** Plays the entry to the end, and adds the result to what the command prints. */
export async function withResult(
  connection: Connection,
  id: number,
  secret: string | undefined,
  json: object,
): Promise<Report> {
  const { transactions } = await playEntry(connection, id, { secret });
  const result = await reportTournament(connection, id);
  return { json: { ...json, ...result.json, transactions }, lines: result.lines };
}

const openedLine = ({ player, transaction }: OpenedEntry) =>
  `The deck of ${player} ${transaction ? "is now open" : "was open already"}.`;

export function registerOpeningCommand(cli: Cli): void {
  cli.command("tournament open", {
    summary: "Open your sealed deck, once entry has closed or a duel is accepted",
    args: { id: tournamentArgument },
    options: {
      secretFile: z.string().optional().describe("a file with an entry's secret, to open that from any account"),
      all: flag("open everyone's decks whose timelock has run out, and earn their opening fees"),
      wait: waitOption,
    },
    uses: SENDS,
    async run({ id, secretFile, all, wait }, context): Promise<Report> {
      if (all && (wait || secretFile !== undefined))
        throw new InputError("--all goes without --wait and --secret-file");
      const secret = secretFile === undefined ? undefined : await readUserFile(secretFile, secretFormat);
      const connection = await context.connectToSend();
      if (wait) return withResult(connection, id, secret, { tournamentId: id });
      if (all) {
        const { opened, leftSealed } = await openUnlockedEntries(connection, id);
        const lines = [
          ...opened.map(openedLine),
          ...leftSealed.map((player) => `The timelock does not open the deck of ${player}.`),
        ];
        return {
          json: { tournamentId: id, opened, leftSealed },
          lines: lines.length > 0 ? lines : ["Every deck was open already."],
        };
      }
      const opened = await openEntry(connection, id, secret);
      return { json: { tournamentId: id, ...opened }, lines: [openedLine(opened)] };
    },
  });
}

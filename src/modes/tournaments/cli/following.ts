import { type Cli, flag, READS, type Report, SENDS, SETTLES, VERIFIES } from "../../../core/cli/command";
import { table } from "../../../core/cli/layout";
import { withNames } from "../../../core/cli/names";
import { reportVerdict, saveOption } from "../../../core/cli/verdict";
import { addressSchema, formatAmount, wholeNumberText } from "../../../core/formats";
import { type Connection, pause, showAmount, showEther } from "../../../core/sdk";
import { decimalOf, readStakeToken, withDecimalStake } from "../../pepemon/cli/amounts";
import { tellMatchup } from "../../pepemon/cli/matchup";
import { briefOption, limitOption } from "../../pepemon/cli/options";
import { storySides, tellBattle } from "../../pepemon/cli/story";
import { type DeckDesigns, deckListOf, otherSeat } from "../../pepemon/engine";
import { deckListLines } from "../../pepemon/formats/deck-list";
import { formatsContract } from "../../pepemon/sdk";
import {
  claimTournamentDues,
  deckOfDesignIds,
  hasTournamentEnded,
  readOpenedDecks,
  readTournament,
  readTournamentDetails,
  readTournaments,
  replayTournamentGame,
  settleTournament,
  verifyTournament,
} from "../sdk";
import { tournamentArgument } from "./options";
import { showPhase, tellTournament, tournamentStory } from "./story";

const FOLLOWING_MS = 5000;

export async function reportTournament(connection: Connection, id: number): Promise<Report> {
  const tournament = await readTournamentDetails(connection, id);
  const token = await readStakeToken(connection);
  const { name } = await formatsContract(connection).format(tournament.formatId);
  const entries = tournament.entries.map((entry) => ({ ...entry, payout: decimalOf(entry.payout, token) }));
  return {
    json: { tournament: { ...withDecimalStake(tournament, token), format: name, entries } },
    lines: await withNames(connection, tellTournament(tournament, name, token)),
  };
}

function registerReads(cli: Cli): void {
  cli.command("tournament list", {
    summary: "List tournaments, newest first",
    options: { player: addressSchema.optional().describe("only those that this account entered"), limit: limitOption },
    uses: READS,
    async run({ player, limit }, context) {
      const connection = await context.connect();
      const { total, tournaments } = await readTournaments(connection, { player, limit });
      const token = await readStakeToken(connection);
      const rows = tournaments.map((tournament) => [
        tournament.id,
        `${tournament.entered} of ${tournament.places}${tournament.isByInvitation ? ", invited" : ""}`,
        showAmount(tournament.stake, token),
        showPhase(tournament),
      ]);
      return {
        json: { total, tournaments: tournaments.map((tournament) => withDecimalStake(tournament, token)) },
        lines: rows.length > 0 ? table(["Id", "Players", "Stake", "Status"], rows) : ["There is no tournament yet."],
      };
    },
  });

  cli.command("tournament follow", {
    summary: "Show a tournament's entries, bracket and payouts",
    args: { id: tournamentArgument },
    options: {
      wait: flag("first wait until it has ended, and say on stderr how it goes"),
      decks: flag("also list each opened deck"),
    },
    uses: READS,
    async run({ id, wait, decks }, context) {
      const connection = await context.connect();
      while (wait) {
        const tournament = await readTournament(connection, id);
        if (hasTournamentEnded(tournament)) break;
        context.progress(`Tournament ${id} ${showPhase(tournament)}`);
        await pause(FOLLOWING_MS);
      }
      const { json, lines } = await reportTournament(connection, id);
      if (!decks) return { json, lines };
      const { entries, designs } = await readOpenedDecks(connection, id);
      const lists = entries.flatMap(({ player, designIds }) =>
        designIds ? { player, ...deckListOf(deckOfDesignIds(designIds, designs)) } : [],
      );
      return {
        json: { ...json, decks: lists },
        lines: [...lines, ...lists.flatMap((list) => ["", `# ${list.player}`, ...deckListLines(list)])],
      };
    },
  });

  cli.command("tournament replay", {
    summary: "Tell one game of a finished tournament turn by turn",
    args: {
      id: tournamentArgument,
      match: wholeNumberText(1).prefault("1").describe("the match's number; 1 is the final"),
      game: wholeNumberText(1).prefault("1").describe("which game of that match"),
    },
    options: { brief: briefOption },
    uses: READS,
    async run({ id, match, game, brief }, context) {
      const connection = await context.connect();
      const verification = await verifyTournament(connection, id);
      const { replay, proof, differences } = verification;
      const trace = replayTournamentGame(verification, match, game - 1);
      const entries = replay.trace?.matches.find((played) => played.id === match)?.entries ?? [];
      const decks = entries.map((entry) => replay.decks[entry] as DeckDesigns);
      const players = entries.map((entry) => proof.evidence.entries[entry].player);
      const agrees = differences.length === 0;
      const { matchup, lines } = tellMatchup([decks[0], decks[1]], trace.winner, otherSeat(trace.winner));
      return {
        json: { tournamentId: id, match, game, players, decks, trace, differences, matchup },
        lines: await withNames(connection, [
          ...players.map((player, seat) => `Player ${seat}: ${player}, with ${decks[seat].pepemon.name}`),
          "",
          ...tellBattle(storySides([decks[0], decks[1]]), trace, { brief }),
          ...lines,
          "",
          agrees ? "The contract's record agrees." : `The contract's record DIFFERS: fairdeck verify tournament ${id}`,
        ]),
        exitCode: agrees ? 0 : 1,
      };
    },
  });

  cli.command("verify tournament", {
    summary: "Replay a tournament's bracket, games and payouts, and compare them with the contract's record",
    args: { id: tournamentArgument },
    options: { save: saveOption },
    uses: VERIFIES,
    async run({ id, save }, context) {
      const verification = await verifyTournament(await context.connect(), id);
      const json = { record: verification.proof.evidence.record };
      return reportVerdict(verification, { story: tournamentStory(verification), json, save });
    },
  });
}

export function registerFollowingCommands(cli: Cli): void {
  registerReads(cli);

  cli.command("tournament settle", {
    summary: "Play a tournament whose decks have been opened, or refund it if it was called off, and earn its fees",
    args: { id: tournamentArgument },
    options: {
      wait: flag("wait for its seed"),
      batch: wholeNumberText(1).prefault("64").describe("the most games or refunds in one transaction"),
    },
    uses: SETTLES,
    async run({ id, wait, batch }, context) {
      const connection = await context.connectToSend();
      const { tournament, transactions } = await settleTournament(connection, id, { wait, batchSize: batch });
      if (tournament.phase === "entering" || tournament.phase === "opening") {
        const aside = wait ? " --wait waits only for its seed." : "";
        context.warn(`Nothing to settle yet: tournament ${id} ${showPhase(tournament)}.${aside}`);
      }
      const { json, lines } = await reportTournament(connection, id);
      return { json: { ...json, transactions }, lines };
    },
  });

  cli.command("tournament claim", {
    summary: "Collect prizes, stakes and fees that could not be delivered to you",
    options: { to: addressSchema.optional().describe("who gets them (default: your own account)") },
    uses: SENDS,
    async run({ to }, context) {
      const connection = await context.connectToSend();
      const { fees, stakes, transactions } = await claimTournamentDues(connection, to);
      const token = await readStakeToken(connection);
      const collected = `Collected ${showEther(fees)} and ${showAmount(stakes, token)}.`;
      return {
        json: { fees: formatAmount(fees), stakes: decimalOf(stakes, token), transactions },
        lines: [transactions.length > 0 ? collected : "Nothing waits for you: prizes are sent as they are won."],
      };
    },
  });
}

import { z } from "zod";
import { type Cli, flag, READS, SENDS } from "../../../core/cli/command";
import { requireOneForm, toCsv } from "../../../core/cli/csv";
import { countOf, showNumber, showTime, table } from "../../../core/cli/layout";
import { coach, coachOptions } from "../../pepemon/cli/coach";
import { DECK_FORMS } from "../../pepemon/cli/deck-sources";
import { loadCoachInput } from "../../pepemon/cli/coach-input";
import { interval, percent } from "../../pepemon/cli/rates";
import { readCatalogue } from "../../pepemon/sdk";
import { type LeagueStats, type NamedUse, readLeagueField, readLeagueStats } from "../sdk";
import { seasonOption } from "./shared";

const choiceOptions = { season: seasonOption, ownDecks: flag("leave out the decks that were on loan") };

const dateOf = (day: number) => showTime(day).slice(0, 10);
const shareOf = (part: number, whole: number) =>
  `${showNumber(part)} of ${showNumber(whole)} (${percent(part / whole)})`;

function useTable(title: string, uses: NamedUse[]): string[] {
  const rows = uses.map((use) => [
    use.name,
    showNumber(use.battles),
    showNumber(use.players),
    percent(use.playRate.value),
    interval(use.playRate),
    percent(use.winRate),
    interval(use),
  ]);
  return ["", ...table([title, "Battles", "Players", "Play rate", "95% interval", "Win rate", "95% interval"], rows)];
}

function tellStats(
  { seasonId, battles, fights, fightsOnLoan, days, retention, pepemon, cards }: LeagueStats,
  creature: string,
) {
  if (battles === 0) return [`Season ${seasonId} has no battle yet.`];
  const { players, returned, nextDay } = retention;
  const rows = days.map((row) => [
    dateOf(row.day),
    ...[row.battles, row.players, row.newPlayers, row.players - row.newPlayers].map(showNumber),
  ]);
  return [
    `Season ${seasonId}: ${countOf(battles, "battle")} by ${countOf(players, "player")}.`,
    `Players who came back on another day: ${shareOf(returned, players)}.`,
    ...(nextDay.players > 0
      ? [`Players who came back the very next day: ${shareOf(nextDay.returned, nextDay.players)}.`]
      : []),
    "",
    ...table(["Day (UTC)", "Battles", "Players", "New", "Returning"], rows),
    "",
    `The rates count the entrant's deck in ${countOf(fights, "battle")}, of which ${showNumber(fightsOnLoan)} had a deck on loan.`,
    ...(fights > 0 ? [...useTable(creature, pepemon), ...useTable("Action card", cards)] : []),
  ];
}

/** One table holds both kinds of row, so that a spreadsheet can filter them. */
function statsCsv({ days, pepemon, cards }: LeagueStats): string[] {
  const useRow = (kind: string) => (use: NamedUse) => {
    const { playRate } = use;
    const rates = [playRate.value, playRate.low, playRate.high, use.winRate, use.low, use.high, use.copies];
    return [kind, use.name, use.battles, use.players, "", use.wins, ...rates.map((rate) => rate.toFixed(4))];
  };
  const header =
    "kind,name,battles,players,newPlayers,wins,playRate,playRateLow,playRateHigh,winRate,winRateLow,winRateHigh,copies".split(
      ",",
    );
  const dayRows = days.map(({ day, battles, players, newPlayers }) => [
    "day",
    dateOf(day),
    battles,
    players,
    newPlayers,
  ]);
  const rows = [header, ...dayRows, ...pepemon.map(useRow("pepemon")), ...cards.map(useRow("card"))];
  return toCsv(rows.map((row) => header.map((_, column) => row[column] ?? "")))
    .trimEnd()
    .split("\n");
}

export function registerStatsCommands(cli: Cli): void {
  cli.command("league stats", {
    summary: "Show a season's players and battles by day, and each card's play rate and win rate",
    options: { ...choiceOptions, csv: flag("print CSV, with a row for each day and for each design") },
    uses: READS,
    async run({ season, ownDecks, csv }, context) {
      requireOneForm(context, csv);
      const connection = await context.connect();
      const stats = await readLeagueStats(connection, { seasonId: season, ownDecks });
      const creature = connection.deployment.brands?.pepemon?.creature?.one ?? "Pepemon";
      return { json: stats, lines: csv ? statsCsv(stats) : tellStats(stats, creature) };
    },
  });

  cli.command("league coach", {
    summary:
      "Measure a deck against the decks played in a season, and suggest the card swaps that raise its win rate most",
    args: { deck: z.string().describe(DECK_FORMS) },
    options: { ...choiceOptions, ...coachOptions },
    uses: SENDS,
    async run({ deck, season, ownDecks, ...options }, context) {
      const connection = await context.connect();
      const input = await loadCoachInput({ deck, onChain: true }, context);
      const field = await readLeagueField(connection, { seasonId: season, ownDecks });
      const fieldDesigns = await readCatalogue(connection);
      return coach({ ...input, field, fieldDesigns, isHouse: false, fieldName: "the league" }, options, context);
    },
  });
}

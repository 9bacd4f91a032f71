import { z } from "zod";
import { type Cli, PAYS, READS, type Report, SETTLES } from "../../../core/cli/command";
import { countOf, listOf, showNumber, showTime, table } from "../../../core/cli/layout";
import { addressSchema, decimalSchema, formatAmount, parseAmount } from "../../../core/formats";
import { type Connection, readHeader, showCoins, showEther } from "../../../core/sdk";
import { readLabels } from "../../../core/sdk/accounts/names";
import { limitOption } from "../../pepemon/cli/options";
import { deckListOf } from "../../pepemon/engine";
import { deckListLines } from "../../pepemon/formats/deck-list";
import { requireNamed } from "../../pepemon/formats/names";
import { formatsContract } from "../../pepemon/sdk";
import {
  claimLeagueDues,
  closeLeagueSeason,
  fundLeague,
  leaguePhase,
  type LeagueSeason,
  readHouseDecks,
  readLeagueFees,
  readLeagueSchedule,
  readLeagueSeason,
  readLeagueStandings,
  readOpenLeagueSeasons,
} from "../sdk";
import { seasonOption, standingsTable } from "./shared";

const PHASES = {
  coming: "has not begun",
  open: "is open",
  ended: "has ended",
  closed: "is closed, and its pot can be claimed",
  cancelled: "was cancelled",
};

function tellPot({
  pot,
  points = 0,
  minBattles,
  prizeSharesBps = [],
  winners = [],
  cancelled,
}: LeagueSeason): string[] {
  const size = `The pot is ${showEther(pot)}.`;
  if (cancelled) return [`${size} It goes back to those who gave it.`];
  if (minBattles === undefined)
    return [`${size} Players share it by their points, of which they have earned ${showNumber(points)}.`];
  const rows = winners.map(({ player, prize }, i) => [i + 1, player, formatAmount(prize)]);
  return [
    `${size} The best with ${countOf(minBattles, "battle")} or more get ${listOf(prizeSharesBps.map((share) => `${share / 100}%`))}.`,
    ...(rows.length > 0 ? table(["Place", "Winner", "ETH"], rows) : []),
  ];
}

export async function reportSeason(connection: Connection, id: number | undefined): Promise<Report> {
  const season = await readLeagueSeason(connection, id);
  const { start, end, playerCount, battleCount } = season;
  const phase = leaguePhase(season, (await readHeader(connection, "latest")).timestamp);
  const { name: format } = await formatsContract(connection).format(season.formatId);
  const fees = await readLeagueFees(connection);
  const [pot, entryFee, potFee] = [season.pot, fees.entryFee, fees.potFee].map((wei) => formatAmount(wei));
  const winners = season.winners?.map(({ player, prize }) => ({ player, prize: formatAmount(prize) }));
  const { nextId, renews } = await readLeagueSchedule(connection);
  return {
    json: { ...season, phase, format, entryFee, potFee, pot, winners, nextId, renews },
    lines: [
      `Season ${season.id} ${PHASES[phase]}. It plays ${format}, from ${showTime(start)} to ${showTime(end)}.`,
      `It has ${countOf(playerCount, "player")} and ${countOf(battleCount, "battle")}. An entry costs ${entryFee} ETH, of which ${potFee} goes into the pot.`,
      ...tellPot(season),
      ...(nextId === null || nextId === season.id
        ? []
        : [`Season ${nextId} is planned: fairdeck league season ${nextId}`]),
      ...(renews ? [] : ["Seasons do not renew."]),
    ],
  };
}

function registerReads(cli: Cli): void {
  cli.command("league season", {
    summary: "Show a season's format, dates, pot and points",
    args: { season: seasonOption },
    uses: READS,
    run: async ({ season }, context) => reportSeason(await context.connect(), season),
  });

  cli.command("league standings", {
    summary: "List a season's best rated players, with their points",
    options: { season: seasonOption, limit: limitOption },
    uses: READS,
    async run({ season, limit }, context) {
      const connection = await context.connect();
      const { id, playerCount, minBattles } = await readLeagueSeason(connection, season);
      const players = await readLeagueStandings(connection, id, Math.min(limit, playerCount));
      const label = await readLabels(
        connection,
        players.map(({ player }) => player),
      );
      const named = players.map((standing) => ({ ...standing, player: label(standing.player) }));
      return {
        json: { seasonId: id, total: playerCount, minBattles, players },
        lines: [`Season ${id} has ${countOf(playerCount, "player")}.`, ...standingsTable(named, minBattles)],
      };
    },
  });

  cli.command("league house", {
    summary: "List a season's house decks, or print one as a deck list",
    args: { name: z.string().optional().describe("the deck to print") },
    options: { season: seasonOption },
    uses: READS,
    async run({ name, season }, context) {
      const connection = await context.connect();
      const house = await readHouseDecks(connection, await readLeagueSeason(connection, season));
      const decks = house.map(({ designs, ...deck }) => ({ ...deck, ...deckListOf(designs) }));
      if (name !== undefined) {
        const deck = requireNamed(decks, name, "house deck");
        return { json: deck, lines: deckListLines(deck) };
      }
      const rows = decks.map((deck) => [deck.name, deck.pepemon, deck.rating, deck.onLoan ? "yes" : "no"]);
      return { json: { decks }, lines: table(["Deck", "Pepemon", "Rating", "On loan"], rows) };
    },
  });
}

async function readEnded(connection: Connection): Promise<LeagueSeason[]> {
  const seasons = await readOpenLeagueSeasons(connection);
  const { timestamp } = await readHeader(connection, "latest");
  return seasons.filter(({ end }) => end <= timestamp);
}

export function registerSeasonCommands(cli: Cli): void {
  registerReads(cli);

  cli.command("league fund", {
    summary: "Add ETH to a season's pot. You can claim it back if nobody earns points, or if the season is cancelled",
    args: { amount: decimalSchema.describe("in ETH") },
    options: { season: seasonOption },
    uses: PAYS,
    async run({ amount, season }, context) {
      const wei = parseAmount(amount, "the amount");
      const connection = await context.connectToSend();
      const { id } = await readLeagueSeason(connection, season);
      const sent = await fundLeague(connection, id, wei);
      const pot = formatAmount((await readLeagueSeason(connection, id)).pot);
      return {
        json: { seasonId: id, amount: formatAmount(wei), pot, ...sent },
        lines: [`Added ${showEther(wei)} to the pot of season ${id}, which is now ${pot} ETH.`],
      };
    },
  });

  cli.command("league close", {
    summary:
      "Settle the remaining battles of ended seasons, so that their pots can be claimed. `league claim` does this too",
    uses: SETTLES,
    async run(_, context) {
      const connection = await context.connectToSend();
      const closed = [];
      for (const { id } of await readEnded(connection))
        closed.push({ seasonId: id, ...(await closeLeagueSeason(connection, id)).at(-1) });
      const lines = closed.map(({ seasonId }) => `Season ${seasonId} is closed. Its pot can be claimed.`);
      return { json: { closed }, lines: lines.length > 0 ? lines : ["No season waits to be closed."] };
    },
  });

  cli.command("league claim", {
    summary:
      "Collect the coins that your points earned, your share of each season's pot, your refunds, and fees that could not be delivered",
    options: { to: addressSchema.optional().describe("who gets them (default: your own account)") },
    uses: SETTLES,
    async run({ to }, context) {
      const connection = await context.connectToSend();
      const { total, fees, coins, pots, unclosedSeasons, transactions } = await claimLeagueDues(connection, to);
      const shown = pots.map(({ seasonId, prize, refund }) => ({
        seasonId,
        prize: formatAmount(prize),
        refund: formatAmount(refund),
      }));
      const amounts = [
        ...(total > 0n ? [showEther(total)] : []),
        ...(coins > 0n ? [showCoins(coins, connection.deployment)] : []),
      ];
      return {
        json: {
          coins: formatAmount(coins),
          total: formatAmount(total),
          fees: formatAmount(fees),
          pots: shown,
          unclosedSeasons,
          transactions,
        },
        lines: [
          amounts.length > 0 ? `Collected ${listOf(amounts)}.` : "The league owes you nothing.",
          ...(shown.length > 0 ? table(["Season", "Prize", "Refund"], shown.map(Object.values)) : []),
        ],
      };
    },
  });
}

import { z } from "zod";
import { type Cli, OWNS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { showTime } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { DAY, showValue, wholeNumberText } from "../../../core/formats";
import { type Connection, readHeader, showEther, showWhen } from "../../../core/sdk";
import { earlierLeague } from "../../../earlier/league/contract";
import { loadChainSet, loadDeckList } from "../../pepemon/cli/deck-sources";
import { loadFormat } from "../../pepemon/cli/formats";
import { timeOption } from "../../pepemon/cli/options";
import { illegalCards, resolveDeckList } from "../../pepemon/engine";
import { type DeckFormat, OPEN_FORMAT_ID, rescheduleSales } from "../../pepemon/sdk";
import { rateHouseDecks } from "../engine";
import {
  addHouseDecks,
  addLeagueSeason,
  cancelLeagueSeason,
  type LeagueSeasonTerms,
  planLeagueSeason,
  readLeagueSchedule,
  readLeagueSeason,
  setLeagueRenewal,
} from "../sdk";
import { planSeasonSales } from "../sdk/season-sales";
import { reportSeason } from "./seasons";

async function rateHouse(connection: Connection, sources: string[], format: DeckFormat, context: Context) {
  const set = await loadChainSet(connection);
  const decks = [];
  for (const source of sources) {
    const list = await loadDeckList(source, set, context);
    const problems = illegalCards(resolveDeckList(list, set.designs), format);
    if (problems.length > 0)
      throw new InputError(`${showValue(source)} is not legal in ${format.name}: ${problems.join("; ")}`);
    // The name is stored on chain, so a file's folder and extension are removed from it.
    decks.push({ ...list, name: list.name.replace(/^.*[/\\]|\.txt$/gi, "") });
  }
  return rateHouseDecks(decks, format.designs);
}

/**
 * Describes the season that the owner is about to add. It simulates the call first, so that a season which the league
 * would refuse fails before any house deck is paid for.
 */
export async function describeSeason(
  connection: Connection,
  terms: LeagueSeasonTerms,
  format: Pick<DeckFormat, "name">,
): Promise<string[]> {
  // The simulation uses Open, because the new house decks may not exist yet, and the old ones are always legal in Open.
  const { start, end, earliest, now, call } = await planLeagueSeason(connection, {
    ...terms,
    formatId: OPEN_FORMAT_ID,
  });
  await connection.runner.call?.(call);
  const lines = [
    `The new season plays ${format.name}.`,
    `It starts at ${showWhen(start, now)}.`,
    `It ends at ${showWhen(end, now)}.`,
  ];
  const isEarlier = (await earlierLeague(connection)) !== undefined;
  if (start > Math.max(earliest, now)) {
    const isFilled = !isEarlier && (await readLeagueSchedule(connection)).renews;
    lines.push(
      isFilled
        ? "Until it starts, seasons renew on the current terms. The last of those ends early to make room for it."
        : `Nobody can play from ${showWhen(Math.max(earliest, now), now)} until it starts.`,
    );
  }
  if (isEarlier) lines.push("This league is of release 0.3.0, so the season cannot be corrected once it is added.");
  if (terms.replaces === undefined) return lines;
  const replaced = await readLeagueSeason(connection, terms.replaces);
  return [
    ...lines,
    `It replaces season ${replaced.id}, which would have started at ${showWhen(replaced.start, now)}. That pot of ${showEther(replaced.pot)} goes back to those who gave it.`,
  ];
}

async function describeRenewal(connection: Connection, renews: boolean): Promise<string[]> {
  const [{ id, end }, { nextId }] = await Promise.all([readLeagueSeason(connection), readLeagueSchedule(connection)]);
  const { timestamp } = await readHeader(connection, "latest");
  const ending = `Season ${id} ${end > timestamp ? "ends" : "ended"} at ${showWhen(end, timestamp)}.`;
  if (renews) return ["This lets seasons renew.", `${ending} After that, anyone can begin another on the same terms.`];
  const planned = nextId === null || nextId === id ? "you add a season or turn renewal on" : `season ${nextId} starts`;
  return ["This stops seasons from renewing.", `${ending} After that, nobody can play until ${planned}.`];
}

export function registerOwnerCommands(cli: Cli): void {
  cli.command("league new-season", {
    summary:
      "As the catalogue's owner, plan the next season, or replace the planned one. Omitted options keep the last season's terms",
    options: {
      format: z.string().optional().describe("a format's name or id, from `format list`"),
      start: timeOption.optional().describe("a date, or a time with its zone (default: when the current season ends)"),
      days: wholeNumberText(1, 366).optional().describe("how long it lasts"),
      house: z
        .array(z.string())
        .optional()
        .describe(
          "1 to 16 deck files or starter names, which are rated and become house decks that players can borrow",
        ),
    },
    uses: OWNS,
    async run({ format: named, start, days, house: sources }, context) {
      const connection = await context.connectToSend();
      const { currentId, nextId } = await readLeagueSchedule(connection);
      const last = await readLeagueSeason(connection, nextId ?? currentId ?? undefined);
      const format = await loadFormat(named ?? String(last.formatId), connection);
      const terms = {
        formatId: format.id,
        start,
        seasonSeconds: days === undefined ? last.seasonSeconds : days * DAY,
        house: last.house,
        replaces: nextId === null || (await earlierLeague(connection)) ? undefined : nextId,
      };
      const decks = sources && (await rateHouse(connection, sources, format, context));
      context.warn(...(await describeSeason(connection, terms, format)));
      const added = { formatId: format.id, start: (await planLeagueSeason(connection, terms)).start };
      const sales = await planSeasonSales(connection, terms.replaces === undefined ? undefined : last, added);
      context.warn(...sales.terms);
      if (!(await context.agrees("Add this season?")))
        return { json: { added: false }, lines: ["No season was added."] };

      if (decks) terms.house = await addHouseDecks(connection, decks);
      const { seasonId, ...sent } = await addLeagueSeason(connection, terms);
      await rescheduleSales(connection, sales.toRestore, (await readLeagueSeason(connection, seasonId)).start);
      const { json, lines } = await reportSeason(connection, seasonId);
      return { json: { added: true, ...json, ...sent }, lines };
    },
  });

  cli.command("league cancel-season", {
    summary: "As the catalogue's owner, cancel the season that has not started. Its pot goes back to those who gave it",
    uses: OWNS,
    async run(_, context) {
      const connection = await context.connectToSend();
      const { nextId: seasonId } = await readLeagueSchedule(connection);
      if (seasonId === null) throw new InputError("no season is planned, and one that has started cannot be cancelled");
      const { start, pot } = await readLeagueSeason(connection, seasonId);
      context.warn(...(await planSeasonSales(connection, { start })).terms);
      const question = `Cancel season ${seasonId}, which starts at ${showTime(start)} and has a pot of ${showEther(pot)}?`;
      if (!(await context.agrees(question)))
        return { json: { seasonId, cancelled: false }, lines: ["No season was cancelled."] };
      return {
        json: { seasonId, cancelled: true, ...(await cancelLeagueSeason(connection, seasonId)) },
        lines: [`Season ${seasonId} is cancelled. Those who gave to its pot get it back with: fairdeck league claim`],
      };
    },
  });

  cli.command("league renewal", {
    summary: "As the catalogue's owner, stop seasons from renewing when they end, or allow it again",
    args: { setting: z.enum(["on", "off"]).describe("whether seasons renew") },
    uses: OWNS,
    async run({ setting }, context) {
      const renews = setting === "on";
      const connection = await context.connectToSend();
      await context.review({ terms: await describeRenewal(connection, renews) });
      const sent = await setLeagueRenewal(connection, renews);
      const told = renews
        ? "When a season ends, another begins on the same terms."
        : "Seasons no longer renew. The current season and a planned one are still played.";
      return { json: { renews, ...sent }, lines: [told] };
    },
  });
}

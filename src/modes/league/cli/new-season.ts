import { z } from "zod";
import { type Cli, OWNS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { InputError } from "../../../core/engine";
import { DAY, showValue, wholeNumberText } from "../../../core/formats";
import type { Connection } from "../../../core/sdk";
import { loadChainSet, loadDeckList } from "../../pepemon/cli/deck-sources";
import { illegalCards, resolveDeckList } from "../../pepemon/engine";
import { type DeckFormat, OPEN_FORMAT_ID, readDeckFormat } from "../../pepemon/sdk";
import { rateHouseDecks } from "../engine";
import {
  addHouseDecks,
  addLeagueSeason,
  leagueContract,
  readLeagueSeason,
  readLeagueSeasonCount,
  seasonStruct,
} from "../sdk";
import { reportSeason } from "./seasons";

const sharesOption = z
  .string()
  .regex(/^\s*\d+(\.\d\d?)?%?(\s*,\s*\d+(\.\d\d?)?%?)*\s*$/, { error: "must be percentages such as 50,30,20" })
  .transform((text) => text.split(",").map((share) => Math.round(100 * parseFloat(share))))
  .refine((shares) => shares.reduce((sum, share) => sum + share) === 10_000, { error: "must add up to 100" })
  .refine((shares) => shares.length <= 10 && !shares.includes(0), { error: "must be at most ten, and none of them 0" });

const startOption = z
  .string()
  .trim()
  .pipe(
    z.union([z.iso.date(), z.iso.datetime({ offset: true })], {
      error: "must be such as 2027-03-01 or 2027-03-01T18:00:00Z",
    }),
  )
  .transform((text) => Math.floor(Date.parse(text) / 1000));

async function rateHouse(connection: Connection, sources: string[], format: DeckFormat, context: Context) {
  const set = await loadChainSet(connection);
  const decks = [];
  for (const source of sources) {
    const list = await loadDeckList(source, set, context);
    const problems = illegalCards(resolveDeckList(list, set.designs), format);
    if (problems.length > 0)
      throw new InputError(`${showValue(source)} is not legal in ${format.name}: ${problems.join("; ")}`);
    // The name goes on chain, where a folder has no place.
    decks.push({ ...list, name: list.name.replace(/^.*[/\\]|\.txt$/gi, "") });
  }
  return rateHouseDecks(decks, format.designs);
}

export function registerNewSeasonCommand(cli: Cli): void {
  cli.command("league new-season", {
    summary: "As the catalogue's owner, add a season after the last. What is not given stays as in that one",
    options: {
      format: z.string().optional().describe("a format's name or id, from `format list --on-chain`"),
      start: startOption
        .optional()
        .describe("its earliest start, a date or a time with its zone (default: when the last ends)"),
      days: wholeNumberText(1, 366).optional().describe("how long it lasts"),
      minBattles: wholeNumberText(1, 65_535).optional().describe("how many battles a prize needs"),
      shares: sharesOption.optional().describe("the prizes as percentages of the pot, such as 50,30,20"),
      house: z
        .array(z.string())
        .optional()
        .describe("1 to 16 deck lists or starters, to rate and to lend as house decks"),
    },
    uses: OWNS,
    async run({ format: named, start, days, minBattles, shares, house: sources }, context) {
      const connection = await context.connectToSend();
      const last = await readLeagueSeason(connection, await readLeagueSeasonCount(connection));
      const format = await readDeckFormat(
        connection,
        named === undefined ? last.formatId : /^\d+$/.test(named.trim()) ? Number(named) : named,
      );
      const terms = {
        formatId: format.id,
        start,
        seasonSeconds: days === undefined ? last.end - last.start : days * DAY,
        minBattles: minBattles ?? last.minBattles,
        prizeSharesBps: shares ?? last.prizeSharesBps,
        house: last.house,
      };
      if (sources !== undefined) {
        const decks = await rateHouse(connection, sources, format, context);
        // Whatever else the league would refuse shows before any deck is paid for.
        const rehearsal = seasonStruct({ ...terms, formatId: OPEN_FORMAT_ID });
        await leagueContract(connection).addSeason.staticCall(start ?? 0, rehearsal);
        terms.house = await addHouseDecks(connection, decks);
      }
      const { seasonId, ...sent } = await addLeagueSeason(connection, terms);
      const { json, lines } = await reportSeason(connection, seasonId);
      return { json: { ...json, ...sent }, lines };
    },
  });
}

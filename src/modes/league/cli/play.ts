import { z } from "zod";
import { type Cli, flag, SENDS, SETTLES } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { countOf, showNumber, table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { formatAmount } from "../../../core/formats";
import { accountOf, type Connection, forGame, refundsOnExpiry, showCoins } from "../../../core/sdk";
import { readLabels } from "../../../core/sdk/accounts/names";
import { ownDeckId } from "../../pepemon/cli/deck-sources";
import { battleArgument, limitOption } from "../../pepemon/cli/options";
import { requireNamed } from "../../pepemon/formats/names";
import { readLegalDecksOf } from "../../pepemon/sdk";
import { leagueShare } from "../engine";
import {
  enterLeague,
  type LeagueEntry,
  readHouseDecks,
  readLeagueEarnings,
  readLeagueFee,
  readLeagueHistory,
  readLeagueSeason,
  readLeagueSides,
  readLeagueStanding,
  readUnsettledLeagueBattles,
  readUnsettledLeagueBattlesOf,
  settleLeagueBattle,
} from "../sdk";
import { tellEarnings } from "./earnings";
import { seasonOption, showResult, tellLeagueRecord } from "./shared";

/** With neither option, this picks the player's only legal deck or, if they have none, the best deck on loan. */
async function chooseEntry(
  connection: Connection,
  deck?: string,
  loan?: string,
): Promise<{ entry: LeagueEntry; told: string }> {
  if (deck !== undefined && loan !== undefined) throw new InputError("give --deck or --loan, not both");
  const season = await readLeagueSeason(connection);
  const own =
    loan === undefined && deck === undefined
      ? await readLegalDecksOf(connection, await accountOf(connection), season.formatId)
      : [];
  if (deck !== undefined || own.length > 0) {
    const deckId = own.length === 1 ? own[0].id : await ownDeckId(connection, deck);
    return { entry: { deckId }, told: `your deck ${deckId}` };
  }
  const lent = (await readHouseDecks(connection, season)).filter(({ onLoan }) => onLoan);
  const { id, name } = loan === undefined ? lent[lent.length - 1] : requireNamed(lent, loan, "deck on loan");
  return { entry: { houseDeckId: id }, told: `${name}, on loan` };
}

async function ownUnsettledIds(connection: Connection): Promise<number[]> {
  return (await readUnsettledLeagueBattlesOf(connection, await accountOf(connection))).map(({ id }) => id);
}

function tellSettlement({
  battle,
  transaction,
  wasOvertaken,
}: Awaited<ReturnType<typeof settleLeagueBattle>>): string[] {
  const wasted = wasOvertaken ? " Your own transaction came too late, and cost you its gas." : "";
  const byOthers = transaction === null && battle.result !== "pending";
  return [
    tellLeagueRecord(battle),
    ...(byOthers ? [`Someone else settled it first, so you earn no fee.${wasted}`] : []),
  ];
}

async function howToSettle(connection: Connection): Promise<string> {
  const canWait = await refundsOnExpiry(forGame(connection, "pepemon"));
  const lead = canWait ? "A keeper settles it, or you can at any time" : "It is a loss if nobody settles it in time";
  return `${lead}: fairdeck league settle --wait`;
}

export function registerPlayCommands(cli: Cli): void {
  cli.command("league play", {
    summary: "Enter a ranked battle, with a deck of yours or one on loan. A seed then picks the foe",
    options: {
      deck: z
        .string()
        .optional()
        .describe("your deck's id or name (default: your legal deck if you have just one, or a loan if you have none)"),
      loan: z.string().optional().describe("the name of a house deck to borrow, from `league house`"),
      settle: flag(
        "wait for the seed and settle the battle, which pays you back the part of the entry fee that does not go into the pot",
      ),
    },
    uses: [...SETTLES, "payment"],
    async run({ deck, loan, settle }, context) {
      const connection = await context.connectToSend();
      const { entry, told } = await chooseEntry(connection, deck, loan);
      for (const id of await ownUnsettledIds(connection)) {
        if (!settle) throw new InputError(`your league battle ${id} is not settled yet: fairdeck league settle --wait`);
        context.warn(...tellSettlement(await settleLeagueBattle(connection, id, { wait: true })));
      }
      const warning = await howToSettle(connection);
      const { coins = 0n, ...entered } = await enterLeague(connection, entry);
      const { battleId, seasonId } = entered;
      const entryFee = formatAmount(await readLeagueFee(connection));
      const opening = `You entered league battle ${battleId} of season ${seasonId} with ${told}, for ${entryFee} ETH.`;
      const collected =
        coins > 0n
          ? [`Your entry collected ${showCoins(coins, connection.deployment)} for the points of an earlier day.`]
          : [];
      const json = { ...entered, entryFee, coins: formatAmount(coins) };
      if (!settle) return { json, lines: [opening, ...collected, warning] };

      const settlement = await settleLeagueBattle(connection, battleId, { wait: true }).catch((error: unknown) => {
        context.warn(`${opening} ${warning}`);
        throw error;
      });
      const earnings = settlement.battle.points ? await readLeagueEarnings(connection, settlement.battle.player) : null;
      return {
        json: { ...json, battle: settlement.battle, wasOvertaken: settlement.wasOvertaken },
        lines: [
          opening,
          ...collected,
          ...tellSettlement(settlement),
          ...(earnings ? tellEarnings(earnings, connection) : []),
          `Watch it: fairdeck league replay ${battleId}`,
        ],
      };
    },
  });

  cli.command("league settle", {
    summary: "Fight league battles whose seed has come, or end those whose seed expired, and earn their fees",
    args: { ids: z.array(battleArgument).default([]).describe("the battles' ids (default: yours)") },
    options: { all: flag("settle all players' battles"), wait: flag("wait for seeds that have not come yet") },
    uses: SETTLES,
    async run({ ids, all, wait }, context) {
      if (all && ids.length > 0) throw new InputError("give ids or --all, not both");
      const connection = await context.connectToSend();
      const everyones = async () => (await readUnsettledLeagueBattles(connection)).map(({ id }) => id);
      const chosen = ids.length > 0 ? ids : await (all ? everyones() : ownUnsettledIds(connection));
      const settlements = [];
      // Oldest first, so that no ready seed expires during the wait for a later one.
      for (const id of chosen.toSorted((a, b) => a - b))
        settlements.push(await settleLeagueBattle(connection, id, { wait }));
      const lines = settlements.flatMap(tellSettlement);
      return {
        json: { battles: settlements.map(({ battle, ...settlement }) => ({ ...battle, ...settlement })) },
        lines: lines.length > 0 ? lines : [`No league battle${all ? "" : " of yours"} waits to be settled.`],
      };
    },
  });

  cli.command("league history", {
    summary: "Show an account's rating and points in a season, and its battles, newest first",
    args: { address: accountArgument },
    options: { season: seasonOption, limit: limitOption },
    uses: SENDS,
    async run({ address, season, limit }, context) {
      const connection = await context.connect();
      const { id, pot, points: total = 0 } = await readLeagueSeason(connection, season);
      const player = await context.addressOr(address);
      const { rating, wins, losses, points } = await readLeagueStanding(connection, id, player);
      const records = await readLeagueHistory(connection, id, player, limit);
      const battles = (await readLeagueSides(connection, records)).map((sides, i) => ({ ...records[i], ...sides }));
      const label = await readLabels(
        connection,
        battles.flatMap(({ foe }) => foe?.player ?? []),
      );
      const rows = battles.map((battle) => [
        battle.id,
        `${battle.deckName} (${battle.deck.isHouse ? "on loan" : `version:${battle.deck.id}`})`,
        battle.foe
          ? `${battle.foe.name} (${battle.foe.player ? `ghost of ${label(battle.foe.player)}` : "house"})`
          : "",
        showResult(battle),
        battle.ratingAfter || "",
        battle.points || "",
      ]);
      return {
        json: { seasonId: id, player, rating, wins, losses, points, battles },
        lines: [
          `${player} is rated ${rating} in season ${id}, after ${countOf(wins, "win")} and ${countOf(losses, "loss", "losses")}.`,
          ...(points === undefined
            ? []
            : [
                `That is ${countOf(points, "point")} of the season's ${showNumber(total)}, which now earn ${formatAmount(leagueShare(pot, points, total))} ETH of the pot.`,
              ]),
          ...(rows.length > 0 ? table(["Battle", "Deck", "Foe", "Result", "Rating", "Points"], rows) : []),
        ],
      };
    },
  });
}

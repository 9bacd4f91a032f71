import { z } from "zod";
import { InputError } from "../../engine";
import { formatAmount } from "../../formats";
import { requireNamed } from "../../formats/pepemon/names";
import * as sdk from "../../sdk";
import { type Cli, flag, SENDS, SETTLES } from "../command";
import { accountArgument } from "../context";
import { countOf, table } from "../layout";
import { ownDeckId } from "../pepemon/deck-sources";
import { battleArgument, limitOption } from "../pepemon/options";
import { seasonOption, showResult, tellLeagueRecord } from "./shared";

/** Without a choice: the player's only deck that the season allows, or else one on loan. */
async function chooseEntry(
  connection: sdk.Connection,
  deck?: string,
  loan?: string,
): Promise<{ entry: sdk.LeagueEntry; told: string }> {
  if (deck !== undefined && loan !== undefined) throw new InputError("give --deck or --loan, not both");
  const season = await sdk.readLeagueSeason(connection);
  const own =
    loan === undefined && deck === undefined
      ? await sdk.readLegalDecksOf(connection, await sdk.accountOf(connection), season.formatId)
      : [];
  if (deck !== undefined || own.length > 0) {
    const deckId = own.length === 1 ? own[0].id : await ownDeckId(connection, deck);
    return { entry: { deckId }, told: `your deck ${deckId}` };
  }
  const lent = (await sdk.readHouseDecks(connection, season)).filter(({ onLoan }) => onLoan);
  const { id, name } = loan === undefined ? lent[lent.length - 1] : requireNamed(lent, loan, "deck on loan");
  return { entry: { houseDeckId: id }, told: `${name}, on loan` };
}

/** An entry may outlast its season. */
async function ownUnsettledIds(connection: sdk.Connection): Promise<number[]> {
  const player = await sdk.accountOf(connection);
  const ids = [];
  for (const { id } of (await sdk.readOpenLeagueSeasons(connection)).filter(({ unsettled }) => unsettled > 0)) {
    const [last] = await sdk.readLeagueHistory(connection, id, player, 1);
    if (last?.result === "pending") ids.push(last.id);
  }
  return ids;
}

export function registerPlayCommands(cli: Cli): void {
  cli.command("league play", {
    summary: "Enter a ranked battle, with a deck of yours or one on loan. A seed then picks the foe",
    options: {
      deck: z.string().optional().describe("your deck's id or name (default: your only legal deck, or else a loan)"),
      loan: z.string().optional().describe("the name of a house deck to borrow, from `league house`"),
      settle: flag("wait for the seed and settle the battle, which earns the entry fee back"),
    },
    uses: SETTLES,
    async run({ deck, loan, settle }, context) {
      const connection = await context.connectToSend();
      const { entry, told } = await chooseEntry(connection, deck, loan);
      for (const id of await ownUnsettledIds(connection)) {
        if (!settle) throw new InputError(`your league battle ${id} is not settled yet: fairdeck league settle --wait`);
        context.warn(tellLeagueRecord((await sdk.settleLeagueBattle(connection, id, { wait: true })).battle));
      }
      const entered = await sdk.enterLeague(connection, entry);
      const { battleId, seasonId } = entered;
      const entryFee = formatAmount(await sdk.readLeagueFee(connection));
      const opening = `You entered league battle ${battleId} of season ${seasonId} with ${told}, for ${entryFee} ETH.`;
      const warning = "It is a loss if nobody settles it in time: fairdeck league settle --wait";
      if (!settle) return { json: { ...entered, entryFee }, lines: [opening, warning] };

      const { battle } = await sdk.settleLeagueBattle(connection, battleId, { wait: true }).catch((error: unknown) => {
        context.warn(`${opening} ${warning}`);
        throw error;
      });
      return {
        json: { ...entered, entryFee, battle },
        lines: [opening, tellLeagueRecord(battle), `Watch it: fairdeck league replay ${battleId}`],
      };
    },
  });

  cli.command("league settle", {
    summary: "Fight league battles whose seed has come, or end those whose seed expired, and earn their entry fees",
    args: { ids: z.array(battleArgument).default([]).describe("the battles' ids (default: yours)") },
    options: { all: flag("settle everyone's"), wait: flag("wait for seeds that have not come yet") },
    uses: SETTLES,
    async run({ ids, all, wait }, context) {
      if (all && ids.length > 0) throw new InputError("give ids or --all, not both");
      const connection = await context.connectToSend();
      const everyones = async () => (await sdk.readUnsettledLeagueBattles(connection)).map(({ id }) => id);
      const chosen = ids.length > 0 ? ids : await (all ? everyones() : ownUnsettledIds(connection));
      const settlements = [];
      // Oldest first, so that no ready seed expires during the wait for a later one.
      for (const id of chosen.toSorted((a, b) => a - b))
        settlements.push(await sdk.settleLeagueBattle(connection, id, { wait }));
      const lines = settlements.map(({ battle }) => tellLeagueRecord(battle));
      return {
        json: { battles: settlements.map(({ battle, transaction }) => ({ ...battle, transaction })) },
        lines: lines.length > 0 ? lines : [`No league battle${all ? "" : " of yours"} waits to be settled.`],
      };
    },
  });

  cli.command("league history", {
    summary: "Show an account's rating in a season, and its battles, newest first",
    args: { address: accountArgument },
    options: { season: seasonOption, limit: limitOption },
    uses: SENDS,
    async run({ address, season, limit }, context) {
      const connection = await context.connect();
      const { id } = await sdk.readLeagueSeason(connection, season);
      const player = await context.addressOr(address);
      const { rating, wins, losses } = await sdk.readLeagueStanding(connection, id, player);
      const battles = await sdk.readLeagueHistory(connection, id, player, limit);
      const rows = battles.map((battle) => [
        battle.id,
        battle.deck.isHouse ? "on loan" : `version:${battle.deck.id}`,
        showResult(battle),
        battle.ratingAfter || "",
      ]);
      return {
        json: { seasonId: id, player, rating, wins, losses, battles },
        lines: [
          `${player} is rated ${rating} in season ${id}, after ${countOf(wins, "win")} and ${countOf(losses, "loss", "losses")}.`,
          ...(rows.length > 0 ? table(["Battle", "Deck", "Result", "Rating"], rows) : []),
        ],
      };
    },
  });
}

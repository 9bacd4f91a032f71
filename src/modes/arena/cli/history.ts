import { type Cli, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { countOf, showTime, table } from "../../../core/cli/layout";
import { wholeNumberText } from "../../../core/formats";
import { showAmount, type TokenInfo } from "../../../core/sdk";
import { readStakeToken, withDecimalStake } from "../../pepemon/cli/amounts";
import { limitOption } from "../../pepemon/cli/options";
import { readDeckTitle } from "../../pepemon/sdk";
import { type BattleRecord, readBattleHistory } from "../sdk";

function historyRow(battle: BattleRecord & { deckNames: string[] }, player: string, token: TokenInfo) {
  const { id, status, players, winner, turns, challengeId, stake, ratingChange, startedAt } = battle;
  const seat = players.indexOf(player);
  const [verb, sign] = winner === seat ? ["won", "+"] : ["lost", "-"];
  const results = {
    committed: "not settled",
    fought: `${verb} in ${countOf(turns, "turn")}`,
    forfeited: `${verb} by forfeit`,
    refunded: "refunded",
  };
  const prize = challengeId === null ? `${ratingChange} rating` : stake > 0n && showAmount(stake, token);
  const kind = challengeId === null ? "ranked" : "challenge";
  return [
    id,
    showTime(startedAt),
    kind,
    battle.deckNames[seat],
    players[1 - seat],
    battle.deckNames[1 - seat],
    results[status],
    prize && winner !== null ? sign + prize : "",
  ];
}

export function registerHistoryCommand(cli: Cli): void {
  cli.command("battle history", {
    summary: "List an account's battles, newest first",
    args: { address: accountArgument },
    options: {
      limit: limitOption,
      skip: wholeNumberText(0).prefault("0").describe("how many of the newest to skip"),
    },
    uses: SENDS,
    async run({ address, limit, skip }, context) {
      const player = await context.addressOr(address);
      const connection = await context.connect();
      const { total, battles: records } = await readBattleHistory(connection, { player, limit, skip });
      const names = new Map<number, string>();
      for (const id of new Set(records.flatMap(({ versionIds }) => versionIds)))
        names.set(id, (await readDeckTitle(connection, id)).name);
      const battles = records.map((battle) => ({
        ...battle,
        deckNames: battle.versionIds.map((id) => names.get(id) as string),
      }));
      const token = await readStakeToken(connection);
      const rows = battles.map((battle) => historyRow(battle, player, token));
      return {
        json: { player, total, battles: battles.map((battle) => withDecimalStake(battle, token)) },
        lines: [
          `${player} has had ${countOf(total, "battle")}.`,
          ...(rows.length > 0
            ? table(["Battle", "Started", "Kind", "Deck", "Foe", "Foe's deck", "Result", "Change"], rows)
            : []),
        ],
      };
    },
  });
}

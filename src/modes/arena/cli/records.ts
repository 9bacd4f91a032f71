import type { Report } from "../../../core/cli/command";
import { countOf } from "../../../core/cli/layout";
import { type Connection, forGame, refundsOnExpiry, showAmount, type TokenInfo } from "../../../core/sdk";
import { readStakeToken, withDecimalStake } from "../../pepemon/cli/amounts";
import { otherSeat } from "../../pepemon/engine";
import { type BattleRecord, settleBattle } from "../sdk";

/** The arena's record of a battle in one sentence. */
export function tellRecord(battle: BattleRecord, token: TokenInfo): string {
  const { id, status, players, winner, turns, challengeId, stake, ratingChange } = battle;
  if (status === "refunded") return `Battle ${id} was not fought, because drand had stopped. Both fees went back.`;
  if (winner === null) return `Battle ${id} waits for its seed.`;
  const how = status === "forfeited" ? "by forfeit" : `in ${countOf(turns, "turn")}`;
  const prize = challengeId === null ? countOf(ratingChange, "rating point") : stake > 0n && showAmount(stake, token);
  return `Battle ${id}: ${players[winner]} beat ${players[otherSeat(winner)]} ${how}${prize ? `, and won ${prize}` : ""}.`;
}

/** Starts a battle with the signer as player 1, and reports on it. */
export async function reportStart(
  connection: Connection,
  start: () => Promise<{ battleId: number }>,
  settle: boolean,
  warn: (line: string) => void,
): Promise<Report> {
  // Read first, so that no failure can hide a battle that has started.
  const advice = (await refundsOnExpiry(forGame(connection, "pepemon")))
    ? "Anyone can settle it, at any time"
    : "You joined last, so you lose it if nobody settles it in time";
  const started = await start();
  const { battleId } = started;
  const opening = `Battle ${battleId} has started.`;
  const warning = `${advice}: fairdeck battle settle ${battleId} --wait`;
  if (!settle) return { json: started, lines: [opening, warning] };
  const { battle } = await settleBattle(connection, battleId, { wait: true }).catch((error: unknown) => {
    warn(`${opening} ${warning}`);
    throw error;
  });
  const token = await readStakeToken(connection);
  return {
    json: { ...started, battle: withDecimalStake(battle, token) },
    lines: [opening, tellRecord(battle, token), `Watch it: fairdeck battle replay ${battleId}`],
  };
}

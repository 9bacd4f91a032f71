import type { Report } from "../../../core/cli/command";
import { countOf } from "../../../core/cli/layout";
import type { Connection, TokenInfo } from "../../../core/sdk";
import { readStakeToken, showAmount, withDecimalStake } from "../../pepemon/cli/amounts";
import { otherSeat } from "../../pepemon/engine";
import { type BattleRecord, fairModesOf, settleBattle } from "../sdk";

/** The arena's record of a battle in one sentence. */
export function tellRecord(battle: BattleRecord, token: TokenInfo): string {
  const { id, status, players, winner, turns, challengeId, stake, ratingChange } = battle;
  if (winner === null) return `Battle ${id} waits for its seed.`;
  const how = status === "forfeited" ? "by forfeit" : `in ${countOf(turns, "turn")}`;
  const prize = challengeId === null ? countOf(ratingChange, "rating point") : stake > 0n && showAmount(stake, token);
  return `Battle ${id}: ${players[winner]} beat ${players[otherSeat(winner)]} ${how}${prize ? `, and won ${prize}` : ""}.`;
}

const FAIR_MODES = {
  league: "For ranked play with no waiting, where nobody can answer your deck: fairdeck league play --settle",
  tournaments: "For a stake on sealed decks: fairdeck tournament --help",
};

/** Lines that lead from the arena's open play to the deployment's other modes. */
export const fairModeLines = ({ deployment }: Connection) => fairModesOf(deployment).map((mode) => FAIR_MODES[mode]);

/** The report of a command with which the signer started a battle as player 1. */
export async function reportStart(
  connection: Connection,
  started: { battleId: number },
  settle: boolean,
  warn: (line: string) => void,
): Promise<Report> {
  const { battleId } = started;
  const opening = `Battle ${battleId} has started.`;
  const warning = `You joined last, so you lose it if nobody settles it in time: fairdeck battle settle ${battleId} --wait`;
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

import type { Roles, Steps } from "../../../core/ops/deploy/plan";
import { readBattleEngine } from "../../pepemon/ops/battle-engine";

export interface TournamentTerms {
  /** In wei. */
  openFee: bigint;
  gameFee: bigint;
  /** The key in three words of 32 bytes. */
  timelock: { publicKey: string[]; genesisTime: number; periodSeconds: number; marginSeconds: number };
}

export async function tournamentsPlan(
  steps: Steps,
  { entropy }: Roles,
  { arena, decks, formats, ppdex }: { arena: string; decks: string; formats?: string; ppdex: string },
  terms: TournamentTerms,
) {
  const engine = await readBattleEngine(steps, arena);
  const tournaments = await steps.create("Tournaments", [{ decks, formats, entropy, ppdex, ...terms }, engine]);
  return { tournaments: tournaments.address };
}

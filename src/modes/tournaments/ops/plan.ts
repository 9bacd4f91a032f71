import type { Roles, Steps } from "../../../core/ops/deploy/plan";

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
  { decks, formats, ppdex }: { decks: string; formats?: string; ppdex: string },
  terms: TournamentTerms,
) {
  const tournaments = await steps.create("Tournaments", [{ decks, formats, entropy, ppdex, ...terms }]);
  return { tournaments: tournaments.address };
}

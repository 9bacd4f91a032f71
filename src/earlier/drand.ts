// The drand source of releases 0.2.0 and 0.3.0 has no outage notices. A ticket expires a fixed time after its round,
// and a late beacon still settles every game that has not been released. So a client must not release a game that may
// be playable.
import type { Fetched } from "../core/sdk/chance/source";
import type { Connection } from "../core/sdk/connection";
import { drandRoundTime, type DrandTerms } from "../core/sdk/drand/source";
import { UnprovenExpiryError } from "../core/sdk/errors";

export function expiryWithoutNotice(terms: DrandTerms, round: number): number {
  return drandRoundTime(terms, round) + terms.waitSeconds;
}

/** Throws unless every relay shows that the beacon is missing, or the user agrees to release the game all the same. */
export async function requireProvenExpiry({ confirmRelease }: Connection, { isUnsigned, problems }: Fetched) {
  if (isUnsigned) return;
  const doubt = `${problems.join("; ") || "no drand relay is set"}, so the game may still be playable`;
  if (!(await confirmRelease?.(`${doubt}. Release it for good?`))) throw new UnprovenExpiryError(doubt);
}

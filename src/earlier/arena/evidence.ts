import type { Connection } from "../../core/sdk";
import type { BattleRecord } from "../../modes/arena/sdk/battles";
import { earlierArena } from "./contract";
import { collectPayments } from "./payments-proof";
import { collectRating } from "./rating-proof";

/** What a battle's proof has besides the fight, if its arena is of release 0.2.0 or 0.3.0. */
export async function collectRatingAndPayments(chain: Connection, battle: BattleRecord, settlement?: string) {
  const arena = await earlierArena(chain);
  if (arena === undefined) return {};
  return {
    rating: await collectRating(chain, battle),
    payments: await collectPayments(chain, battle, await arena.settings(), settlement),
  };
}

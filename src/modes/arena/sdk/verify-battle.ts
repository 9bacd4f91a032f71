import {
  addressesOf,
  collectExpiry,
  type Collector,
  type Connection,
  forGame,
  isReleaseFinal,
  refundsOnExpiry,
  requireAskedFor,
  type Verification,
  verifyOnChain,
} from "../../../core/sdk";
import { collectRatingAndPayments } from "../../../earlier/arena/evidence";
import { battleEngineOf, requireModeWiring } from "../../pepemon/sdk";
import { battleChecker, type BattleEvidence } from "./battle-proof";
import { readBattle } from "./battles";
import { arenaViews } from "./contracts";
import { type BattleReplay, readBattleFacts, requireSettled } from "./replay";

/** What `verifyBattle` gives. */
export type BattleVerification = Verification<BattleEvidence, BattleReplay>;

function battleCollector(connection: Connection, battleId: number, settlement?: string): Collector<BattleEvidence> {
  const { arena, decks, cards, catalogue } = addressesOf(connection, "pepemon");
  return {
    contracts: { Arena: arena, Decks: decks, PepemonCards: cards, Catalogue: catalogue },
    called: battleEngineOf(connection, "Arena"),
    async collect(chain, seedOf) {
      await requireModeWiring(chain, "the arena's", await (await arenaViews(chain)).settings());
      const battle = await readBattle(chain, battleId);
      requireAskedFor("battle", battleId, battle);
      requireSettled(battle);
      const facts = {
        ...(await readBattleFacts(chain, battle)),
        ...(await collectRatingAndPayments(chain, battle, settlement)),
      };
      const { status, ticket } = battle;
      if (status === "fought") return { status, ...facts, seed: await seedOf(ticket) };
      return {
        status: status === "refunded" ? status : "forfeited",
        ...facts,
        expiry: await collectExpiry(chain, ticket),
        refundsOnExpiry: await refundsOnExpiry(chain),
      };
    },
  };
}

/**
 * Replays a battle from its pinned decks and its seed, which it reads from the block or the beacon, and compares the
 * result with the arena's. For an arena of release 0.2.0 or 0.3.0, it also checks the rating change and the payments.
 * Pass the settling transaction's hash as `settlement` if the search for it fails.
 * @example
 * const { status, replay } = await verifyBattle(connection, 1);
 */
export async function verifyBattle(
  connection: Connection,
  battleId: number,
  { settlement }: { settlement?: string } = {},
): Promise<BattleVerification> {
  connection = forGame(connection, "pepemon");
  const verification = await verifyOnChain(
    connection,
    battleChecker,
    battleCollector(connection, battleId, settlement),
  );
  const { evidence } = verification.proof;
  if (evidence.status === "fought") return verification;
  const isEnded = async (chain: Connection) => (await readBattle(chain, battleId)).status === evidence.status;
  return { ...verification, final: await isReleaseFinal(connection, evidence.expiry.ticket, isEnded) };
}

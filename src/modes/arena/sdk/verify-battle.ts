import {
  addressesOf,
  collectExpiry,
  type Collector,
  type Connection,
  forGame,
  isReleaseFinal,
  refundsOnExpiry,
  requireAskedFor,
  requireWiring,
  type Verification,
  verifyOnChain,
} from "../../../core/sdk";
import { collectRatingAndPayments } from "../../../earlier/arena/evidence";
import { battleEngineOf, decksContract } from "../../pepemon/sdk";
import { battleChecker, type BattleEvidence } from "./battle-proof";
import { readBattle } from "./battles";
import { arenaViews } from "./contracts";
import { type BattleReplay, readBattleFacts, requireSettled } from "./replay";

/** What `verifyBattle` gives. */
export type BattleVerification = Verification<BattleEvidence, BattleReplay>;

async function requireArenaWiring(chain: Connection) {
  const { decks, cards, catalogue } = addressesOf(chain, "pepemon");
  const settings = await (await arenaViews(chain)).settings();
  requireWiring("the arena's source of chance", settings.entropy, chain.deployment.entropy.address);
  requireWiring("the arena's decks contract", settings.decks, decks);
  requireWiring("the decks' cards contract", await decksContract(chain).CARDS(), cards);
  requireWiring("the decks' catalogue", await decksContract(chain).CATALOGUE(), catalogue);
}

function battleCollector(connection: Connection, battleId: number, settlement?: string): Collector<BattleEvidence> {
  const { arena, decks, cards, catalogue } = addressesOf(connection, "pepemon");
  return {
    contracts: { Arena: arena, Decks: decks, PepemonCards: cards, Catalogue: catalogue },
    called: battleEngineOf(connection, "Arena"),
    async collect(chain, seedOf) {
      await requireArenaWiring(chain);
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
 * Replays a battle from its seed's own source and its pinned decks, and compares the result with the arena's. For an
 * arena of release 0.2.0 or 0.3.0 it also checks the rating change and the payments. There, `settlement` is the hash of
 * the settling transaction, for one that the search misses.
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

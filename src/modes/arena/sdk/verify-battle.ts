import {
  addressesOf,
  collectExpiry,
  type Collector,
  type Connection,
  forGame,
  isReleaseFinal,
  requireAskedFor,
  requireWiring,
  type Verification,
  verifyOnChain,
} from "../../../core/sdk";
import { battleEngineOf, decksContract } from "../../pepemon/sdk";
import { collectPayments } from "./battle-payments";
import { battleChecker, type BattleEvidence } from "./battle-proof";
import { collectRating } from "./battle-rating";
import { readBattle } from "./battles";
import { arenaContract } from "./contracts";
import { type BattleReplay, readBattleFacts } from "./replay";

/** What `verifyBattle` gives. */
export type BattleVerification = Verification<BattleEvidence, BattleReplay>;

async function requireArenaWiring(chain: Connection) {
  const { decks, cards, catalogue } = addressesOf(chain, "pepemon");
  const settings = await arenaContract(chain).settings();
  requireWiring("the arena's source of chance", settings.entropy, chain.deployment.entropy.address);
  requireWiring("the arena's decks contract", settings.decks, decks);
  requireWiring("the decks' cards contract", await decksContract(chain).CARDS(), cards);
  requireWiring("the decks' catalogue", await decksContract(chain).CATALOGUE(), catalogue);
  return settings;
}

function battleCollector(connection: Connection, battleId: number, settlement?: string): Collector<BattleEvidence> {
  const { arena, decks, cards, catalogue } = addressesOf(connection, "pepemon");
  return {
    contracts: { Arena: arena, Decks: decks, PepemonCards: cards, Catalogue: catalogue },
    called: battleEngineOf(connection, "Arena"),
    async collect(chain, seedOf) {
      const terms = await requireArenaWiring(chain);
      const battle = await readBattle(chain, battleId);
      requireAskedFor("battle", battleId, battle);
      const facts = {
        ...(await readBattleFacts(chain, battle)),
        rating: await collectRating(chain, battle),
        payments: await collectPayments(chain, battle, terms, settlement),
      };
      const { status, ticket } = battle;
      if (status === "fought") return { status, ...facts, seed: await seedOf(ticket) };
      return { status: "forfeited", ...facts, expiry: await collectExpiry(chain, ticket) };
    },
  };
}

/**
 * Replays a battle from its seed's own source and its pinned decks, and compares the result, the rating change and the
 * payments with the arena's. `settlement` is the hash of the settling transaction, for one that a short search misses.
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
  const isForfeited = async (chain: Connection) => (await readBattle(chain, battleId)).status === "forfeited";
  return { ...verification, final: await isReleaseFinal(connection, evidence.expiry.ticket, isForfeited) };
}

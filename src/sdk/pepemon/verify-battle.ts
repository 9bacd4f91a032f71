import { readHeader } from "../blocks";
import { chanceOf } from "../chance";
import { addressesOf, atBlock, type Connection } from "../connection";
import { readSeedStatus } from "../entropy";
import { type Collector, requireAskedFor, requireWiring, type Verification, verifyOnChain } from "../verify";
import { battleChecker, type BattleEvidence } from "./battle-proof";
import { readBattle } from "./battles";
import { arenaContract, decksContract } from "./contracts";
import { type BattleReplay, readBattleFacts } from "./replay";

/** What `verifyBattle` gives. */
export type BattleVerification = Verification<BattleEvidence, BattleReplay>;

async function requireArenaWiring(chain: Connection): Promise<void> {
  const { decks, cards, catalogue } = addressesOf(chain, "pepemon");
  const settings = await arenaContract(chain).settings();
  requireWiring("the arena's source of chance", settings.entropy, chain.deployment.entropy.address);
  requireWiring("the arena's decks contract", settings.decks, decks);
  requireWiring("the decks' cards contract", await decksContract(chain).CARDS(), cards);
  requireWiring("the decks' catalogue", await decksContract(chain).CATALOGUE(), catalogue);
}

function battleCollector(connection: Connection, battleId: number): Collector<BattleEvidence> {
  const { arena, decks, cards, catalogue } = addressesOf(connection, "pepemon");
  return {
    contracts: { Arena: arena, Decks: decks, PepemonCards: cards, Catalogue: catalogue },
    async collect(chain, seedOf) {
      await requireArenaWiring(chain);
      const battle = await readBattle(chain, battleId);
      requireAskedFor("battle", battleId, battle);
      const facts = await readBattleFacts(chain, battle);
      const { status, ticket } = battle;
      if (status === "fought") return { status, ...facts, seed: await seedOf(ticket) };

      const expiry = { source: chain.deployment.entropy.kind, ticket, seedStatus: await readSeedStatus(chain, ticket) };
      return { status: "forfeited", ...facts, expiry };
    },
  };
}

/** A forfeit rests on no seed. It is final once the finalized block has it, or comes after every chance to settle. */
async function isForfeitFinal(connection: Connection, battleId: number, ticket: number): Promise<boolean> {
  const { number } = await readHeader(connection, "finalized");
  const { blockLife } = chanceOf(connection.deployment);
  if (blockLife !== undefined && number > ticket + blockLife.longest) return true;
  return (await readBattle(atBlock(connection, number), battleId)).status === "forfeited";
}

/**
 * Replays a battle from its seed's own source and its pinned decks, and compares the result with the arena's.
 * @example
 * const { status, replay } = await verifyBattle(connection, 1);
 */
export async function verifyBattle(connection: Connection, battleId: number): Promise<BattleVerification> {
  const verification = await verifyOnChain(connection, battleChecker, battleCollector(connection, battleId));
  const { evidence } = verification.proof;
  if (evidence.status === "fought") return verification;
  // A node that cannot say what is final has shown nothing to be.
  return {
    ...verification,
    final: await isForfeitFinal(connection, battleId, evidence.expiry.ticket).catch(() => false),
  };
}

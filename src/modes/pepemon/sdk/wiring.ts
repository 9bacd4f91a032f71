import { addressesOf, type Connection, requireWiring } from "../../../core/sdk";
import { decksContract } from "./contracts";

/**
 * Stops a verification unless a mode uses the record's source of chance, decks, cards and catalogue.
 * @param whose Such as "the arena's".
 */
export async function requireModeWiring(chain: Connection, whose: string, mode: { entropy: string; decks: string }) {
  const { decks, cards, catalogue } = addressesOf(chain, "pepemon");
  requireWiring(`${whose} source of chance`, mode.entropy, chain.deployment.entropy.address);
  requireWiring(`${whose} decks contract`, mode.decks, decks);
  requireWiring("the decks' cards contract", await decksContract(chain).CARDS(), cards);
  requireWiring("the decks' catalogue", await decksContract(chain).CATALOGUE(), catalogue);
}

import { getAddress } from "ethers";
import { NEEDS } from "../../registry/sdk";
import { atLatestBlock } from "./blocks";
import type { Connection } from "./connection";
import type { Need } from "./needs";

/**
 * Lists what an account has to do, in every mode: decks to open, invitations, games to settle and money to collect. The
 * nearest deadline comes first.
 * @example
 * for (const { text, command } of await readNeeds(connection, account)) console.log(text, `fairdeck ${command}`);
 */
export async function readNeeds(connection: Connection, account: string): Promise<Need[]> {
  const chain = await atLatestBlock(connection);
  const needs: Need[] = [];
  for (const [name, read] of NEEDS) if (chain.deployment[name]) needs.push(...(await read(chain, getAddress(account))));
  const timeOf = ({ deadline }: Need) => deadline ?? Number.MAX_SAFE_INTEGER;
  return needs.sort((a, b) => timeOf(a) - timeOf(b));
}

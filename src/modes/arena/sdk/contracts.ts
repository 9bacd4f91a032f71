import { addressesOf, bind, type Connection } from "../../../core/sdk";
import { type Arena, Arena__factory } from "../../../core/sdk/generated";

/** The deployment's `Arena`, as an ethers contract. */
export function arenaContract(connection: Connection): Arena {
  return bind(Arena__factory, addressesOf(connection, "pepemon").arena, connection.runner);
}

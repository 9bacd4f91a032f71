import { addressesOf, bind, type Connection } from "../../../core/sdk";
import { type Arena, Arena__factory } from "../../../core/sdk/generated";
import { earlierArena } from "../../../earlier/arena/contract";

/** The deployment's `Arena`, as an ethers contract. */
export function arenaContract(connection: Connection): Arena {
  return bind(Arena__factory, addressesOf(connection, "pepemon").arena, connection.runner);
}

type Views = Pick<Arena, "settings" | "battle" | "battles" | "battlesOf" | "challenge" | "challengesOf">;

/** The views of any release's arena. An earlier one's answers have more fields, such as `stake`. */
export async function arenaViews(connection: Connection): Promise<Views> {
  return ((await earlierArena(connection)) as Views | undefined) ?? arenaContract(connection);
}

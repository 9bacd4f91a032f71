import { bindLens, type Connection } from "../../../core/sdk";
import { ArenaLens__factory } from "../../../core/sdk/generated";
import { ArenaLens } from "../../../core/sdk/generated/lens-code";

/** The views of contracts/periphery/ArenaLens.sol. They work on the deployments of every release. */
export function arenaLens(connection: Connection) {
  return bindLens(ArenaLens__factory, ArenaLens, connection);
}

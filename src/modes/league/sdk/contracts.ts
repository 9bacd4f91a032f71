import { InputError } from "../../../core/engine";
import { bind, type Connection } from "../../../core/sdk";
import { type HouseDecks, HouseDecks__factory, type League, League__factory } from "../../../core/sdk/generated";

export function leagueAddresses({ deployment }: Connection) {
  if (deployment.league !== undefined) return deployment.league;
  throw new InputError("this deployment has no league: it was made without one");
}

/** The deployment's `League`, as an ethers contract. Refuses a deployment that has none. */
export function leagueContract(connection: Connection): League {
  return bind(League__factory, leagueAddresses(connection).league, connection.runner);
}

/** The deployment's `HouseDecks`, as an ethers contract. */
export function houseDecksContract(connection: Connection): HouseDecks {
  return bind(HouseDecks__factory, leagueAddresses(connection).house, connection.runner);
}

/** What an entry costs, in wei. Whoever settles it gets that. */
export async function readLeagueFee(connection: Connection): Promise<bigint> {
  return (await leagueContract(connection).settings()).entryFee;
}

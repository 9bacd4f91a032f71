import { InputError } from "../../../core/engine";
import { bind, type Connection } from "../../../core/sdk";
import { type HouseDecks, HouseDecks__factory, type League, League__factory } from "../../../core/sdk/generated";
import { earlierLeague } from "../../../earlier/league/contract";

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

type Views = Pick<League, "settings" | "season" | "standingOf" | "leaders" | "battle" | "battles" | "history">;

/**
 * The views whose results have changed since release 0.3.0. On a league of that release, the newer fields are
 * undefined.
 */
export async function leagueViews(connection: Connection): Promise<Views> {
  const league = leagueContract(connection);
  return ((await earlierLeague(connection)) as Views | undefined) ?? league;
}

/** The `points` of such a view, to spread into a record. */
export const pointsIn = ({ points }: { points?: bigint }) => (points === undefined ? {} : { points: Number(points) });

/** What an entry costs, in wei, and the part of that which goes into the pot. Whoever settles the battle gets the rest. */
export async function readLeagueFees(connection: Connection): Promise<{ entryFee: bigint; potFee: bigint }> {
  const { entryFee, potFee = 0n } = await (await leagueViews(connection)).settings();
  return { entryFee, potFee };
}

/** What an entry costs, in wei. */
export async function readLeagueFee(connection: Connection): Promise<bigint> {
  return (await readLeagueFees(connection)).entryFee;
}

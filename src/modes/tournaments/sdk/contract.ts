import { concat } from "ethers";
import { InputError } from "../../../core/engine";
import type { DrandNetwork } from "../../../core/formats";
import { bind, type Connection } from "../../../core/sdk";
import { type Tournaments, Tournaments__factory } from "../../../core/sdk/generated";
import { sealsOwnCards } from "../../../earlier/tournaments/contract";

/** The drand network to which entries are encrypted. Its key has 96 bytes. */
export interface TimelockTerms extends DrandNetwork {
  /** How long after entry closes drand signs the round that decrypts the entries. */
  marginSeconds: number;
}

/** The settings of a deployment's tournaments, which never change. */
export interface TournamentSettings {
  /** The token of stakes. */
  ppdex: string;
  /** In wei: what opening an entry earns. */
  openFee: bigint;
  /** In wei: what a game earns its settler. */
  gameFee: bigint;
  timelock: TimelockTerms;
}

/** The deployment's `Tournaments`, as an ethers contract. Refuses a deployment that was made without them. */
export function tournamentsContract({ deployment, runner }: Connection): Tournaments {
  if (deployment.tournaments === undefined) {
    throw new InputError("this deployment has no tournaments: it was made before them, or without them");
  }
  return bind(Tournaments__factory, deployment.tournaments.tournaments, runner);
}

/** Whether the deployment has the tournaments of release 0.3.0. */
export const hasEarlierTournaments = (connection: Connection) =>
  sealsOwnCards(connection, tournamentsContract(connection));

/** The stake token, the fees and the timelock. */
export async function readTournamentSettings(connection: Connection): Promise<TournamentSettings> {
  const { ppdex, openFee, gameFee, timelock } = await tournamentsContract(connection).settings();
  return {
    ppdex,
    openFee,
    gameFee,
    timelock: {
      publicKey: concat([...timelock.publicKey]),
      genesisTime: Number(timelock.genesisTime),
      periodSeconds: Number(timelock.periodSeconds),
      marginSeconds: Number(timelock.marginSeconds),
    },
  };
}

/** In wei: what one entry pays, besides its stake, if matches have up to `games` games. */
export function tournamentEntryFee({ openFee, gameFee }: TournamentSettings, games: number): bigint {
  return openFee + gameFee * BigInt(games);
}

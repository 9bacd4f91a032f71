import type { TransactionReceipt } from "ethers";
import { type DrandNetwork, EVMNET } from "../../formats";
import { bind } from "../bind";
import type { Connection } from "../connection";
import { type DrandEntropy, DrandEntropy__factory } from "../generated";
import { send } from "../sending";
import { fromWords, toWords } from "./bls";

/** The network that a deployment's contract listens to, and how it commits to a round. */
export interface DrandTerms extends DrandNetwork {
  leadSeconds: number;
  waitSeconds: number;
}

/** A round of drand with its signature. */
export interface Beacon {
  round: number;
  /** 64 bytes. */
  signature: string;
}

/** The deployment's drand source, as an ethers contract. */
export function drandContract({ deployment, runner }: Connection): DrandEntropy {
  return bind(DrandEntropy__factory, deployment.entropy.address, runner);
}

/** The terms are immutable, so they are cached. Verifying a season would otherwise read them for every draw. */
const knownTerms = new WeakMap<Connection, DrandTerms>();

/** The drand source's network, lead time and wait. */
export async function readDrandTerms(connection: Connection): Promise<DrandTerms> {
  const known = knownTerms.get(connection);
  if (known !== undefined) return known;
  const onChain = await drandContract(connection).terms();
  const terms = {
    publicKey: fromWords([...onChain.publicKey]),
    genesisTime: Number(onChain.genesisTime),
    periodSeconds: Number(onChain.periodSeconds),
    leadSeconds: Number(onChain.leadSeconds),
    waitSeconds: Number(onChain.waitSeconds),
  };
  knownTerms.set(connection, terms);
  return terms;
}

/** The Unix time at which a round is signed. */
export function drandRoundTime({ genesisTime, periodSeconds }: DrandNetwork, round: number): number {
  return genesisTime + (round - 1) * periodSeconds;
}

/** Sentences on how a network differs from evmnet, and what that allows. None if it is evmnet. */
export function evmnetWarnings({ publicKey, genesisTime, periodSeconds }: DrandNetwork): string[] {
  const hasItsClock = genesisTime === EVMNET.genesisTime && periodSeconds === EVMNET.periodSeconds;
  return [
    ...(publicKey === EVMNET.publicKey
      ? []
      : ["The drand key is NOT evmnet's: whoever holds it knows every seed in advance."]),
    ...(hasItsClock
      ? []
      : ["The drand clock is NOT evmnet's: a round may have been public before it was committed to."]),
  ];
}

/** Makes a round's seed ready for every game that waits on it. Anyone may. */
export function submitBeacon(connection: Connection, { round, signature }: Beacon): Promise<TransactionReceipt> {
  const [x, y] = toWords(signature);
  return send(
    connection,
    `Submitting drand round ${round}`,
    drandContract(connection).submitBeacon.populateTransaction(round, [x, y]),
  );
}

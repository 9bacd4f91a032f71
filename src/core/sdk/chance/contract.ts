import { unlessMissing } from "../../../earlier/missing-functions";
import { bind } from "../bind";
import type { Connection } from "../connection";
import { ContractError } from "../errors";
import { type IEntropy, IEntropy__factory } from "../generated";

/** The deployment's source of chance, whichever it is. */
export function entropyContract({ deployment, runner }: Connection): IEntropy {
  return bind(IEntropy__factory, deployment.entropy.address, runner);
}

/** Whether a contract has the view that is being read. */
export function answers(read: Promise<unknown>): Promise<boolean> {
  return read.then(
    () => true,
    (error: unknown) => (error instanceof ContractError ? false : Promise.reject(error)),
  );
}

/** `IEntropy.Status`. */
export const SEED_STATUSES = ["pending", "ready", "expired"] as const;

/** Whether a game whose seed is lost is refunded, as under drand. Otherwise it counts as lost, as under block hashes. */
export async function refundsOnExpiry(connection: Connection): Promise<boolean> {
  return (await unlessMissing(entropyContract(connection).refundsOnExpiry())) ?? false;
}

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

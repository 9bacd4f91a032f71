import type { Deployment } from "../../formats";
import { connectUnchecked, readToken, type Terms } from "../../sdk";
import { checkDeployment, describeDeployment } from "../../sdk/verify-deployment";
import type { Target } from "./target";

/** What a deployment will be, in the words that `verify deployment` will use for it. */
export interface Review extends Terms {
  /** Who will be able to do what. */
  powers: string[];
}

/**
 * Reads the terms from the rehearsal's contracts, so that the operator sees how the contracts understood the settings.
 */
export async function reviewRehearsal(
  { provider, addTo, journal, plans, outsideContracts }: Target,
  deployment: Deployment,
  localUrl: string,
  localChainId: number,
): Promise<Review> {
  const real = await connectUnchecked({ deployment, rpc: provider });
  const local = await connectUnchecked({ deployment: { ...deployment, chainId: localChainId }, rpc: localUrl });
  const { doubts, ...said } = await describeDeployment(local, {
    now: journal.startTime,
    sections: addTo && plans.map(({ name }) => name),
    readToken: (address) => readToken(outsideContracts.includes(address.toLowerCase()) ? real : local, address),
  });
  // With `addTo`, the existing contracts are only on the real chain.
  const { problems } = await checkDeployment(addTo ? { ...real, deployment: addTo } : { ...local, deployment });
  const refusals = problems.map((problem) => `${problem} Players' programs will refuse to pay.`);
  return { ...said, doubts: [...refusals, ...doubts] };
}

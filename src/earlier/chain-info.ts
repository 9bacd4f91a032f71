import type { Deployment } from "../core/formats";
import type { ChainInfo } from "../core/formats/chain";

const ETHER = { name: "Ether", symbol: "ETH", decimals: 18 } as const;

/** A record's `chain`. A record of release 0.2.0 has none, so its network's name and its public RPC stand in. */
export function chainInfoOf(deployment: Deployment): Partial<ChainInfo> & Pick<ChainInfo, "name" | "currency"> {
  return deployment.chain ?? { name: deployment.network, currency: ETHER, rpc: deployment.publicRpc };
}

import { AbiCoder, concat, type ContractRunner, ZeroAddress } from "ethers";
import { bind, type Factory } from "./bind";
import type { Connection } from "./connection";
import { explained } from "./explain";
import { LensCall } from "./generated/lens-code";

/** Turns each call into an `eth_call` of creation code, so the lens needs no deployment and no address. */
function deployless({ provider, blockNumber }: Connection, lensCode: string): ContractRunner {
  return {
    provider: null,
    call({ data }) {
      const request = AbiCoder.defaultAbiCoder().encode(["bytes", "bytes"], [lensCode, data]);
      return explained(provider.call({ data: concat([LensCall, request]), blockTag: blockNumber }));
    },
  };
}

/** Binds a lens of contracts/periphery, given its factory and its creation code. */
export function bindLens<Lens>(factory: Factory<Lens>, lensCode: string, connection: Connection): Lens {
  return bind(factory, ZeroAddress, deployless(connection, lensCode));
}

import { AbiCoder, concat, type ContractRunner, ZeroAddress } from "ethers";
import { bind } from "./bind";
import type { Connection } from "./connection";
import { explained } from "./explain";
import { DemmortalLens__factory } from "./generated";
import * as code from "./generated/lens-code";

/** Turns each call into an `eth_call` of creation code, so the lens needs no deployment and no address. */
function deployless({ provider, blockNumber }: Connection, lensCode: string): ContractRunner {
  return {
    provider: null,
    call({ data }) {
      const request = AbiCoder.defaultAbiCoder().encode(["bytes", "bytes"], [lensCode, data]);
      return explained(provider.call({ data: concat([code.LensCall, request]), blockTag: blockNumber }));
    },
  };
}

/** The views of contracts/periphery/DemmortalLens.sol. They work on the deployments of every release. */
export function demmortalLens(connection: Connection) {
  return bind(DemmortalLens__factory, ZeroAddress, deployless(connection, code.DemmortalLens));
}

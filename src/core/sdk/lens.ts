import {
  AbiCoder,
  concat,
  type ContractRunner,
  dataSlice,
  type ErrorFragment,
  type Result,
  type TransactionRequest,
  ZeroAddress,
} from "ethers";
import { bind, type Factory } from "./bind";
import type { Connection } from "./connection";
import { RpcError } from "./errors";
import { explained, explainError } from "./explain";
import { LensCall } from "./generated/lens-code";
import type { RpcProvider } from "./rpc";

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

/** Binds a lens, a read-only helper contract in contracts/periphery, given its factory and its creation code. */
export function bindLens<Lens>(factory: Factory<Lens>, lensCode: string, connection: Connection): Lens {
  return bind(factory, ZeroAddress, deployless(connection, lensCode));
}

/** Runs creation code in an `eth_call`, and gives the arguments of the error with which it answers. */
export async function runConstructor(
  provider: RpcProvider,
  request: TransactionRequest,
  answer: ErrorFragment,
): Promise<Result> {
  const thrown: unknown = await provider.call(request).then(
    () => new RpcError("the RPC does not run a call that creates a contract"),
    (revert: unknown) => revert,
  );
  const { data } = thrown as { data?: unknown };
  if (typeof data !== "string" || !data.startsWith(answer.selector)) throw explainError(thrown);
  return AbiCoder.defaultAbiCoder().decode(answer.inputs, dataSlice(data, 4));
}

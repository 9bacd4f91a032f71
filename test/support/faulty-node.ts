import type { BaseContract, Result } from "ethers";
import { network } from "hardhat";
import { connect, type Connection } from "../../src/entries/sdk";
import { serveChain } from "./chain";

/** Gives what a node answers to a request, from the true answer. */
export type Fault = (method: string, params: unknown[], answer: unknown) => unknown;

/** Does `work` with the connection's deployment, through a node with a fault. */
export async function throughNode<T>(
  { deployment }: Pick<Connection, "deployment">,
  fault: Fault,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const node = await serveChain(async (method, params) =>
    fault(method, params, await network.provider.send(method, params)),
  );
  return connect({ deployment, rpc: node.url }).then(work).finally(node.close);
}

/** Changes the one value that a contract's view returns. `tag` is the block that was asked for. */
export function forgeCalls(
  contract: BaseContract,
  view: string,
  forge: (value: Result, tag: unknown) => unknown,
): Fault {
  const abi = contract.interface;
  return (method, [call, tag], answer) => {
    const { to, data } = (call ?? {}) as { to?: string; data?: string };
    const isAimedAt = method === "eth_call" && to?.toLowerCase() === String(contract.target).toLowerCase();
    if (!isAimedAt || abi.getFunctionName(String(data).slice(0, 10)) !== view) return answer;
    return abi.encodeFunctionResult(view, [forge(abi.decodeFunctionResult(view, String(answer))[0], tag)]);
  };
}

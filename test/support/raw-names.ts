import type { BaseContract, Signer } from "ethers";

/** Calls a function whose first argument is a name with one that is not UTF-8, which ethers would not encode. */
export function sendBrokenName(contract: BaseContract, method: string, ...otherArguments: unknown[]) {
  const data = contract.interface
    .encodeFunctionData(method, ["~~~~", ...otherArguments])
    .replace("7e7e7e7e", "7effff7e");
  return (contract.runner as Signer).sendTransaction({ to: contract, data });
}

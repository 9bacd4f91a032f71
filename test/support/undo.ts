import { network } from "hardhat";

/** Runs `work`, and then puts the chain back as it was. Unlike `takeSnapshot`, it leaves no snapshot in memory. */
export async function andUndo<T>(work: () => Promise<T>): Promise<T> {
  const snapshot: unknown = await network.provider.send("evm_snapshot");
  try {
    return await work();
  } finally {
    await network.provider.send("evm_revert", [snapshot]);
  }
}

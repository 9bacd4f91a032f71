import { takeSnapshot } from "@nomicfoundation/hardhat-network-helpers";

/** Runs `work`, and then puts the chain back as it was. */
export async function andUndo<T>(work: () => Promise<T>): Promise<T> {
  const snapshot = await takeSnapshot();
  try {
    return await work();
  } finally {
    await snapshot.restore();
  }
}

import { mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { ethers } from "hardhat";
import type { BlockHashEntropy } from "../../typechain-types";

export const DELAY_BLOCKS = 2;
export const BLOCK_SECONDS = 12;
/** Hardhat has no EIP-2935 history, so a hash lasts as long as `blockhash` serves it. */
const HASH_LIFETIME = 256;

export function deployEntropy(): Promise<BlockHashEntropy> {
  return ethers.deployContract("BlockHashEntropy", [DELAY_BLOCKS, BLOCK_SECONDS * 1000]);
}

/** Mines one block at a time, since `hardhat_mine` gives skipped blocks no real hash. */
export async function mineUntilReady(ticket: bigint | number): Promise<void> {
  for (let block = await time.latestBlock(); block <= Number(ticket); block++) await mine();
}

export async function mineUntilExpired(ticket: bigint | number): Promise<void> {
  await mineUntilReady(ticket);
  await mine(HASH_LIFETIME + 1);
}

export async function blockHash(ticket: bigint | number): Promise<string> {
  const block = await ethers.provider.getBlock(Number(ticket));
  if (!block?.hash) throw new Error(`block ${ticket} is not mined`);
  return block.hash;
}

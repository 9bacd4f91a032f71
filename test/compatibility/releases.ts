// What each release had and wrote, as scripts/record-release.ts left it in `releases/<version>`.
import { setCode } from "@nomicfoundation/hardhat-network-helpers";
import { artifacts, ethers } from "hardhat";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { brotliDecompressSync } from "node:zlib";

export const RELEASES_FOLDER = path.join(__dirname, "releases");
export const RELEASES = readdirSync(RELEASES_FOLDER);

export type Source = "blockHash" | "drand";
export interface SentTransaction {
  to: string | null;
  data: string;
}

export const releasedFile = (version: string, name: string) => path.join(RELEASES_FOLDER, version, name);
export const readLines = (file: string) => readFileSync(file, "utf8").split("\n").filter(Boolean);

export const WETH = `0x${"0".repeat(36)}4200`;

export async function installWeth(): Promise<void> {
  await setCode(WETH, (await artifacts.readArtifact("StipendWeth")).deployedBytecode);
}

/** What the release's `fairdeck deploy` sent. */
export function releasedTransactions(version: string, source: Source): SentTransaction[] {
  const packed = readFileSync(releasedFile(version, "transactions.json.br"));
  return (JSON.parse(brotliDecompressSync(packed).toString()) as Record<Source, SentTransaction[]>)[source];
}

/** Sends what the release's `fairdeck deploy` sent, and gives the record that it wrote. The chain must be new. */
export async function redeploy(version: string, source: Source): Promise<string> {
  await installWeth();
  const [deployer] = await ethers.getSigners();
  for (const transaction of releasedTransactions(version, source)) await deployer.sendTransaction(transaction);
  return releasedFile(version, `${source}.deployment.json`);
}

// What each release had and wrote, as scripts/record-release.ts left it in `releases/<version>`.
import { setCode } from "@nomicfoundation/hardhat-network-helpers";
import { toQuantity } from "ethers";
import { artifacts, ethers } from "hardhat";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { type Deployment, deploymentFormat, readFormat } from "../../src/entries/sdk";
import type { Stage } from "../support/stage";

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

/** The time at which the recorded deployments began, from which their sales count. */
export const RECORDED_AT = Date.UTC(2026, 0, 1) / 1000;
/** After this long, a round expires on the recorded drand sources. They take no notices. */
export const RECORDED_WAIT_SECONDS = 7 * 86_400;

/** Like `redeploy`, on a stage that began at `RECORDED_AT`. */
export async function redeployOn({ node, anvil }: Stage, version: string, source: Source): Promise<Deployment> {
  await node.send("anvil_setCode", [WETH, (await artifacts.readArtifact("StipendWeth")).deployedBytecode]);
  for (const transaction of releasedTransactions(version, source)) {
    await node.send("eth_sendTransactionSync", [
      { ...transaction, from: anvil.account(0).address, gas: toQuantity(2 ** 24) },
    ]);
  }
  return readFormat(deploymentFormat, readFileSync(releasedFile(version, `${source}.deployment.json`)));
}

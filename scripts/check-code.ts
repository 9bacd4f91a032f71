// Compares the compiled contracts with the code-size snapshot, and with the code that verifiers know as this version's.
import { dataLength, keccak256 } from "ethers";
import { artifacts } from "hardhat";
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { format } from "prettier";
import { version } from "../package.json";
import knownReleases from "../src/core/sdk/verify/known-releases.json";
import { type CodePrint, hashWithoutImmutables, type Release } from "../src/core/sdk/verify/releases";
import { compareSnapshot } from "./snapshots";

const ROOT = path.join(__dirname, "..");
const RELEASES_FILE = "src/core/sdk/verify/known-releases.json";

async function describeContract(name: string): Promise<{ name: string; size: number; print: CodePrint }> {
  const { sourceName, bytecode, deployedBytecode } = await artifacts.readArtifact(name);
  const build = await artifacts.getBuildInfo(`${sourceName}:${name}`);
  const references = build?.output.contracts[sourceName][name].evm.deployedBytecode.immutableReferences ?? {};
  const immutables = Object.values(references)
    .map((copies) => copies.map(({ start }) => start).sort((a, b) => a - b))
    .sort((a, b) => a[0] - b[0]);
  const creation = { bytes: dataLength(bytecode), hash: keccak256(bytecode) };
  const print = { hash: hashWithoutImmutables(deployedBytecode, immutables), immutables, creation };
  return { name, size: deployedBytecode.length / 2 - 1, print };
}

async function compareRelease(current: Release): Promise<string[]> {
  const releases: Release[] = knownReleases;
  if (releases.some((release) => isDeepStrictEqual(release, current))) return [];
  if (process.env.UPDATE_SNAPSHOTS !== "true")
    return [`${RELEASES_FILE} does not hold this code as version ${version}`];
  if (releases.some((release) => release.version === version)) {
    return [`version ${version} is known with other code, which may be deployed: raise the version in package.json`];
  }
  writeFileSync(
    path.join(ROOT, RELEASES_FILE),
    await format(JSON.stringify([...releases, current]), { parser: "json", printWidth: 120 }),
  );
  return [];
}

async function main(): Promise<void> {
  const contracts = [];
  for (const file of readdirSync(path.join(ROOT, "dist/artifacts")))
    contracts.push(await describeContract(path.basename(file, ".json")));
  const problems = [
    ...compareSnapshot("code-size", Object.fromEntries(contracts.map(({ name, size }) => [name, size]))),
    ...(await compareRelease({
      version,
      contracts: Object.fromEntries(contracts.map(({ name, print }) => [name, print])),
    })),
  ];
  console.log(problems.join("\n") || `The code of ${contracts.length} contracts is as committed.`);
  process.exitCode = problems.length === 0 ? 0 : 1;
}

void main();

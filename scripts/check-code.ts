// Compares the compiled contracts with the code-size snapshot, and with the code that verifiers know as this version's.
// It also checks that every contract that holds state has room to grow.
import { concat, dataLength, keccak256, zeroPadValue } from "ethers";
import { artifacts } from "hardhat";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { format } from "prettier";
import { version } from "../package.json";
import { sharedAddressOf } from "../src/core/sdk/create2";
import knownReleases from "../src/core/sdk/verify/known-releases.json";
import { type CodePrint, hashWithoutImmutables, type Release } from "../src/core/sdk/verify/releases";
import { controllerArtifact, seaportArtifact } from "./hardhat/seaport";
import { compareSnapshot } from "./snapshots";

const ROOT = path.join(__dirname, "..");
const RELEASES_FILE = "src/core/sdk/verify/known-releases.json";
const RECORDED_RELEASES = "test/compatibility/releases";
/** EIP-170's limit on a contract's code, in bytes. */
const CODE_LIMIT = 24_576;
const ROOM_TO_GROW = 2000;
/**
 * These contracts have no storage, so one that reaches the limit can be split in two. Every other contract must leave
 * `ROOM_TO_GROW`.
 */
const STATELESS = [
  "BattleEngine",
  "DemmortalIllustrator",
  "DemmortalRenderer",
  "PepemonIllustrator",
  "PepemonRenderer",
];

type Compiled = Omit<ReturnType<typeof seaportArtifact>, "abi">;

function printOf({ bytecode, deployedBytecode, immutableReferences }: Compiled): CodePrint {
  const immutables = Object.values(immutableReferences)
    .map((copies) => copies.map(({ start }) => start).sort((a, b) => a - b))
    .sort((a, b) => a[0] - b[0]);
  const creation = { bytes: dataLength(bytecode), hash: keccak256(bytecode) };
  return { hash: hashWithoutImmutables(deployedBytecode, immutables), immutables, creation };
}

function seaportPrints(): Release["contracts"] {
  const [controller, seaport] = [controllerArtifact(), seaportArtifact()];
  const argument = zeroPadValue(sharedAddressOf(keccak256(controller.bytecode)), 32);
  const sharedAt = sharedAddressOf(keccak256(concat([seaport.bytecode, argument])));
  return { ConduitController: printOf(controller), Seaport: { ...printOf(seaport), sharedAt } };
}

async function describeContract(name: string): Promise<{ name: string; size: number; print: CodePrint }> {
  const { sourceName, bytecode, deployedBytecode } = await artifacts.readArtifact(name);
  const build = await artifacts.getBuildInfo(`${sourceName}:${name}`);
  const immutableReferences = build?.output.contracts[sourceName][name].evm.deployedBytecode.immutableReferences ?? {};
  const print = printOf({ bytecode, deployedBytecode, immutableReferences });
  return { name, size: deployedBytecode.length / 2 - 1, print };
}

async function compareRelease(current: Release): Promise<string[]> {
  const releases: Release[] = knownReleases;
  if (releases.some((release) => isDeepStrictEqual(release, current))) return [];
  if (process.env.UPDATE_SNAPSHOTS !== "true")
    return [`${RELEASES_FILE} does not hold this code as version ${version}`];
  if (existsSync(path.join(ROOT, RECORDED_RELEASES, version))) {
    return [`version ${version} is released with other code: raise the version in package.json`];
  }
  const others = releases.filter((release) => release.version !== version);
  writeFileSync(
    path.join(ROOT, RELEASES_FILE),
    await format(JSON.stringify([...others, current]), { parser: "json", printWidth: 120 }),
  );
  return [];
}

async function main(): Promise<void> {
  const contracts = [];
  for (const file of readdirSync(path.join(ROOT, "dist/artifacts")))
    contracts.push(await describeContract(path.basename(file, ".json")));
  const problems = [
    ...contracts
      .filter(({ name, size }) => !STATELESS.includes(name) && size > CODE_LIMIT - ROOM_TO_GROW)
      .map(
        ({ name, size }) => `${name} has ${size} bytes of code, within ${ROOM_TO_GROW} of the limit of ${CODE_LIMIT}`,
      ),
    ...compareSnapshot("code-size", Object.fromEntries(contracts.map(({ name, size }) => [name, size]))),
    ...(await compareRelease({
      version,
      contracts: {
        ...Object.fromEntries(contracts.map(({ name, print }) => [name, print])),
        ...seaportPrints(),
      },
    })),
  ];
  console.log(problems.join("\n") || `The code of ${contracts.length} contracts is as committed.`);
  process.exitCode = problems.length === 0 ? 0 : 1;
}

void main();

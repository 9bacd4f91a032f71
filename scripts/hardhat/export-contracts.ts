import { ErrorFragment } from "ethers";
import { TASK_COMPILE } from "hardhat/builtin-tasks/task-names";
import { task } from "hardhat/config";
import type { Artifact, HardhatRuntimeEnvironment } from "hardhat/types";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runTypeChain } from "typechain";
import { seaportFiles } from "./seaport";
import { typedAbiFiles } from "./typed-abis";

const ABI_DIR = "abi";
const TYPED_ABI_DIR = "dist/abi";
const ARTIFACT_DIR = "dist/artifacts";
const SEAPORT_DIR = "dist/seaport";
const BINDINGS_DIR = "src/core/sdk/generated";
const PERIPHERY_DIR = "contracts/periphery/";

async function productionArtifacts({ artifacts }: HardhatRuntimeEnvironment): Promise<Artifact[]> {
  const names = await artifacts.getAllFullyQualifiedNames();
  const own = names.filter((name) => name.startsWith("contracts/") && !name.startsWith("contracts/test/"));
  return Promise.all(own.map((name) => artifacts.readArtifact(name)));
}

/** Deployable contracts and interfaces. An abstract base has no bytecode either, but only an interface is named `I…`. */
function isExported({ abi, bytecode, contractName }: Artifact): boolean {
  return abi.some((entry) => entry.type === "function") && (bytecode !== "0x" || /^I[A-Z]/.test(contractName));
}

/** Makes `dir` hold exactly these files, which are JSON unless they are text, and says whether that changed anything. */
function syncFolder(dir: string, contents: Map<string, unknown>): boolean {
  mkdirSync(dir, { recursive: true });
  const stale = readdirSync(dir).filter((file) => !contents.has(file));
  for (const file of stale) rmSync(path.join(dir, file));
  let changed = stale.length > 0;
  for (const [file, content] of contents) {
    const target = path.join(dir, file);
    const text = typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`;
    if (existsSync(target) && readFileSync(target, "utf8") === text) continue;
    writeFileSync(target, text);
    changed = true;
  }
  return changed;
}

async function writeBindings(root: string, abiFiles: string[]): Promise<void> {
  const outDir = path.join(root, BINDINGS_DIR);
  rmSync(outDir, { recursive: true, force: true });
  const files = abiFiles.map((file) => path.join(root, ABI_DIR, file));
  await runTypeChain({ cwd: root, target: "ethers-v6", allFiles: files, filesToProcess: files, outDir });
}

function writeIfChanged(file: string, text: string): void {
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}

/** Every contract's errors in one list, so that explaining a revert does not load every ABI into the page. */
function writeErrorList(file: string, artifacts: Artifact[]): void {
  const errors = artifacts.flatMap(({ abi }) => abi.filter(({ type }) => type === "error"));
  const signatures = new Set(errors.map((error) => ErrorFragment.from(error).format("full")));
  writeIfChanged(file, `export const CONTRACT_ERRORS: string[] = ${JSON.stringify([...signatures], null, 2)};\n`);
}

/** The SDK sends these contracts' creation code with its calls, so it is the only bytecode that the page holds. */
function writeLensCode(file: string, artifacts: Artifact[]): void {
  const text = artifacts
    .filter(({ sourceName }) => sourceName.startsWith(PERIPHERY_DIR))
    .map(({ contractName, bytecode }) => `export const ${contractName}: string = "${bytecode}";\n`)
    .join("");
  writeIfChanged(file, text);
}

// The package runs without Hardhat, so each compilation leaves what it needs: ABIs, artifacts to deploy,
// and bindings made from the ABIs alone, which keeps bytecode out of the web page.
task(TASK_COMPILE, async (args, hre, runSuper) => {
  await runSuper(args);
  const inRoot = (dir: string) => path.join(hre.config.paths.root, dir);
  const all = await productionArtifacts(hre);
  const artifacts = all.filter(isExported);
  const abis = new Map(artifacts.map(({ contractName, abi }) => [`${contractName}.json`, abi]));
  const deployable = artifacts.filter(({ bytecode }) => bytecode !== "0x");
  syncFolder(inRoot(ARTIFACT_DIR), new Map(deployable.map((artifact) => [`${artifact.contractName}.json`, artifact])));
  syncFolder(inRoot(SEAPORT_DIR), seaportFiles());

  syncFolder(inRoot(TYPED_ABI_DIR), typedAbiFiles(artifacts));
  const abisChanged = syncFolder(inRoot(ABI_DIR), abis);
  if (abisChanged || !existsSync(inRoot(`${BINDINGS_DIR}/index.ts`))) {
    await writeBindings(hre.config.paths.root, [...abis.keys()]);
  }
  writeLensCode(inRoot(`${BINDINGS_DIR}/lens-code.ts`), all);
  writeErrorList(inRoot(`${BINDINGS_DIR}/error-list.ts`), artifacts);
});

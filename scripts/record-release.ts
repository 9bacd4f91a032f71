// Records what a release has, prints and writes, for the tests in test/compatibility.
// Usage: npm run record-release -- FOLDER, where FOLDER is a checkout of the release in which `npm ci` has run.
import { ethers } from "hardhat";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";
import {
  installWeth,
  redeploy,
  releasedFile,
  type SentTransaction,
  type Source,
  WETH,
} from "../test/compatibility/releases";
import { type Fairdeck, playByKeeper, recordingRun, tour, verifiedIn } from "../test/compatibility/tour";
import { serveChain } from "../test/support/chain";
import { fairdeck, scratchFile, scratchFolder } from "../test/support/cli";
import { serveBeacons, TEST_NETWORK } from "../test/support/drand";
import { andUndo } from "../test/support/undo";

const root = path.resolve(process.argv[2]);
const load = createRequire(path.join(root, "package.json"));
const { version, bin } = load("./package.json") as { version: string; bin: { fairdeck: string } };
const { runCli } = load(`./${path.dirname(bin.fairdeck)}/run.js`);
const released: Fairdeck = (args, setup) => fairdeck(args, { ...setup, run: runCli });

const fileOf = (name: string) => releasedFile(version, name);

/** The release's commands under these words, as its `--help` lists them. */
async function commandsIn(words: string[]): Promise<string[]> {
  const { stdout } = await released([...words, "--help"], {});
  if (!/^Usage:.*\[command\]/.test(stdout)) return [words.join(" ")];
  const names = [...stdout.matchAll(/^ {2}(?!help )([a-z][a-z-]*) /gm)].map(([, name]) => name);
  return (await Promise.all(names.map((name) => commandsIn([...words, name])))).flat();
}

async function recordDeployment(env: Record<string, string>, source: Source): Promise<SentTransaction[]> {
  const settings = JSON.parse(readFileSync(path.join(root, "deploy/networks/local.json"), "utf8"));
  settings.demmortal.weth = WETH;
  await installWeth();
  const drand = { kind: "drand", leadSeconds: 3, waitSeconds: 7 * 86_400, network: TEST_NETWORK };
  const file = scratchFile("settings.json", source === "drand" ? { ...settings, entropy: drand } : settings);
  const record = path.join(scratchFolder(), "deployment.json");
  await recordingRun(released, env)(0, `deploy ${file} --out ${record} --yes`);
  copyFileSync(record, fileOf(`${source}.deployment.json`));

  const sent: SentTransaction[] = [];
  for (let number = 1; number <= (await ethers.provider.getBlockNumber()); number++) {
    const block = await ethers.provider.send("eth_getBlockByNumber", [ethers.toQuantity(number), true]);
    for (const { to, input } of block.transactions) sent.push({ to, data: input });
  }
  return sent;
}

async function recordUserFiles(): Promise<void> {
  for (const network of load("fairdeck/ops").SHIPPED_NETWORKS as string[]) {
    copyFileSync(path.join(root, `deploy/networks/${network}.json`), fileOf(`${network}.settings.json`));
  }
  writeFileSync(fileOf("standard.card-set.json"), (await released(["format", "export", "standard"], {})).stdout);
  writeFileSync(fileOf("chorus.deck.txt"), (await released(["deck", "export", "Chorus"], {})).stdout);
}

async function main(): Promise<void> {
  mkdirSync(fileOf(""), { recursive: true });
  await recordUserFiles();

  const env = { FAIRDECK_RPC_URL: (await serveChain()).url, FAIRDECK_DRAND_URLS: (await serveBeacons()).url };
  const blockHash = await andUndo(() => recordDeployment(env, "blockHash"));
  const drand = await andUndo(() => recordDeployment(env, "drand"));
  writeFileSync(fileOf("transactions.json.br"), brotliCompressSync(JSON.stringify({ blockHash, drand })));

  await andUndo(async () => {
    const run = recordingRun(
      released,
      { ...env, FAIRDECK_DEPLOYMENT: await redeploy(version, "drand") },
      undefined,
      true,
    );
    await playByKeeper(run, version);
    for (const game of verifiedIn(version)) {
      await run(0, `verify ${game} --save ${fileOf(`${game.split(" ")[0]}.proof.json`)}`);
    }
  });

  const fields = new Set<string>();
  const record = await redeploy(version, "blockHash");
  await tour(recordingRun(released, { ...env, FAIRDECK_DEPLOYMENT: record }, fields), version);
  writeFileSync(fileOf("json-fields.txt"), `${[...fields].sort().join("\n")}\n`);

  const isToured = (command: string) => [...fields].some((field) => new RegExp(`^${command}[:, ]`).test(field));
  const missed = (await commandsIn([])).filter((command) => !isToured(command));
  if (missed.length > 0) throw new Error(`add these commands to test/compatibility/tour.ts: ${missed.join(", ")}`);
}

void main();

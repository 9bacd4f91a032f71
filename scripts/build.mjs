// @ts-check
// Builds each part whose sources or results differ in content from when it was last built.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

// Beside Hardhat's cache, since `npm ci` deletes node_modules.
const STAMPS = "cache/built";
const SHARED_SOURCES = ["package.json", "package-lock.json", "tsconfig.json"];

/** @typedef {{ name: string, command: string, sources: string[], results: string[], clears?: boolean }} Part */

/** @type {Part} */
const CONTRACTS = {
  name: "contracts",
  command: "hardhat contracts",
  sources: ["contracts", "hardhat.config.ts", "scripts/hardhat"],
  results: ["abi", "artifacts", "dist/abi", "dist/artifacts", "dist/seaport", "src/core/sdk/generated"],
};

/** @type {Part[]} */
const CLIENTS = [
  {
    name: "command",
    command: "tsc -p tsconfig.json",
    sources: ["src", "deploy/networks"],
    // tsc copies the JSON files that the sources import.
    results: ["dist/src", "dist/deploy", "dist/package.json"],
    clears: true,
  },
  { name: "page", command: "vite build web --logLevel warn", sources: ["src", "web"], results: ["dist/web"] },
];

/** @type {(content: string | Buffer) => string} */
const hashOf = (content) => createHash("sha256").update(content).digest("hex");

/** @type {(entry: string) => string[]} */
function describeFiles(entry) {
  const stats = statSync(entry, { throwIfNoEntry: false });
  if (stats === undefined) return [];
  if (!stats.isDirectory()) return [`${entry} ${hashOf(readFileSync(entry))}`];
  return readdirSync(entry).flatMap((name) => describeFiles(path.join(entry, name)));
}

/** @type {(entries: string[]) => string} */
const fingerprint = (entries) => hashOf(entries.flatMap(describeFiles).sort().join("\n"));

/** @type {(part: Part) => Promise<void>} */
async function build({ name, command, sources, results, clears }) {
  // Taken before the command runs, so that an edit made meanwhile is built the next time.
  const before = `${fingerprint([...SHARED_SOURCES, ...sources])} ${process.env.QUICK_BUILD}`;
  const stamp = () => `${before} ${fingerprint(results)}`;
  const stampFile = path.join(STAMPS, name);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return;

  console.error(`Building the ${name}`);
  // tsc does not delete the output of a removed source, and an old rpc.js would hide a new rpc/index.js.
  if (clears) for (const result of results) rmSync(result, { recursive: true, force: true });
  const [code] = await once(spawn(command, { shell: true, stdio: ["ignore", process.stderr, "inherit"] }), "close");
  if (code !== 0) return void (process.exitCode = 1);
  // npm makes it executable only when it links it, which `npx fairdeck` and `npm link` do once.
  if (name === "command") chmodSync("dist/src/cli/main.js", 0o755);
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stampFile, stamp());
}

await build(CONTRACTS);
if (!process.exitCode) await Promise.all(CLIENTS.map(build));

// @ts-check
// Builds each part whose sources or results have changed since it was last built.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

const STAMPS = "node_modules/.cache/fairdeck";
const SHARED_SOURCES = ["package.json", "package-lock.json", "tsconfig.json"];

/** @typedef {{ name: string, command: string, sources: string[], results: string[], clears?: boolean }} Part */

/** @type {Part} */
const CONTRACTS = {
  name: "contracts",
  command: "hardhat contracts",
  sources: ["contracts", "hardhat.config.ts", "scripts/hardhat"],
  results: ["abi", "artifacts", "dist/abi", "dist/artifacts", "src/core/sdk/generated"],
};

/** @type {Part[]} */
const CLIENTS = [
  {
    name: "command",
    command: "tsc -p tsconfig.json",
    sources: ["src", "deploy"],
    results: ["dist/src", "dist/deploy"],
    clears: true,
  },
  { name: "page", command: "vite build web --logLevel warn", sources: ["src", "web"], results: ["dist/web"] },
];

/** @type {(entry: string) => string[]} */
function describeFiles(entry) {
  const stats = statSync(entry, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${entry} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(entry).flatMap((name) => describeFiles(path.join(entry, name)));
}

/** @type {(entries: string[]) => string} */
const fingerprint = (entries) => createHash("sha256").update(entries.flatMap(describeFiles).join("\n")).digest("hex");

/** @type {(part: Part) => Promise<void>} */
async function build({ name, command, sources, results, clears }) {
  // Taken before the command runs, so that an edit made meanwhile is built the next time.
  const before = `${fingerprint([...SHARED_SOURCES, ...sources])} ${process.env.QUICK_BUILD}`;
  const stamp = () => `${before} ${fingerprint(results)}`;
  const stampFile = path.join(STAMPS, name);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return;

  console.error(`Building the ${name}`);
  // tsc leaves what a source that is gone once gave, and an old rpc.js would hide a new rpc/index.js.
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

// @ts-check
// Runs `npm ci`, unless node_modules already holds what the lockfile names. It needs nothing but Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {});

const installed = packagesIn("node_modules/.package-lock.json");
const isCurrent = Object.entries(packagesIn("package-lock.json")).every(
  ([folder, { version, optional }]) =>
    folder === "" || (folder in installed ? installed[folder].version === version : optional),
);

if (!isCurrent) {
  console.error("Installing the packages");
  // What npm would warn of are old packages that Hardhat 2 and its plugins ask for.
  const install = "npm ci --include=dev --no-audit --no-fund --no-update-notifier --loglevel=error";
  process.exitCode = spawnSync(install, { shell: true, stdio: ["ignore", process.stderr, "inherit"] }).status ?? 1;
}

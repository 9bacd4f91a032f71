// Breaks the code in one place at a time, in a copy of the project, and expects the tests to notice.
// Usage: npm run mutate -- [area | part of a mutant's name]...
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Mutant } from "./mutants/mutant";

const load = createRequire(__filename);
const ROOT = path.resolve(__dirname, "..");
const COPIED = [
  "contracts",
  "deploy",
  "docs",
  "scripts",
  "src",
  "test",
  "hardhat.config.ts",
  "package.json",
  "tsconfig.json",
];

function chooseMutants(filters: string[]): Mutant[] {
  const files = readdirSync(path.join(__dirname, "mutants")).filter((file) => file !== "mutant.ts");
  const areas = files.map((file) => path.basename(file, ".ts"));
  const chosen: Mutant[] = [];
  for (const area of areas) {
    const { mutants } = load(`./mutants/${area}`) as { mutants: Mutant[] };
    const fits = ({ name }: Mutant, filter: string) =>
      areas.includes(filter) ? filter === area : name.includes(filter);
    chosen.push(...mutants.filter((mutant) => filters.length === 0 || filters.some((filter) => fits(mutant, filter))));
  }
  // Breaks of one file follow each other, so that undoing one costs no compilation of its own.
  return chosen.sort((a, b) => a.file.localeCompare(b.file));
}

function hardhat(copy: string, args: string[]): { passed: boolean; output: string } {
  const cli = require.resolve("hardhat/internal/cli/bootstrap.js");
  const env = { ...process.env, QUICK_BUILD: "true" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], { cwd: copy, env, encoding: "utf8" });
  return { passed: status === 0, output: stdout + stderr };
}

/** Only a failed test counts as a catch: a break that does not compile shows nothing. */
function tryMutant(copy: string, { file, find, replace, tests }: Mutant): string {
  const target = path.join(copy, file);
  const original = readFileSync(target, "utf8");
  const parts = original.split(find);
  if (parts.length !== 2) return `INVALID (its text occurs ${parts.length - 1} times)`;
  writeFileSync(target, parts.join(replace));
  const { passed, output } = hardhat(copy, ["test", "--bail", ...tests]);
  writeFileSync(target, original);
  if (passed) return "SURVIVED";
  return /\d+ failing/.test(output) ? "caught" : `INVALID (no test ran)\n${output}`;
}

function main(copy: string): void {
  const mutants = chooseMutants(process.argv.slice(2));
  if (mutants.length === 0) throw new Error("no mutant fits");
  for (const entry of COPIED) cpSync(path.join(ROOT, entry), path.join(copy, entry), { recursive: true });
  symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"), "junction");

  const unbroken = hardhat(copy, ["test", ...new Set(mutants.flatMap(({ tests }) => tests))]);
  if (!unbroken.passed) throw new Error(`the tests fail with nothing broken\n${unbroken.output}`);

  let caught = 0;
  for (const mutant of mutants) {
    const outcome = tryMutant(copy, mutant);
    if (outcome === "caught") caught++;
    console.log(`${mutant.name}${mutant.fault ? ` (fault ${mutant.fault})` : ""}: ${outcome}`);
  }
  console.log(`${caught} of ${mutants.length} caught`);
  process.exitCode = caught === mutants.length ? 0 : 1;
}

const copy = mkdtempSync(path.join(tmpdir(), "fairdeck-mutants-"));
try {
  main(copy);
} finally {
  rmSync(copy, { recursive: true, force: true });
}

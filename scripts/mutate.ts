// Breaks the code in one place at a time, in a copy of the project, and expects the tests to notice.
// Usage: npm run mutate -- [--check] [area | part of a mutant's name]...
// With --check it only checks that each break still fits its file.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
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
  "artifacts",
  "dist",
  "typechain-types",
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

/** Why a break cannot be tried, as happens when the code that it names has been changed or moved. */
function misfitsOf({ name, file, find, tests }: Mutant): string[] {
  const missing = [file, ...tests].filter((entry) => !existsSync(path.join(ROOT, entry)));
  if (missing.length > 0) return [`${name}: there is no ${missing.join(" or ")}`];
  const places = readFileSync(path.join(ROOT, file), "utf8").split(find).length - 1;
  return places === 1 ? [] : [`${name}: its text occurs ${places} times in ${file}`];
}

const breaksContract = ({ file }: Mutant) => file.endsWith(".sol");

/**
 * A broken contract is compiled the quick way. A broken client runs on the contracts as they were built, since it refuses to
 * pay any other code.
 */
function runTests(copy: string, compiles: boolean, args: string[]): { passed: boolean; output: string } {
  const command = [
    require.resolve("hardhat/internal/cli/bootstrap.js"),
    "test",
    ...(compiles ? [] : ["--no-compile"]),
    ...args,
  ];
  const env = { ...process.env, QUICK_BUILD: String(compiles) };
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: copy, env, encoding: "utf8" });
  return { passed: status === 0, output: stdout + stderr };
}

/** Only a failed test counts as a catch: a break that does not compile shows nothing. */
function tryMutant(copy: string, mutant: Mutant): string {
  const { file, find, replace, tests } = mutant;
  const target = path.join(copy, file);
  const original = readFileSync(target, "utf8");
  writeFileSync(target, original.split(find).join(replace));
  const { passed, output } = runTests(copy, breaksContract(mutant), ["--bail", ...tests]);
  writeFileSync(target, original);
  if (passed) return "SURVIVED";
  return /\d+ failing/.test(output) ? "caught" : `INVALID (no test ran)\n${output}`;
}

function tryAll(copy: string, mutants: Mutant[]): void {
  for (const entry of COPIED) cpSync(path.join(ROOT, entry), path.join(copy, entry), { recursive: true });
  symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"), "junction");

  let caught = 0;
  // The clients come first, because the quick build replaces the contracts that they need.
  for (const compiles of [false, true]) {
    const group = mutants.filter((mutant) => breaksContract(mutant) === compiles);
    if (group.length === 0) continue;
    const unbroken = runTests(copy, compiles, [...new Set(group.flatMap(({ tests }) => tests))]);
    if (!unbroken.passed) throw new Error(`the tests fail with nothing broken\n${unbroken.output}`);
    for (const mutant of group) {
      const outcome = tryMutant(copy, mutant);
      if (outcome === "caught") caught++;
      console.log(`${mutant.name}${mutant.fault ? ` (fault ${mutant.fault})` : ""}: ${outcome}`);
    }
  }
  console.log(`${caught} of ${mutants.length} caught`);
  process.exitCode = caught === mutants.length ? 0 : 1;
}

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });
const mutants = chooseMutants(positionals);
if (mutants.length === 0) throw new Error("no mutant fits");
const misfits = mutants.flatMap(misfitsOf);
console.log([...misfits, `${mutants.length - misfits.length} of ${mutants.length} fit their files`].join("\n"));

if (misfits.length > 0) {
  process.exitCode = 1;
} else if (!values.check) {
  const copy = mkdtempSync(path.join(tmpdir(), "fairdeck-mutants-"));
  try {
    tryAll(copy, mutants);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

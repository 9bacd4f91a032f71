// Writes docs/reference. With --check it writes nothing, and fails if a page is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { contractsPage } from "./contracts";
import { typescriptPages } from "./typescript";

const ROOT = path.join(__dirname, "..", "..");
const FOLDER = path.join(ROOT, "docs", "reference");

async function main(): Promise<void> {
  const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
  const problems: string[] = [];
  mkdirSync(FOLDER, { recursive: true });
  for (const { name, lines } of [await contractsPage(ROOT), ...typescriptPages(ROOT)]) {
    const file = path.join(FOLDER, `${name}.md`);
    const text = `${lines
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trimEnd()}\n`;
    if (!check) writeFileSync(file, text);
    if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
      problems.push(`docs/reference/${name}.md is out of date: run \`npm run reference\``);
    }
  }
  for (const problem of problems) console.error(problem);
  process.exitCode = problems.length > 0 ? 1 : 0;
}

void main();

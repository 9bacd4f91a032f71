// Proves each claim in test/proofs for all inputs, and then expects each break of the code to be refuted.
// Usage: npm run prove -- [part of a proof's name]
import { readdirSync } from "node:fs";
import path from "node:path";
import { BREAKS } from "./breaks";
import { check, PROOFS } from "./checker";

function prove(name: string): boolean {
  const { claims, proved, refuted, undecided } = check(name);
  const doubts = [
    ...refuted.map((line) => `, line ${line} is FALSE`),
    ...undecided.map((line) => `, line ${line} is UNDECIDED`),
  ];
  console.log(`${name}: ${proved} of ${claims} claims proved${doubts.join("")}`);
  const caught = (BREAKS[name] ?? []).map((broken) => {
    const isRefuted = check(name, broken).refuted.length > 0;
    console.log(`  ${broken.name}: ${isRefuted ? "refuted" : "NOT REFUTED"}`);
    return isRefuted;
  });
  return proved === claims && caught.length > 0 && caught.every(Boolean);
}

const names = readdirSync(PROOFS)
  .filter((file) => file.endsWith(".sol") && file.includes(process.argv[2] ?? ""))
  .map((file) => path.basename(file, ".sol"));
process.exitCode = names.length > 0 && names.map(prove).every(Boolean) ? 0 : 1;

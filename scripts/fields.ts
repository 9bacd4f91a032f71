// Solves the formats that ship, and stores each one's field for the coach. Run it after a change to their cards.
// Usage: npm run fields -- [format]...
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type FormatName, FORMATS, solveMetagame } from "../src/entries/engine";
import { withThreads } from "../src/modes/pepemon/cli/lab-threads";

const FILE = path.join(__dirname, "..", "src", "modes", "pepemon", "engine", "lab", "fields.json");

async function main(names: FormatName[]): Promise<void> {
  for (const name of names) {
    const metagame = await withThreads(undefined, (runner) => solveMetagame(FORMATS[name], { runner }));
    if (!metagame.converged) throw new Error(`${name} was not solved`);
    const field = metagame.field.map((deck) => ({ ...deck, share: Number(deck.share.toFixed(4)) }));
    writeFileSync(FILE, JSON.stringify({ ...JSON.parse(readFileSync(FILE, "utf8")), [name]: field }));
    console.log(JSON.stringify(metagame));
  }
}

const asked = process.argv.slice(2);
void main((asked.length > 0 ? asked : Object.keys(FORMATS)) as FormatName[]);

// Solves the formats that ship, and stores each one's field for the coach. Run it after a change to their cards.
// It exits with 1 if Standard misses its goals for the variety of decks.
// Usage: npm run fields -- [format]...
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type FormatName, FORMATS, type Metagame, solveMetagame } from "../src/entries/engine";
import { withThreads } from "../src/modes/pepemon/cli/lab-threads";

const FILE = path.join(__dirname, "..", "src", "modes", "pepemon", "engine", "lab", "fields.json");

const MOST_DECKS_IMPROVED = 14;
const LEAST_SHARE_OF_DESIGNS = 2 / 3;

function checkVariety({ mostDecksImproved, improvingActionDesigns, actionDesigns }: Metagame["figures"]): void {
  console.error(
    `One design improves up to ${mostDecksImproved} best decks, and ${improvingActionDesigns} of ${actionDesigns} improve at least one.`,
  );
  if (mostDecksImproved <= MOST_DECKS_IMPROVED && improvingActionDesigns >= LEAST_SHARE_OF_DESIGNS * actionDesigns)
    return;
  console.error(`The goals are at most ${MOST_DECKS_IMPROVED} decks, and two designs in three.`);
  process.exitCode = 1;
}

async function main(names: FormatName[]): Promise<void> {
  for (const name of names) {
    const metagame = await withThreads(undefined, (runner) => solveMetagame(FORMATS[name], { runner }));
    if (!metagame.converged) throw new Error(`${name} was not solved`);
    const field = metagame.field.map((deck) => ({ ...deck, share: Number(deck.share.toFixed(4)) }));
    writeFileSync(FILE, JSON.stringify({ ...JSON.parse(readFileSync(FILE, "utf8")), [name]: field }));
    console.log(JSON.stringify(metagame));
    if (name === "standard") checkVariety(metagame.figures);
  }
}

const asked = process.argv.slice(2);
void main((asked.length > 0 ? asked : Object.keys(FORMATS)) as FormatName[]);

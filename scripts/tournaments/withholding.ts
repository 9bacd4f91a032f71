// Searches fields of 2 to 32 for a choice of entries to leave sealed that pays better than opening all of them.
// Usage: npm run tournament:withholding
import { table } from "../../src/core/cli/layout";
import { fighterOf, FORMATS, resolveDeckList, simulateBattles } from "../../src/entries/engine";
import { seeded } from "../../test/support/seeded";
import { playOut, sum } from "./expected-payouts";
import { ANY, type Decks, type Finding, RANKED, searchFields } from "./search";

const [LARGEST, WORK, BATTLES, RUNS] = [32, 100_000, 200, 2000];
const SHARES = { "100": [10_000], "60/25/15": [6000, 2500, 1500] };
const NOISE = 1e-9;

/** The kits of Standard, with their chances in a best of three as the engine plays them. */
function kits(): Decks {
  const fighters = FORMATS.standard.starters.map((starter) => fighterOf(resolveDeckList(starter)));
  const rates = fighters.map((a, i) =>
    fighters.slice(0, i).map((b) => simulateBattles(a, b, { battles: BATTLES }).winRate),
  );
  const game = (i: number, j: number) => (i === j ? 0.5 : i > j ? rates[i][j] : 1 - rates[j][i]);
  const match = (chance: number) => chance ** 2 * (3 - 2 * chance);
  return { genes: 4, most: fighters.length - 1, wins: (kit, a, b) => match(game(kit[a], kit[b])) };
}

const show = (stakes: number) => stakes.toFixed(2);
const higher = (field: "gain" | "profit") => (a: Finding | undefined, b: Finding) =>
  a && a[field] >= b[field] ? a : b;

function tell(title: string, { field, opened, payout, gain, profit }: Finding, shares: number[]): string[] {
  const { own, honest } = playOut(field, opened, shares, RUNS);
  const kinds = field.counts.flatMap((count, kind) => {
    const owner = kind < field.honestKinds ? "honest" : "own";
    return count === 0
      ? []
      : `  deck ${kind}: ${count} ${owner}, ${opened[kind]} opened; wins ${field.wins[kind].map(show).join(" ")}`;
  });
  return [
    `${title}: paid ${show(payout)}, against ${show(payout - gain)} for opening all, for a profit of ${show(profit)}.`,
    ...kinds,
    `  In ${RUNS} brackets of the engine the player got ${show(own)} and the honest entries ${show(honest)}.`,
    `  Had the sealed entries never been made, the honest ones would expect ${show(sum(opened) - payout)}.`,
  ];
}

const [rows, stories]: [(string | number)[][], string[]] = [[], []];
for (const [name, decks] of Object.entries({ "Ranked, with no circle": RANKED, "Standard's kits": kits(), Any: ANY })) {
  for (const [prizes, shares] of Object.entries(SHARES)) {
    let richest: Finding | undefined;
    const options = { largest: LARGEST, work: WORK, random: seeded(`withholding/${name}/${prizes}`) };
    const found = searchFields(decks, shares, options, (finding) => {
      if (finding.gain > NOISE) richest = higher("profit")(richest, finding);
    });
    const paying = found.filter(({ gain }) => gain > NOISE);
    const best = found.reduce(higher("gain"));
    const smallest = paying.length > 0 ? sum(paying[0].field.counts) : "none";
    rows.push([name, prizes, smallest, show(best.gain), show(best.profit), richest ? show(richest.profit) : "none"]);
    if (richest === undefined) continue;
    stories.push("", ...tell(`${name}, ${prizes}, highest gain`, best, shares));
    stories.push(...tell(`${name}, ${prizes}, highest profit with a gain`, richest, shares));
  }
}
const headings = [
  "Decks",
  "Shares",
  "Smallest field with a gain",
  "Highest gain",
  "Its profit",
  "Highest profit with a gain",
];
console.log([`Fields of 2 to ${LARGEST}. Amounts are in stakes.`, ...table(headings, rows), ...stories].join("\n"));

import type { Cli } from "../../../core/cli/command";
import { countOf, table } from "../../../core/cli/layout";
import { wholeNumberText } from "../../../core/formats";
import { type DeckList, type Metagame, METAGAME_DEFAULTS, type RatedDeck, solveMetagame } from "../engine";
import { formatOption, loadCardSet, setOption } from "./deck-sources";
import { threadsOption, withThreads } from "./lab-threads";
import { seedOption } from "./options";
import { interval, percent } from "./rates";

const cardsOf = ({ cards }: DeckList) => cards.map(({ count, name }) => `${count} ${name}`).join(", ");
const rateOf = (deck: RatedDeck | null) => (deck ? `${percent(deck.winRate)} (${deck.deck.pepemon})` : "none is legal");

function figureLines({ figures, bestOfCommons, bestOfDefense }: Metagame): string[] {
  return table(
    ["Against the equilibrium", ""],
    [
      ["Pepemon whose best deck wins 45% or more", `${figures.viablePepemon} of ${figures.pepemon}`],
      ["Action designs in those decks", `${figures.usedActionDesigns} of ${figures.actionDesigns}`],
      ["Action designs that improve a best deck", `${figures.improvingActionDesigns} of ${figures.actionDesigns}`],
      ["Most best decks that one design improves", `${figures.mostDecksImproved} of ${figures.pepemon}`],
      ["Largest share of one Pepemon", percent(figures.largestPepemonShare)],
      ["Mean length of a battle", `${figures.meanTurns.toFixed(1)} turns`],
      ["The starters win", figures.startersWinRate === null ? "there are none" : percent(figures.startersWinRate)],
      ["The best deck of commons wins", rateOf(bestOfCommons)],
      ["The best deck of defense cards wins", rateOf(bestOfDefense)],
      ["The best deck found wins", percent(figures.bestAnswer)],
    ],
  );
}

function reportLines(metagame: Metagame): string[] {
  const { field, matchups, kinds, bestDecks, cardUse, rounds, converged } = metagame;
  const sections = [
    ["The equilibrium, and how often each row beats each column:"],
    table(
      ["", "Pepemon", "Kind", "Share", ...field.map((_, i) => String(i + 1))],
      field.map(({ deck, kind, share }, i) => [
        i + 1,
        deck.pepemon,
        kind,
        percent(share),
        ...matchups[i].map((rate) => Math.round(100 * rate)),
      ]),
    ),
    field.map(({ deck }, i) => `${i + 1}. ${deck.pepemon}: ${cardsOf(deck)}`),
    table(
      ["Kind", "Share", ...kinds.map(({ kind }) => `v ${kind}`)],
      kinds.map(({ kind, share, against }) => [
        kind,
        percent(share),
        ...kinds.map((foe) => (foe.kind === kind ? "-" : percent(against[foe.kind] ?? 0))),
      ]),
    ),
    table(
      ["Pepemon", "Its best kind", "Wins", "95% interval"],
      bestDecks.map((best) => [best.deck.pepemon, best.kind, percent(best.winRate), interval(best)]),
    ),
    [
      ...table(
        ["Action design", "In best decks", "Improves"],
        cardUse.map(({ name, decks, improves }) => [name, decks, improves]),
      ),
      "A design improves a deck that wins at least half a point less with the best substitutes for it.",
    ],
    figureLines(metagame),
    [
      converged
        ? `Solved in ${countOf(rounds, "round")}.`
        : `NOT solved in ${countOf(rounds, "round")}: raise --rounds.`,
    ],
  ];
  return sections.flatMap((lines, i) => (i === 0 ? lines : ["", ...lines]));
}

export function registerMetagameCommand(cli: Cli): void {
  const { tolerance, maxRounds } = METAGAME_DEFAULTS;
  cli.command("battle metagame", {
    summary: "Find the best decks of a format and their shares of play, and measure their variety. It takes minutes",
    options: {
      format: formatOption.describe("the format to solve (default: standard)"),
      set: setOption.describe("a card set file to solve instead"),
      tolerance: wholeNumberText(51, 100)
        .prefault(String(Math.round(100 * tolerance)))
        .describe("stop when no deck wins more than this percentage"),
      rounds: wholeNumberText(1, 1000).prefault(String(maxRounds)).describe("stop after at most this many rounds"),
      seed: seedOption,
      threads: threadsOption,
    },
    async run({ format, set, tolerance: percentage, rounds, seed, threads }, { progress }) {
      const cardSet = await loadCardSet({ set, format: format ?? (set === undefined ? "standard" : undefined) });
      const options = { seed, tolerance: percentage / 100, maxRounds: rounds, onProgress: progress };
      const metagame = await withThreads(threads, (runner) => solveMetagame(cardSet, { ...options, runner }));
      return { json: metagame, lines: reportLines(metagame) };
    },
  });
}

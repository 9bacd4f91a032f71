import { z } from "zod";
import { type Cli, READS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { readUserFile } from "../../../core/cli/files";
import { countOf, table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { wholeNumberText } from "../../../core/formats";
import {
  type BattleSimulationOptions,
  type DeckList,
  DEFAULT_BATTLES,
  type Design,
  fighterOf,
  FIRST_SET,
  MAX_BATTLES,
  measureBalance,
  playBattleScenario,
  resolveDeckList,
  type Seat,
  simulateBattles,
} from "../engine";
import { battleScenarioFormat } from "../formats/scenario";
import {
  DECK_FORMS,
  formatOption,
  isOnChain,
  loadCardSet,
  loadChainDeck,
  loadChainSet,
  loadDeckList,
  setOption,
  type SourceChoice,
  sourceOptions,
  usesChain,
} from "./deck-sources";
import { briefOption, seedOption } from "./options";
import { interval, percent } from "./rates";
import { tellBattle } from "./story";

const PROGRESS_STEPS = 10;
/** A simulation with fewer battles than this is quick, so it shows no progress. */
const LONG_RUN = 20_000;

const simulationOptions = {
  battles: wholeNumberText(1, MAX_BATTLES)
    .prefault(String(DEFAULT_BATTLES))
    .describe("how many battles two decks play"),
  seed: seedOption,
  set: setOption,
};

function showProgress({ progress }: Context): BattleSimulationOptions["onProgress"] {
  return (done, total) => {
    const share = Math.floor((PROGRESS_STEPS * done) / total) / PROGRESS_STEPS;
    if (total >= LONG_RUN) progress(`Playing ${countOf(total, "battle")}: ${Math.round(100 * share)}%`);
  };
}

/** On a deployment, a deck file may name any card of its catalogue. */
async function loadFighters(sources: string[], choice: SourceChoice, context: Context) {
  const { set } = choice;
  const connection =
    (await usesChain(choice, context)) || sources.some(isOnChain) ? await context.connect() : undefined;
  const cardSet = connection && set === undefined ? await loadChainSet(connection) : await loadCardSet({ set });
  const loadOffline = async (source: string) => {
    const list = await loadDeckList(source, cardSet, context);
    return { name: list.name, designs: resolveDeckList(list, cardSet.designs) };
  };
  const fighters = [];
  for (const source of sources) {
    const { name, designs } = await (connection && isOnChain(source)
      ? loadChainDeck(connection, source)
      : loadOffline(source));
    fighters.push({ name, fighter: fighterOf(designs) });
  }
  return fighters;
}

/** Plays each deck against each other. */
export function reportBalance(
  lists: readonly (DeckList & { name: string })[],
  designs: readonly Design[],
  options: { battles: number; seed: string },
  context: Context,
) {
  const decks = lists.map((list) => ({ name: list.name, fighter: fighterOf(resolveDeckList(list, designs)) }));
  const report = measureBalance(decks, { ...options, onProgress: showProgress(context) });
  const rows = report.decks.map((deck, row) => {
    const against = deck.against.map(({ winRate }) => percent(winRate));
    return [deck.name, percent(deck.winRate), interval(deck), ...against.toSpliced(row, 0, "-")];
  });
  return {
    json: report,
    lines: [
      ...table(["Deck", "Wins", "95% interval", ...decks.map(({ name }) => `v ${name}`)], rows),
      "",
      `Each pair played ${countOf(options.battles, "battle")}. The median battle lasts ${countOf(report.medianTurns, "turn")}.`,
    ],
  };
}

export function registerLabCommands(cli: Cli): void {
  cli.command("battle play", {
    summary: "Play a battle from a scenario file, which gives its shuffles and coin flips",
    args: { file: z.string().describe("a battle scenario") },
    options: { brief: briefOption },
    async run({ file, brief }) {
      const scenario = await readUserFile(file, battleScenarioFormat);
      const trace = playBattleScenario(scenario);
      const side = (seat: Seat) => ({ name: `Player ${seat}`, fighter: scenario.players[seat] });
      return { json: trace, lines: tellBattle([side(0), side(1)], trace, { brief }) };
    },
  });

  cli.command("battle simulate", {
    summary: "Measure how often one deck beats another",
    args: {
      a: z.string().describe(DECK_FORMS),
      b: z.string().describe("its foe, in any of the same forms"),
    },
    options: { ...simulationOptions, ...sourceOptions },
    uses: READS,
    async run({ a, b, battles, seed, ...choice }, context) {
      const [deck, foe] = await loadFighters([a, b], choice, context);
      const options = { battles, seed, onProgress: showProgress(context) };
      const result = simulateBattles(deck.fighter, foe.fighter, options);
      return {
        json: result,
        lines: [
          `${deck.name} beats ${foe.name} in ${percent(result.winRate)} of ${countOf(battles, "battle")} ` +
            `(95% interval: ${interval(result)}).`,
          `A battle lasts ${result.meanTurns.toFixed(1)} turns on average.`,
        ],
      };
    },
  });

  cli.command("battle balance", {
    summary: "Play the starter decks against each other: by default, those of the first set",
    options: { ...simulationOptions, format: formatOption },
    async run({ battles, seed, set, format }, context) {
      const { designs, starters } = (set ?? format) === undefined ? FIRST_SET : await loadCardSet({ set, format });
      if (starters.length < 2) {
        throw new InputError(
          `${set} has ${countOf(starters.length, "deck")} in "starters", and a balance needs at least 2`,
        );
      }
      return reportBalance(starters, designs, { battles, seed }, context);
    },
  });
}

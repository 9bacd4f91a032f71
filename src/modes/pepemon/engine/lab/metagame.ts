import { InputError } from "../../../../core/engine";
import type { CardSet, DeckList } from "../card-set";
import { type ActionDesign, type Design, MIN_DECK_SIZE } from "../cards";
import { checkDesign, checkRange } from "../checks";
import { type WinRate, winRate } from "../win-rate";
import { type Equilibrium, findEquilibrium, winRateOf } from "./double-oracle";
import { limitsOf, listOfRecipe, type Mix, type Recipe, recipeOf, ROUND, type Series, sumOf } from "./recipes";
import { themedStarts } from "./starts";
import { type LabOptions, type RunAll, tasksFor } from "./tasks";

/** How a deck means to win: early, by outlasting its foe, or by growing. */
export type DeckKind = "rush" | "wall" | "growth";

/** A deck of a field, and its share of that field. */
export interface FieldDeck {
  deck: DeckList;
  kind: DeckKind;
  share: number;
}

/** A deck, and how it does against a field. */
export interface RatedDeck extends WinRate {
  deck: DeckList;
  kind: DeckKind;
}

/** How many of the Pepemon's best decks use an action design. */
export interface CardUse {
  name: string;
  decks: number;
  /** Those that lose half a point of win rate or more when the best other legal cards replace all its copies. */
  improves: number;
}

/** What `solveMetagame` takes. */
export interface MetagameOptions extends LabOptions {
  /** It stops when it finds no deck that wins more than this share against the field. */
  tolerance?: number;
  maxRounds?: number;
}

/** A card set's metagame when everyone plays the best decks. Win rates are against the field. */
export interface Metagame {
  /** The equilibrium: the mix of decks that no deck beats, the largest share first. */
  field: FieldDeck[];
  /** How often each deck of the field beats each other. */
  matchups: number[][];
  /** Each kind's share of the field, and how often it beats each other kind that has one. */
  kinds: { kind: DeckKind; share: number; against: Partial<Record<DeckKind, number>> }[];
  /** Each Pepemon's best deck, the best first. */
  bestDecks: RatedDeck[];
  starters: (RatedDeck & { name: string })[];
  /** Null where no such deck is legal. */
  bestOfCommons: RatedDeck | null;
  bestOfDefense: RatedDeck | null;
  /** Each action design, the most used first. */
  cardUse: CardUse[];
  figures: {
    pepemon: number;
    /** Those whose best deck wins 45% or more. */
    viablePepemon: number;
    actionDesigns: number;
    /** Those in the best decks of viable Pepemon. */
    usedActionDesigns: number;
    /** Those that improve at least one Pepemon's best deck. */
    improvingActionDesigns: number;
    /** The most best decks that one design improves. */
    mostDecksImproved: number;
    largestPepemonShare: number;
    meanTurns: number;
    startersWinRate: number | null;
    /** The best win rate that any deck found has. */
    bestAnswer: number;
  };
  rounds: number;
  /** False if the rounds ran out while a deck still won more than the tolerance. */
  converged: boolean;
}

/** The default options of `solveMetagame`. */
export const METAGAME_DEFAULTS = { tolerance: 0.54, maxRounds: 60 };
/** The largest set that is solved. The solver's time grows with both numbers. */
const MOST = { pepemon: 100, actionDesigns: 400 };
const VIABLE = 0.45;
const BATTLES_PER_FIGURE = 40 * ROUND;
const KINDS: DeckKind[] = ["rush", "wall", "growth"];
const GROWING_CARDS = 4;

const defends = ({ action }: ActionDesign) => action.kind === "defense" || action.kind === "specialDefense";

/**
 * A deck is a "wall" if over half of it is defense cards, "growth" if it has at least four offense `grow` cards, and
 * otherwise "rush".
 */
export function kindOf({ counts }: Recipe, designs: readonly Design[]): DeckKind {
  const copies = (fits: (design: ActionDesign) => boolean) =>
    sumOf(designs.map((design, i) => ("action" in design && fits(design) ? counts[i] : 0)));
  if (2 * copies(defends) > sumOf(counts)) return "wall";
  return copies((design) => design.action.effect === "grow" && !defends(design)) >= GROWING_CARDS ? "growth" : "rush";
}

/** A field in which each of these decks has the same share, for a set that has not been solved. */
export function evenField(decks: readonly DeckList[], designs: readonly Design[]): FieldDeck[] {
  return decks.map((deck) => ({ deck, kind: kindOf(recipeOf(deck, designs), designs), share: 1 / decks.length }));
}

function checkSet(designs: readonly Design[]): void {
  designs.forEach((design, index) => checkDesign(design, `designs[${index}]`));
  const pepemon = designs.filter((design) => "pepemon" in design).length;
  checkRange(pepemon, 1, MOST.pepemon, "the number of Pepemon to solve");
  checkRange(designs.length - pepemon, 1, MOST.actionDesigns, "the number of action designs to solve");
  const copies = sumOf(limitsOf(designs));
  if (copies < MIN_DECK_SIZE)
    throw new InputError(`the set allows ${copies} action cards, and a deck needs ${MIN_DECK_SIZE}`);
}

/** The best deck of only the designs that fit. */
async function bestAmong(
  run: RunAll,
  step: string,
  all: readonly Design[],
  { mix, answers }: Equilibrium,
  seed: string,
  fits: (design: Design) => boolean,
) {
  const limits = limitsOf(all).map((limit, design) => (fits(all[design]) ? limit : 0));
  const candidates = [...all.keys()].filter((design) => "pepemon" in all[design] && fits(all[design]));
  if (candidates.length === 0 || sumOf(limits) < MIN_DECK_SIZE) return undefined;
  const common = { mix, limits, battles: BATTLES_PER_FIGURE, seed: `${seed}/${step}` };
  const starts = [...themedStarts(all), ...answers.map(({ recipe }) => recipe.counts)];
  const found = await run(
    step,
    "answer",
    candidates.map((pepemon) => ({ ...common, pepemon, starts, swaps: 0 })),
  );
  const { pepemon, counts } = found.reduce((best, one) => (one.wins > best.wins ? one : best)).recipe;
  return (
    await run(step, "answer", [
      { ...common, pepemon, starts: [counts, ...starts], swaps: 5, seed: `${seed}/${step}/last` },
    ])
  )[0];
}

async function measureCardUse(
  run: RunAll,
  designs: readonly Design[],
  { mix, answers }: Equilibrium,
  seed: string,
): Promise<CardUse[]> {
  const limits = limitsOf(designs);
  const inputs = answers.map(({ recipe }) => ({ recipe, mix, limits, seed: `${seed}/use/${recipe.pepemon}` }));
  const improving = await run("Trying substitutes", "improving", inputs);
  const useOf = (design: number) => ({
    name: designs[design].name,
    decks: answers.filter(({ recipe }) => recipe.counts[design] > 0).length,
    improves: improving.filter((some) => some.includes(design)).length,
  });
  const actions = [...designs.keys()].filter((design) => "action" in designs[design]);
  return actions.map(useOf).sort((a, b) => b.improves - a.improves || b.decks - a.decks);
}

function kindsIn(field: FieldDeck[], matchups: number[][]): Metagame["kinds"] {
  const sharesOf = (kind: DeckKind) => field.map((deck) => (deck.kind === kind ? deck.share : 0));
  function rateAgainst(kind: DeckKind, foe: DeckKind): number {
    const [own, foes] = [sharesOf(kind), sharesOf(foe)];
    return (
      sumOf(matchups.flatMap((row, a) => row.map((rate, b) => rate * own[a] * foes[b]))) / sumOf(own) / sumOf(foes)
    );
  }
  const present = KINDS.filter((kind) => sumOf(sharesOf(kind)) > 0);
  return present.map((kind) => ({
    kind,
    share: sumOf(sharesOf(kind)),
    against: Object.fromEntries(present.filter((foe) => foe !== kind).map((foe) => [foe, rateAgainst(kind, foe)])),
  }));
}

/** Where the search begins if a set has no starters. */
function anyDeck(designs: readonly Design[]): Recipe {
  let left = MIN_DECK_SIZE;
  const counts = limitsOf(designs).map((limit) => Math.min(limit, Math.max(0, (left -= limit) + limit)));
  return { pepemon: designs.findIndex((design) => "pepemon" in design), counts };
}

/**
 * Finds the equilibrium of a card set by double oracle, and measures how varied and fair it is. It takes minutes.
 * @example
 * const { field, figures } = await solveMetagame(FORMATS.standard, { seed: "1" });
 */
export async function solveMetagame({ designs, starters }: CardSet, options: MetagameOptions = {}): Promise<Metagame> {
  const { seed = "0", tolerance = METAGAME_DEFAULTS.tolerance, maxRounds = METAGAME_DEFAULTS.maxRounds } = options;
  checkSet(designs);
  const run = tasksFor(designs, options);
  const starterDecks = starters.map((starter) => recipeOf(starter, designs));
  const equilibrium = await findEquilibrium(run, designs, [anyDeck(designs), ...starterDecks], {
    seed,
    tolerance,
    maxRounds,
  });
  const { mix, winRates: matchups, answers, rounds } = equilibrium;

  const describe = (recipe: Recipe) => ({ deck: listOfRecipe(recipe, designs), kind: kindOf(recipe, designs) });
  const rate = (answer?: Series & { recipe: Recipe }) =>
    answer ? { ...describe(answer.recipe), ...winRate(answer.wins, answer.battles) } : null;
  async function againstField(step: string, recipes: Recipe[]) {
    const inputs = recipes.map((recipe, i) => ({
      recipe,
      mixes: [mix],
      battles: BATTLES_PER_FIGURE,
      seed: `${seed}/${step}/${i}`,
    }));
    return (await run(step, "series", inputs)).map(([series], i) => ({ ...series, recipe: recipes[i] }));
  }
  const mirror = await againstField(
    "Playing the field",
    mix.map(({ recipe }) => recipe),
  );
  const rated = await againstField("Playing the starters", starterDecks);
  const commons = await bestAmong(
    run,
    "Trying commons",
    designs,
    equilibrium,
    seed,
    ({ rarity }) => rarity === "common",
  );
  const defense = await bestAmong(
    run,
    "Trying defense alone",
    designs,
    equilibrium,
    seed,
    (design) => "pepemon" in design || defends(design),
  );

  const cardUse = await measureCardUse(run, designs, equilibrium, seed);

  const field = mix.map(({ recipe, share }) => ({ ...describe(recipe), share }));
  const viable = answers.filter((answer) => winRateOf(answer) >= VIABLE).map(({ recipe }) => recipe);
  const shareOf = (pepemon: number, some: Mix) =>
    sumOf(some.map(({ recipe, share }) => (recipe.pepemon === pepemon ? share : 0)));
  const bestAnswer = winRateOf(answers[0]);
  return {
    field,
    matchups,
    kinds: kindsIn(field, matchups),
    bestDecks: answers.map((answer) => rate(answer) as RatedDeck),
    starters: rated.map((series, i) => ({ name: starters[i].name, ...(rate(series) as RatedDeck) })),
    bestOfCommons: rate(commons),
    bestOfDefense: rate(defense),
    cardUse,
    figures: {
      pepemon: answers.length,
      viablePepemon: viable.length,
      actionDesigns: designs.length - answers.length,
      usedActionDesigns: designs.filter((_, design) => viable.some(({ counts }) => counts[design] > 0)).length,
      improvingActionDesigns: cardUse.filter(({ improves }) => improves > 0).length,
      mostDecksImproved: cardUse[0].improves,
      largestPepemonShare: Math.max(...mix.map(({ recipe }) => shareOf(recipe.pepemon, mix))),
      meanTurns: sumOf(mirror.map(({ turns, battles }, i) => (mix[i].share * turns) / battles)),
      startersWinRate: rated.length === 0 ? null : sumOf(rated.map(winRateOf)) / rated.length,
      bestAnswer,
    },
    rounds,
    converged: bestAnswer <= tolerance,
  };
}

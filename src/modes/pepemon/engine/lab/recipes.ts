import { deckDesignIds, type DeckList } from "../card-set";
import { type Design, MAX_DECK_SIZE } from "../cards";
import { cardTable, packPepemon } from "./card-table";
import { FastBattle, type PackedFighter } from "./fast-battle";
import { seedFrom } from "./generator";

/** A deck, by indexes into a list of designs. */
export interface Recipe {
  pepemon: number;
  /** For each design, its copies. */
  counts: number[];
}

/** Foes, each with its share of the battles. */
export type Mix = { recipe: Recipe; share: number }[];

export interface Series {
  battles: number;
  wins: number;
  turns: number;
}

/** A deck plays a mix in rounds of this many battles. Each foe appears in a round in proportion to its share. */
export const ROUND = 251;

export const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** The most copies of each design. A Pepemon has 0. */
export function limitsOf(designs: readonly Design[]): number[] {
  return designs.map((design) => ("pepemon" in design ? 0 : (design.maxCopies ?? MAX_DECK_SIZE)));
}

export function recipeOf(list: DeckList, designs: readonly Design[]): Recipe {
  const [pepemon, ...cards] = deckDesignIds(list, designs).map((id) => id - 1);
  const counts = designs.map(() => 0);
  for (const card of cards) counts[card]++;
  return { pepemon, counts };
}

/** The most copies come first. */
export function listOfRecipe({ pepemon, counts }: Recipe, designs: readonly Design[]): DeckList {
  const cards = counts.flatMap((count, design) => (count > 0 ? [{ count, name: designs[design].name }] : []));
  return { pepemon: designs[pepemon].name, cards: cards.sort((a, b) => b.count - a.count) };
}

/** Simulates battles between recipes that index the same list of designs. */
export class Bench {
  readonly battle: FastBattle;
  private readonly pepemon;

  constructor(readonly designs: readonly Design[]) {
    this.battle = new FastBattle(cardTable(designs.map((design) => ("action" in design ? design.action : undefined))));
    this.pepemon = designs.map((design) => ("pepemon" in design ? packPepemon(design.pepemon) : undefined));
  }

  pack({ pepemon, counts }: Recipe): PackedFighter {
    const cards = new Int32Array(sumOf(counts));
    counts.reduce((start, count, design) => (cards.fill(design, start, start + count), start + count), 0);
    return { pepemon: this.pepemon[pepemon] as PackedFighter["pepemon"], cards };
  }

  /**
   * The foe of each battle of a round, interleaved so that any run of battles meets each foe in proportion to its
   * share.
   */
  foesOf(mix: Mix): PackedFighter[] {
    const fighters = mix.map(({ recipe }) => this.pack(recipe));
    const total = sumOf(mix.map(({ share }) => share));
    const owed = mix.map(() => 0);
    return Array.from({ length: ROUND }, () => {
      mix.forEach(({ share }, foe) => (owed[foe] += share / total));
      const next = owed.indexOf(Math.max(...owed));
      owed[next]--;
      return fighters[next];
    });
  }

  series(fighter: PackedFighter, foes: PackedFighter[], battles: number, seed: string): Series {
    const { battle } = this;
    const start = seedFrom(seed);
    const series = { battles, wins: 0, turns: 0 };
    for (let n = 0; n < battles; n++) {
      if (battle.play(fighter, foes[n % foes.length], (start + n) | 0) > 0) series.wins++;
      series.turns += battle.turns;
    }
    return series;
  }
}

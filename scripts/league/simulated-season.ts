// A league in memory, by the engine's rules, whose battles the fast simulator plays with Standard's cards.
import {
  FORMATS,
  type LeagueFoe,
  leaguePool,
  leagueRatingAfter,
  type LeagueStanding,
  type LeagueWin,
  STANDARD_HOUSE,
} from "../../src/entries/engine";
import { winRatesAgainst } from "../../src/modes/league/engine/house-ratings";
import { bandOf, HOUSE_PLACES } from "../../src/modes/league/engine/pool";
import { START_RATING } from "../../src/modes/pepemon/engine/elo";
import type { PackedFighter } from "../../src/modes/pepemon/engine/lab/fast-battle";
import { fractionsFrom } from "../../src/modes/pepemon/engine/lab/generator";
import { Bench, limitsOf, type Recipe, recipeOf } from "../../src/modes/pepemon/engine/lab/recipes";
import { swapped } from "../../src/modes/pepemon/engine/lab/swaps";

const { designs } = FORMATS.standard;
export const bench = new Bench(designs);
export const HOUSE = STANDARD_HOUSE.map(({ deck }) => recipeOf(deck, designs));
const HOUSE_RATINGS = STANDARD_HOUSE.map(({ rating }, id) => ({ id, rating }));
const HOUSE_FIGHTERS = HOUSE.map((recipe) => bench.pack(recipe));
const MOST_BAD_CARDS = 30;

/** A deck, and its strength: the share of battles that it wins against the top house decks. */
export interface KnownDeck {
  recipe: Recipe;
  fighter: PackedFighter;
  strength: number;
}

export function measured(recipes: Recipe[], rounds: number): KnownDeck[] {
  const strengths = winRatesAgainst(bench, recipes, HOUSE.slice(-HOUSE_PLACES), rounds);
  return recipes.map((recipe, i) => ({ recipe, fighter: bench.pack(recipe), strength: strengths[i] }));
}

/** House decks with up to 30 cards swapped for any legal ones. */
export function population(size: number, rounds: number): KnownDeck[] {
  const fraction = fractionsFrom("population");
  const oneOf = <T>(items: T[]) => items[Math.floor(fraction() * items.length)];
  const limits = limitsOf(designs);
  const recipes = Array.from({ length: size }, (_, i) => {
    let recipe = oneOf(HOUSE);
    for (let swaps = Math.floor((i * MOST_BAD_CARDS) / size); swaps > 0; swaps--) {
      const { counts } = recipe;
      const out = oneOf([...counts.keys()].filter((design) => counts[design] > 0));
      recipe = swapped(recipe, {
        out,
        in: oneOf([...counts.keys()].filter((design) => counts[design] < limits[design])),
      });
    }
    return recipe;
  });
  return measured(recipes, rounds);
}

export class SimulatedSeason {
  /** In the order of first entry. */
  readonly players = new Map<string, LeagueStanding>();
  readonly fraction: () => number;
  private readonly wins = new Map<number, LeagueWin[]>();
  /** By the id of the win. */
  private readonly ghosts: { player: string; fighter: PackedFighter }[] = [];

  constructor(seed: string) {
    this.fraction = fractionsFrom(seed);
  }

  standingOf(player: string): LeagueStanding {
    return this.players.get(player) ?? { player, rating: START_RATING, wins: 0, losses: 0 };
  }

  poolOf(player: string): LeagueFoe[] {
    const standing = this.standingOf(player);
    return leaguePool(standing, HOUSE_RATINGS, this.wins.get(bandOf(standing.rating)) ?? []);
  }

  ghostsFor(player: string): SimulatedSeason["ghosts"] {
    return this.poolOf(player).flatMap(({ ghostOf }) => (ghostOf === null ? [] : [this.ghosts[ghostOf]]));
  }

  play(player: string, { fighter }: KnownDeck): void {
    const [{ rating, wins, losses }, pool] = [this.standingOf(player), this.poolOf(player)];
    const foe = pool[Math.floor(this.fraction() * pool.length)];
    const foeFighter = foe.ghostOf === null ? HOUSE_FIGHTERS[foe.deck.id] : this.ghosts[foe.ghostOf].fighter;
    const won = bench.battle.play(fighter, foeFighter, (this.fraction() * 2 ** 32) | 0) > 0;
    const ratingAfter = leagueRatingAfter(rating, won ? "won" : "lost", foe.rating);
    this.players.set(player, { player, rating: ratingAfter, wins: wins + Number(won), losses: losses + Number(!won) });
    if (!won) return;
    const id = this.ghosts.push({ player, fighter }) - 1;
    const list = this.wins.get(bandOf(rating)) ?? [];
    list.push({ id, player, rating, deck: { isHouse: false, id } });
    this.wins.set(bandOf(rating), list);
  }

  /** Everyone plays once, in a new order. */
  playRound(decks: KnownDeck[]): void {
    const order = decks.map((deck, index) => ({ deck, index, turn: this.fraction() })).sort((a, b) => a.turn - b.turn);
    for (const { deck, index } of order) this.play(String(index), deck);
  }
}

/** Spearman's: 1 if both lists are in the same order, and 0 if they have nothing to do with each other. */
export function rankCorrelation(first: number[], second: number[]): number {
  const ranksOf = (values: number[]) =>
    values.map(
      (value) => (values.filter((other) => other < value).length + values.filter((other) => other <= value).length) / 2,
    );
  const [a, b, size] = [ranksOf(first), ranksOf(second), first.length];
  return 1 - (6 * a.reduce((sum, rank, i) => sum + (rank - b[i]) ** 2, 0)) / (size * (size ** 2 - 1));
}

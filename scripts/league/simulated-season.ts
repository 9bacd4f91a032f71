// A league in memory, by the engine's rules, whose battles the fast simulator plays with Standard's cards.
import {
  FORMATS,
  leaguePoints,
  leaguePool,
  leagueRatingAfter,
  type LeagueStanding,
  type LeagueWin,
  STANDARD_HOUSE,
} from "../../src/entries/engine";
import { winRatesAgainst } from "../../src/modes/league/engine/house-ratings";
import { bandOf } from "../../src/modes/league/engine/pool";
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
export const HALF_OF_HOUSE = HOUSE.length / 2;

/** A deck, and its strength: the share of battles that it wins against the top house decks. */
export interface KnownDeck {
  recipe: Recipe;
  fighter: PackedFighter;
  strength: number;
}

export function measured(recipes: Recipe[], rounds: number): KnownDeck[] {
  const strengths = winRatesAgainst(bench, recipes, HOUSE.slice(-HALF_OF_HOUSE), rounds);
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
  readonly players = new Map<string, Required<LeagueStanding>>();
  readonly fraction: () => number;
  private readonly wins = new Map<number, LeagueWin[]>();
  /** By the id of the win. */
  private readonly ghosts: PackedFighter[] = [];

  /** @param pointsOf An alternative rule for points, to compare with the league's. */
  constructor(
    seed: string,
    private readonly pointsOf = leaguePoints,
  ) {
    this.fraction = fractionsFrom(seed);
  }

  standingOf(player: string): Required<LeagueStanding> {
    return this.players.get(player) ?? { player, rating: START_RATING, wins: 0, losses: 0, points: 0 };
  }

  /** Gives an account a rating for free. On chain that takes battles, each of which costs a fee. */
  setRating(player: string, rating: number): void {
    this.players.set(player, { ...this.standingOf(player), rating });
  }

  /** Lists a win from this rating. Called from outside, it plants a ghost for free. */
  addGhost(player: string, rating: number, { fighter }: KnownDeck): void {
    const id = this.ghosts.push(fighter) - 1;
    const list = this.wins.get(bandOf(rating)) ?? [];
    list.push({ id, player, rating, deck: { isHouse: false, id } });
    this.wins.set(bandOf(rating), list);
  }

  play(player: string, deck: KnownDeck): void {
    const standing = this.standingOf(player);
    const { rating } = standing;
    const pool = leaguePool(standing, HOUSE_RATINGS, this.wins.get(bandOf(rating)) ?? []);
    const place = Math.floor(this.fraction() * pool.length);
    const foe = pool[place];
    const foeFighter = foe.ghostOf === null ? HOUSE_FIGHTERS[foe.deck.id] : this.ghosts[foe.ghostOf];
    const won = bench.battle.play(deck.fighter, foeFighter, (this.fraction() * 2 ** 32) | 0) > 0;
    standing.rating = leagueRatingAfter(rating, won ? "won" : "lost", foe.rating);
    standing[won ? "wins" : "losses"]++;
    this.players.set(player, standing);
    if (!won) return;
    standing.points += this.pointsOf(pool, place);
    this.addGhost(player, rating, deck);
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

import { type Estimate, estimateShare } from "../../../core/engine";
import { ABILITIES, type Ability, type DemmortalCard, findCard, type Guild, GUILDS, POWERS } from "./cards";
import { applyDeckChanges } from "./deck";
import { type DrawSimulation, type DrawSimulationOptions, simulateDraws } from "./simulate";
import type { RuleSet } from "./walk";

/** An expected share of a prize times the number of live cards, with its 95% interval. The average card has 1. */
export interface Odds {
  odds: number;
  low: number;
  high: number;
}

/** The odds of one card, measured over a pool of `cards` like it. */
export interface PooledOdds extends Odds {
  cards: number;
}

/** The odds of the cards of one guild, ability and power. */
export interface ClassOdds extends PooledOdds {
  guild: Guild;
  /** Null for Gods, as is `power`. */
  ability: Ability | null;
  power: number | null;
}

/** What a simulation shows of a whole deck. A guild with no card is null. */
export interface DeckOdds {
  rules: RuleSet;
  draws: number;
  seed: string;
  cards: number;
  deckSize: number;
  /** Null for a guild that has no live card. */
  guilds: Record<Guild, PooledOdds | null>;
  /** Each guild, ability and power that has a live card. */
  classes: ClassOdds[];
  meanRounds: number;
  /** POTL earned in a draw, by all cards together. */
  meanPotl: number;
}

/** One card's odds, and its share of the prizes. */
export interface CardOdds extends PooledOdds {
  card: DemmortalCard;
  /** The expected share of one draw's prize. */
  share: number;
}

/** The odds of several cards together. */
export interface HoldingOdds extends Odds {
  cards: number;
  share: number;
}

/** A card's odds before and after its next upgrade. */
export interface UpgradeOdds {
  before: CardOdds;
  after: CardOdds;
}

type CardClass = Pick<ClassOdds, "guild" | "ability" | "power">;

const CLASSES = GUILDS.flatMap((guild): CardClass[] => {
  if (guild === "god") return [{ guild, ability: null, power: null }];
  return ABILITIES.flatMap((ability) => POWERS.map((power) => ({ guild, ability, power })));
});

export function isOfClass(card: DemmortalCard, kind: Partial<CardClass>): boolean {
  return (
    card.guild === kind.guild && (card.guild === "god" || (card.ability === kind.ability && card.power === kind.power))
  );
}

function prizesOf(simulation: DrawSimulation, cards: readonly DemmortalCard[]): number {
  return cards.reduce((sum, { id }) => sum + (simulation.prizes.get(id) ?? 0), 0);
}

function scaled({ value, low, high }: Estimate, factor: number): Odds {
  return { odds: value * factor, low: low * factor, high: high * factor };
}

function pooledOdds(simulation: DrawSimulation, pool: readonly DemmortalCard[]): PooledOdds {
  const share = estimateShare(prizesOf(simulation, pool), simulation.draws);
  return { ...scaled(share, simulation.cards.length / pool.length), cards: pool.length };
}

/** A simulation's odds for each guild and each class of card. */
export function deckOdds(simulation: DrawSimulation): DeckOdds {
  const { rules, draws, seed, cards, deckSize } = simulation;
  const guilds = GUILDS.map((guild) => {
    const pool = cards.filter((card) => card.guild === guild);
    return [guild, pool.length > 0 ? pooledOdds(simulation, pool) : null];
  });
  const classes = CLASSES.flatMap((kind) => {
    const pool = cards.filter((card) => isOfClass(card, kind));
    return pool.length > 0 ? [{ ...kind, ...pooledOdds(simulation, pool) }] : [];
  });
  return {
    rules,
    draws,
    seed,
    cards: cards.length,
    deckSize,
    guilds: Object.fromEntries(guilds) as DeckOdds["guilds"],
    classes,
    meanRounds: simulation.rounds / draws,
    meanPotl: simulation.potl / draws,
  };
}

/**
 * A card's odds. One card wins too rarely to measure, so they are pooled over all cards of its guild, ability and
 * power.
 */
export function cardOdds(simulation: DrawSimulation, id: number): CardOdds {
  const card = findCard(simulation.cards, id);
  const pool = simulation.cards.filter((other) => isOfClass(other, card));
  const odds = pooledOdds(simulation, pool);
  return { card, ...odds, share: odds.odds / simulation.cards.length };
}

/** The sum of these cards' pooled odds. */
export function holdingOdds(simulation: DrawSimulation, ids: readonly number[]): HoldingOdds {
  const held = [...new Set(ids)].map((id) => findCard(simulation.cards, id));
  if (held.length === 0) return { odds: 0, low: 0, high: 0, cards: 0, share: 0 };
  // A prize of a class counts with the fraction of that class that is held.
  const parts = CLASSES.flatMap((kind) => {
    const mine = held.filter((card) => isOfClass(card, kind));
    const pool = simulation.cards.filter((card) => isOfClass(card, kind));
    return mine.length > 0 ? [{ weight: mine.length / pool.length, prizes: prizesOf(simulation, pool) }] : [];
  });
  const total = parts.reduce((sum, { weight, prizes }) => sum + weight * prizes, 0);
  const squares = parts.reduce((sum, { weight, prizes }) => sum + weight * weight * prizes, 0);
  // Wins of this one size would have the same mean and variance as the weighted wins, so Wilson's interval applies.
  const unit = total > 0 ? squares / total : Math.max(...parts.map(({ weight }) => weight));
  const wins = Math.min(total / unit, simulation.draws);
  const odds = scaled(estimateShare(wins, simulation.draws), unit * simulation.cards.length);
  return { ...odds, cards: held.length, share: total / simulation.draws };
}

/** Simulates the deck again with the card in the next guild, since that changes the deck: a new Beast Rider adds an illusion. */
export function upgradeOdds(
  simulation: DrawSimulation,
  id: number,
  onProgress?: DrawSimulationOptions["onProgress"],
): UpgradeOdds {
  const { rules, draws, seed } = simulation;
  const upgraded = applyDeckChanges(simulation.cards, [{ kind: "upgrade", id }]);
  const after = cardOdds(simulateDraws(upgraded, { rules, draws, seed, onProgress }), id);
  return { before: cardOdds(simulation, id), after };
}

import { InputError, picksFrom, type Words } from "../../../core/engine";
import { RARITIES, type Rarity } from "../../pepemon/engine";

/** How many of a pack's cards are left to chance. The shop's fixed commons follow them. */
export const PACK_DRAWN_CARDS = 5;
/** What the odds of the four rarities add up to. */
export const PACK_ODDS_TOTAL = 10_000;

/** The chance that a drawn card has each rarity, in basis points. */
export type PackOdds = Record<Rarity, number>;

/** The ids of each rarity's designs, ascending. */
export type PackPool = Record<Rarity, number[]>;

/** One card of a pack, with the roll that chose its rarity. */
export interface DrawnCard {
  /** From 0 to 9,999. It decides the rarity. */
  roll: number;
  rarity: Rarity;
  designId: number;
}

/** One value for each rarity. `index` is the rarity's number in the contracts. */
export function byRarity<T>(valueOf: (rarity: Rarity, index: number) => T): Record<Rarity, T> {
  return Object.fromEntries(RARITIES.map((rarity, index) => [rarity, valueOf(rarity, index)])) as Record<Rarity, T>;
}

/** Sorts a catalogue by rarity. `rarities[i]` is that of design i + 1. */
export function packPool(rarities: readonly Rarity[]): PackPool {
  const pool = byRarity((): number[] => []);
  rarities.forEach((rarity, index) => pool[rarity].push(index + 1));
  return pool;
}

function checkOdds(odds: PackOdds, pool: PackPool): void {
  for (const rarity of RARITIES) {
    if (!Number.isInteger(odds[rarity]) || odds[rarity] < 0) {
      throw new InputError(`odds.${rarity} must be a whole number of basis points, not ${odds[rarity]}`);
    }
    if (odds[rarity] > 0 && pool[rarity].length === 0) {
      throw new InputError(`odds.${rarity} is ${odds[rarity]}, but the catalogue has no ${rarity} design`);
    }
  }
  const sum = RARITIES.reduce((total, rarity) => total + odds[rarity], 0);
  if (sum !== PACK_ODDS_TOTAL) throw new InputError(`odds must add up to ${PACK_ODDS_TOTAL}, not ${sum}`);
}

function rarityOfRoll(roll: number, odds: PackOdds): Rarity {
  let rest = roll;
  let index = 0;
  while (rest >= odds[RARITIES[index]]) rest -= odds[RARITIES[index++]];
  return RARITIES[index];
}

/** The cards that a pack draws from its stream, out of the catalogue as it stood at the purchase. */
export function drawPack(odds: PackOdds, pool: PackPool, words: Words): DrawnCard[] {
  checkOdds(odds, pool);
  return Array.from({ length: PACK_DRAWN_CARDS }, (_, position) => {
    const pick = picksFrom(words(position));
    const roll = pick(PACK_ODDS_TOTAL);
    const rarity = rarityOfRoll(roll, odds);
    return { roll, rarity, designId: pool[rarity][pick(pool[rarity].length)] };
  });
}

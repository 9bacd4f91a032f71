import { InputError, picksFrom, type Words } from "../../../core/engine";
import { byRarity, type Design, RARITIES, type Rarity } from "../../pepemon/engine";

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

/**
 * Sorts a format's legal designs by rarity. `rarities[i]` is that of design i + 1.
 * @param limits A format's, where design i + 1 is legal if `limits[i]` is above 0. Without them, every design is.
 */
export function packPool(rarities: readonly Rarity[], limits?: ArrayLike<number>): PackPool {
  const pool = byRarity((): number[] => []);
  rarities.forEach((rarity, index) => {
    if (limits === undefined || limits[index] > 0) pool[rarity].push(index + 1);
  });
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

function drawCards(odds: PackOdds, pool: PackPool, words: Words, skippedByLast: number): DrawnCard[] {
  checkOdds(odds, pool);
  if (skippedByLast === PACK_ODDS_TOTAL) throw new InputError("odds that are all for commons cannot give a rare");
  return Array.from({ length: PACK_DRAWN_CARDS }, (_, position) => {
    const pick = picksFrom(words(position));
    const skipped = position === PACK_DRAWN_CARDS - 1 ? skippedByLast : 0;
    const roll = skipped + pick(PACK_ODDS_TOTAL - skipped);
    const rarity = rarityOfRoll(roll, odds);
    return { roll, rarity, designId: pool[rarity][pick(pool[rarity].length)] };
  });
}

/** The cards that a format's pack draws from its stream. The last skips the rolls of commons, so it is a rare or better. */
export function drawFormatPack(odds: PackOdds, pool: PackPool, words: Words): DrawnCard[] {
  return drawCards(odds, pool, words, odds.common);
}

/** The cards that a pack of release 0.2.0 or 0.3.0 draws. All five have the same odds. */
export function drawPack(odds: PackOdds, pool: PackPool, words: Words): DrawnCard[] {
  return drawCards(odds, pool, words, 0);
}

/** How likely a pack is to draw one rarity. Each chance is from 0 to 1. */
export interface RarityChances {
  /** For each of the first four cards. */
  eachCard: number;
  lastCard: number;
  /** That a pack draws at least one card of this rarity. */
  anyCard: number;
  /** How many designs of this rarity the pack can draw. */
  designs: number;
  /** That a pack draws one particular design of them. */
  oneDesign: number;
}

/**
 * A pack's true odds, for its drawn cards.
 * @example
 * const { anyCard } = packChances(await readPackTerms(connection)).legendary;
 */
export function packChances(pack: { odds: PackOdds; pool: PackPool; hasRare: boolean }): Record<Rarity, RarityChances> {
  const { odds, pool, hasRare } = pack;
  return byRarity((rarity) => {
    const eachCard = odds[rarity] / PACK_ODDS_TOTAL;
    const amongRares = rarity === "common" ? 0 : odds[rarity] / (PACK_ODDS_TOTAL - odds.common);
    const lastCard = hasRare ? amongRares : eachCard;
    const designs = eachCard > 0 ? pool[rarity].length : 0;
    const oneIn = (count: number) => 1 - (1 - eachCard / count) ** (PACK_DRAWN_CARDS - 1) * (1 - lastCard / count);
    return { eachCard, lastCard, anyCard: oneIn(1), designs, oneDesign: designs > 0 ? oneIn(designs) : 0 };
  });
}

const FIXED_COMMONS = 3;

/** The fixed commons for a format's pack: its first common action cards, and those with no effect before the others. */
export function chooseFixedCommons(legal: readonly (Design & { designId: number })[]): number[] {
  const commons = legal.flatMap((design) => (design.rarity === "common" && "action" in design ? [design] : []));
  const hasEffect = ({ action }: (typeof commons)[number]) => Number(action.effect !== undefined);
  const plainFirst = commons.toSorted((a, b) => hasEffect(a) - hasEffect(b));
  return plainFirst.slice(0, FIXED_COMMONS).map(({ designId }) => designId);
}

import { RARITIES, type Rarity } from "./cards";

/** One value for each rarity. `index` is the rarity's number in the contracts. */
export function byRarity<T>(valueOf: (rarity: Rarity, index: number) => T): Record<Rarity, T> {
  return Object.fromEntries(RARITIES.map((rarity, index) => [rarity, valueOf(rarity, index)])) as Record<Rarity, T>;
}

/** An amount for a card of each rarity. */
export type RarityPrices = Record<Rarity, bigint>;

/** How many commons a card of each rarity costs in a kit. */
export const KIT_WEIGHTS: RarityPrices = { common: 1n, rare: 3n, epic: 10n, legendary: 50n };

/** What these cards come to, at a price for each rarity. */
export function priceOfCards(cards: readonly { rarity: Rarity }[], prices: RarityPrices): bigint {
  return cards.reduce((sum, { rarity }) => sum + prices[rarity], 0n);
}

import type { Connection } from "../../../core/sdk";
import { earlierShop } from "../../../earlier/shop";
import { byRarity, type RarityPrices } from "../engine";
import { shopContract } from "./contracts";

/** What crafting a card costs, and what scrapping one pays, in the coin's smallest unit. They never change. */
export interface CardPrices {
  craft: RarityPrices;
  scrap: RarityPrices;
}

/** Null for a shop of release 0.2.0 or 0.3.0, which neither crafts nor scraps. */
export async function readCardPrices(connection: Connection): Promise<CardPrices | null> {
  if (await earlierShop(connection)) return null;
  const { scrapValues, craftPrices } = await shopContract(connection).cardPrices();
  return { craft: byRarity((_, index) => craftPrices[index]), scrap: byRarity((_, index) => scrapValues[index]) };
}

import { RARITIES, type RarityPrices } from "../../pepemon/engine";
import { PACK_DRAWN_CARDS, PACK_ODDS_TOTAL, type PackOdds } from "./pack";

/** The most fixed commons that the shop lets any pack have. */
export const MAX_FIXED_COMMONS = 8;

/**
 * What a pack scraps for on average, rounded down. It counts the most fixed commons, so it also holds for a pack that
 * the owner adds later. The shop refuses to be deployed unless a pack costs more coins than this.
 */
export function packScrapValue(odds: PackOdds, scrap: RarityPrices): bigint {
  const ofAll = RARITIES.reduce((sum, rarity) => sum + BigInt(odds[rarity]) * scrap[rarity], 0n);
  const ofRares = ofAll - BigInt(odds.common) * scrap.common;
  const [rolls, rareRolls] = [BigInt(PACK_ODDS_TOTAL), BigInt(PACK_ODDS_TOTAL - odds.common)];
  const drawn = (BigInt(PACK_DRAWN_CARDS - 1) * ofAll * rareRolls + ofRares * rolls) / (rolls * rareRolls);
  return drawn + BigInt(MAX_FIXED_COMMONS) * scrap.common;
}

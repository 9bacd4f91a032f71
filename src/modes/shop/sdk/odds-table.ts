import { RARITIES } from "../../pepemon/engine";
import { packChances } from "../engine";
import type { PackTerms } from "./pack-terms";

/** Three digits, cut short, so that no chance looks better than it is. */
function showChance(chance: number): string {
  if (chance === 0) return "0%";
  const scale = 10 ** (2 - Math.floor(Math.log10(100 * chance)));
  // A chance such as 0.07 is a hair below itself in binary.
  return `${Math.floor(100 * chance * scale + 1e-9) / scale}%`;
}

/** A pack's true odds as text, with a row for each rarity. The command line and the page both show it. */
export function oddsTable(pack: PackTerms): { header: string[]; rows: string[][] } {
  const chances = packChances(pack);
  return {
    header: ["Rarity", "Cards 1 to 4", "Card 5", "At least one", "Designs", "A given design"],
    rows: RARITIES.map((rarity) => {
      const { eachCard, lastCard, anyCard, designs, oneDesign } = chances[rarity];
      return [rarity, ...[eachCard, lastCard, anyCard].map(showChance), String(designs), showChance(oneDesign)];
    }),
  };
}

/**
 * Release 0.3.0 deployed these contracts under other names, and `known-releases.json` lists their code under those.
 * Each key is today's name.
 */
export const FORMER_NAMES: Partial<Record<string, string>> = {
  BlockHashEntropy: "BlockHashSource",
  CraftDrops: "CraftDropsCore",
  DemmortalCards: "DemmortalCardsCore",
  DemmortalRenderer: "DemmortalRendererCore",
  PepemonCards: "PepemonCardsCore",
  PepemonRenderer: "PepemonRendererCore",
  Shop: "ShopCore",
};

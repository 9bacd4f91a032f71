import { ZeroAddress } from "ethers";
import { coinOf, parseAmount } from "../../../core/formats";
import type { ModeOps } from "../../../core/ops/mode";
import { deckDesignIds } from "../../pepemon/engine";
import { cardPoolOf } from "../../pepemon/ops/card-pool";
import { requireNewKitName } from "../../pepemon/sdk/kits";
import { shopJobs } from "./jobs";
import { firstPackOf, shopTermsOf } from "./terms";

/** As the start of a sale. */
const AT_ONCE = 0;

export const shopOps: ModeOps<"pepemon"> = {
  name: "pepemon",
  title: "Pepemon",
  async plan(settings, { provider, settings: { league } }) {
    const pool = cardPoolOf(settings);
    const { formatId, fixedCommons } = firstPackOf(settings, pool);
    const terms = await shopTermsOf(settings, provider);
    const coinsPerSecond = parseAmount(settings.coinsPerSecond, "pepemon.coinsPerSecond");
    // With no fee, whoever opens a pack would pay for its buyer.
    const packFee = parseAmount(settings.packFee ?? settings.entryFee, "pepemon.packFee");
    for (const { name } of pool.starters) requireNewKitName([], name);
    const kits = pool.starters.map((starter) => [starter.name, deckDesignIds(starter, pool.designs), AT_ONCE]);

    return async (steps, { deployer, entropy }, { pepemon }) => {
      const { catalogue, formats, cards, ppdex } = pepemon as NonNullable<typeof pepemon>;
      const { name, symbol } = coinOf(settings.coin);
      const farm = await steps.create("Farm", [ppdex, coinsPerSecond, name, symbol]);
      const coin = await steps.readAddress(farm, "COIN");
      const parts = { catalogue, formats, cards, ppdex, coin, entropy, treasury: settings.treasury ?? ZeroAddress };
      const shop = await steps.create("Shop", [deployer, parts, terms, packFee]);
      for (const [index, kit] of kits.entries()) await steps.call(shop, "addKit", kit, `addKit_${index + 1}`);
      await steps.call(shop, "addPack", [formatId, fixedCommons, AT_ONCE]);
      // The minters are named once, so a league's plan does it when its earnings exist.
      if (!league) await steps.call({ name: "GameCoin", address: coin }, "setMinters", [shop.address, ZeroAddress]);
      // This opens the shop.
      await steps.call({ name: "PepemonCards", address: cards }, "setShop", [shop.address]);
      return { coin, farm: farm.address, shop: shop.address };
    };
  },
  owned: ["shop"],
  jobs: shopJobs,
};

import { ZeroAddress } from "ethers";
import { parseAmount } from "../../../core/formats";
import type { ModeOps } from "../../../core/ops/mode";
import { deckDesignIds } from "../../pepemon/engine";
import { cardPoolOf } from "../../pepemon/ops/card-pool";
import { shopJobs } from "./jobs";
import { shopTermsOf } from "./terms";

export const shopOps: ModeOps<"pepemon"> = {
  name: "pepemon",
  title: "Pepemon",
  async plan(settings, { provider }) {
    const { designs, starters } = cardPoolOf(settings);
    const terms = await shopTermsOf(settings, designs, provider);
    const coinsPerSecond = parseAmount(settings.coinsPerSecond, "pepemon.coinsPerSecond");
    // With no fee, whoever opens a pack would pay for its buyer.
    const packFee = parseAmount(settings.packFee ?? settings.entryFee, "pepemon.packFee");
    const kits = starters.map((starter) => [starter.name, deckDesignIds(starter, designs)]);

    return async (steps, { deployer, entropy }, { pepemon }) => {
      const { catalogue, cards, ppdex } = pepemon as NonNullable<typeof pepemon>;
      const farm = await steps.create("Farm", [ppdex, coinsPerSecond]);
      const coin = await steps.readAddress(farm, "COIN");
      const parts = { catalogue, cards, ppdex, coin, entropy, treasury: settings.treasury ?? ZeroAddress };
      const shop = await steps.create("Shop", [deployer, parts, terms, packFee]);
      for (const [index, kit] of kits.entries()) await steps.call(shop, "addKit", kit, `addKit_${index + 1}`);
      // This opens the shop.
      await steps.call({ name: "PepemonCards", address: cards }, "setShop", [shop.address]);
      return { coin, farm: farm.address, shop: shop.address };
    };
  },
  owned: ["shop"],
  jobs: shopJobs,
};

import {
  addressesOf,
  checkWires,
  describeOwner,
  doubtAccount,
  doubtFee,
  type Inspector,
  listOf,
  showAmount,
  showBps,
  showEther,
} from "../../../core/sdk";
import { type EconomyTokens, readKits, shopContract, type ShopPrice } from "../../pepemon/sdk";
import { readFarm } from "./farm";
import { readPackFee, readPackTerms } from "./shop";

/** "15 PPDEX or 150 COIN". */
export function showPrice({ ppdex, coin }: ShopPrice, tokens: EconomyTokens): string {
  return `${showAmount(ppdex, tokens.ppdex)} or ${showAmount(coin, tokens.coin)}`;
}

export const shopInspector: Inspector = {
  async check(inspection) {
    const { catalogue, cards, coin, farm, ppdex } = addressesOf(inspection.chain, "pepemon");
    const ENTROPY = inspection.chain.deployment.entropy.address;
    await checkWires(inspection, "Shop", { CATALOGUE: catalogue, CARDS: cards, COIN: coin, PPDEX: ppdex, ENTROPY });
    await checkWires(inspection, "Farm", { COIN: coin, PPDEX: ppdex });
    await checkWires(inspection, "GameCoin", { FARM: farm });
  },
  async describe(description) {
    const { chain, terms, doubts } = description;
    const { ppdex, coin, shop } = addressesOf(chain, "pepemon");
    const tokens = { ppdex: await description.readToken(ppdex), coin: await description.readToken(coin) };
    const [{ price, odds }, fee, farm] = await Promise.all([readPackTerms(chain), readPackFee(chain), readFarm(chain)]);
    const chances = Object.entries(odds).map(([rarity, bps]) => `${showBps(bps)} ${rarity}`);
    const treasury = await shopContract(chain).TREASURY();
    terms.push(
      `A pack costs ${showPrice(price, tokens)}, and ${showEther(fee)} for whoever opens it.`,
      `Its odds are ${listOf(chances)}.`,
      ...(await readKits(chain)).map((kit) => `The ${kit.name} kit costs ${showPrice(kit.price, tokens)}.`),
      `The shop's ${tokens.ppdex.symbol} goes to ${treasury}.`,
      `The farm pays all stakers together ${showAmount(farm.coinsPerSecond, tokens.coin)} a second.`,
    );
    doubts.push(...doubtFee("The pack fee", fee), ...doubtAccount(chain.deployment, treasury));
    await describeOwner(description, shop, "the shop", "put kits on sale");
  },
};

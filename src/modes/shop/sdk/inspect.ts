import {
  addressesOf,
  checkWires,
  describeOwner,
  type Connection,
  doubtAccount,
  doubtFee,
  type Inspector,
  listOf,
  showAmount,
  showBps,
  showCoins,
  showEther,
  showWhen,
} from "../../../core/sdk";
import { earlierShop } from "../../../earlier/shop";
import { RARITIES, type RarityPrices } from "../../pepemon/engine";
import { readCardPrices, readKits, shopContract, showPrice } from "../../pepemon/sdk";
import { readFarm } from "./farm";
import { readAllPackTerms, readPackFee, readPackOdds } from "./pack-terms";

/** "20 COIN for a common, 60 COIN for a rare, …". */
function showRarityPrices(prices: RarityPrices, { deployment }: Connection): string {
  return listOf(
    RARITIES.map(
      (rarity) => `${showCoins(prices[rarity], deployment)} for ${rarity === "epic" ? "an" : "a"} ${rarity}`,
    ),
  );
}

export const shopInspector: Inspector = {
  async check(inspection) {
    const { catalogue, cards, coin, farm, formats, ppdex, shop } = addressesOf(inspection.chain, "pepemon");
    const ENTROPY = inspection.chain.deployment.entropy.address;
    await checkWires(inspection, "Shop", { CATALOGUE: catalogue, CARDS: cards, COIN: coin, PPDEX: ppdex, ENTROPY });
    await checkWires(inspection, "Farm", { COIN: coin, PPDEX: ppdex });
    await checkWires(inspection, "GameCoin", { FARM: farm });
    if (await earlierShop(inspection.chain)) return;
    await checkWires(inspection, "Shop", { FORMATS: formats });
    const earnings = inspection.chain.deployment.league?.earnings;
    await checkWires(inspection, "GameCoin", { shop, earnings });
    // It mints the coin, so a buyer depends on it even if they never play in the league.
    if (earnings) await inspection.checkCode({ Earnings: earnings });
  },
  async describe(description) {
    const { chain, now, terms, doubts } = description;
    const { ppdex, coin, shop } = addressesOf(chain, "pepemon");
    const tokens = { ppdex: await description.readToken(ppdex), coin: await description.readToken(coin) };
    const [packs, fee, farm] = await Promise.all([readAllPackTerms(chain), readPackFee(chain), readFarm(chain)]);
    const [price, odds, cardPrices] = await Promise.all([
      shopContract(chain).packPrice(),
      readPackOdds(chain),
      readCardPrices(chain),
    ]);
    const from = (saleStart: number) => (saleStart > now ? `, from ${showWhen(saleStart, now)}` : "");
    const chances = Object.entries(odds).map(([rarity, bps]) => `${showBps(bps)} ${rarity}`);
    const treasury = await shopContract(chain).TREASURY();
    terms.push(
      `A pack costs ${showPrice(price, tokens)}, and ${showEther(fee)} for whoever opens it.`,
      `Its odds are ${listOf(chances)}.`,
      ...packs
        .filter(({ hasRare }) => hasRare)
        .map(
          ({ formatName, saleStart }) =>
            `The shop sells packs for ${formatName}, each with a rare or better${from(saleStart)}.`,
        ),
      ...(await readKits(chain)).map(
        (kit) => `The ${kit.name} kit costs ${showPrice(kit.price, tokens)}${from(kit.saleStart)}.`,
      ),
      ...(cardPrices
        ? [
            `Crafting a card costs ${showRarityPrices(cardPrices.craft, chain)}.`,
            `Scrapping a card pays ${showRarityPrices(cardPrices.scrap, chain)}.`,
          ]
        : []),
      `The shop's ${tokens.ppdex.symbol} goes to ${treasury}.`,
      `The farm pays all stakers together ${showAmount(farm.coinsPerSecond, tokens.coin)} a second.`,
    );
    doubts.push(...doubtFee("The pack fee", fee), ...doubtAccount(chain.deployment, treasury));
    await describeOwner(
      description,
      shop,
      "the shop",
      cardPrices ? "put kits and packs on sale, and move the start of a sale that has not begun" : "put kits on sale",
    );
  },
};

import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { Currency, deployEconomy, fundPlayer } from "../../test/support/economy";
import { mineUntilReady } from "../../test/support/entropy";
import { costOf, type Measurement } from "./measure";

/** No card or pack exists and the treasury is empty, so the buyer pays for every counter's first write too. */
async function deployWithNewcomer() {
  const economy = await deployEconomy();
  const [buyer] = economy.players;
  await fundPlayer(economy, buyer);
  return { ...economy, shop: economy.shop.connect(buyer), farm: economy.farm.connect(buyer) };
}

async function benchLargestKit(): Promise<Measurement> {
  const { shop, ppdex, players } = await loadFixture(deployWithNewcomer);
  const kits = await shop.kits(0, await shop.kitCount());
  const kit = kits.reduce((largest, next) => (next.designIds.length > largest.designIds.length ? next : largest));
  // An approval with a limit, as the SDK gives, costs one more write than an endless one.
  await ppdex.connect(players[0]).approve(shop, kit.price.ppdex);
  const cost = await costOf(shop.buyKit(kits.indexOf(kit) + 1, Currency.Ppdex));
  return { kind: "budget", key: "starterKit", ...cost, note: `${kit.designIds.length} cards, the shop's first sale` };
}

export async function benchEconomy(): Promise<Measurement[]> {
  const measurements = [await benchLargestKit()];
  const { shop, farm } = await loadFixture(deployWithNewcomer);
  async function measure(label: string, sending: Parameters<typeof costOf>[0]) {
    measurements.push({ kind: "growth", label, ...(await costOf(sending)) });
  }

  await measure("buying the shop's first pack", shop.buyPacks(1, Currency.Ppdex));
  await measure("buying a second pack", shop.buyPacks(1, Currency.Ppdex));
  await mineUntilReady((await shop.pack(2)).ticket);
  await shop.buyKit(1, Currency.Ppdex);
  await measure("opening a pack", shop.openPacks([1]));
  await measure("staking for the first time", farm.stake(1));
  await measure("harvesting for the first time", farm.harvest());
  return measurements;
}

import { loadFixture, setStorageAt } from "@nomicfoundation/hardhat-network-helpers";
import { solidityPackedKeccak256 } from "ethers";
import { Currency, deployEconomy, type Economy, fundPlayer } from "../../test/support/economy";
import { mineUntilReady } from "../../test/support/entropy";
import { seeded } from "../../test/support/seeded";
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

/** A block's hash changes with all that came before it, so a fixed seed is put where the source keeps them. */
export async function keepFixedSeed(entropy: Economy["entropy"], ticket: bigint): Promise<void> {
  const seed = seeded("bench/pack").hash();
  await mineUntilReady(ticket);
  await setStorageAt(await entropy.getAddress(), solidityPackedKeccak256(["uint256", "uint256"], [ticket, 0]), seed);
  if ((await entropy.keptSeed(ticket)) !== seed) throw new Error("the source no longer keeps its seeds in slot 0");
}

export async function benchEconomy(): Promise<Measurement[]> {
  const measurements = [await benchLargestKit()];
  const { shop, farm, entropy } = await loadFixture(deployWithNewcomer);
  async function measure(label: string, sending: Parameters<typeof costOf>[0]) {
    measurements.push({ kind: "growth", label, ...(await costOf(sending)) });
  }

  await measure("buying the shop's first pack", shop.buyPacksWithFee(1, Currency.Ppdex));
  await measure("buying a second pack", shop.buyPacksWithFee(1, Currency.Ppdex));
  await keepFixedSeed(entropy, (await shop.pack(1)).ticket);
  await shop.buyKit(1, Currency.Ppdex);
  await measure("opening a pack whose seed is kept", shop.openPacks([1]));
  await measure("staking for the first time", farm.stake(1));
  await measure("harvesting for the first time", farm.harvest());
  return measurements;
}

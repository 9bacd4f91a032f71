import { loadFixture, setStorageAt, time } from "@nomicfoundation/hardhat-network-helpers";
import { solidityPackedKeccak256 } from "ethers";
import { findSpares, FIRST_SET, FORMATS } from "../../src/entries/engine";
import { Currency, deployEconomy, type Economy, fundPlayer, OPEN } from "../../test/support/economy";
import { mineUntilReady } from "../../test/support/entropy";
import { seeded } from "../../test/support/seeded";
import { costOf, type Measurement } from "./measure";

const PACKS_FOR_SPARES = 30;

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

/** The player has farmed enough coins for any 40 cards. */
async function deployWithCoins() {
  const economy = await deployWithNewcomer();
  await economy.farm.stake(1);
  await time.increase(10 * 86_400);
  await economy.farm.harvest();
  return economy;
}

/** The spares are scattered among the cards that are kept, and the player has had no coins before. */
async function benchScrap(): Promise<Measurement> {
  const { shop, cards, entropy, players } = await loadFixture(deployWithNewcomer);
  const packIds = Array.from({ length: PACKS_FOR_SPARES }, (_, i) => i + 1);
  await shop.buyPacks(OPEN, packIds.length, Currency.Ppdex);
  await keepFixedSeed(entropy, (await shop.pack(1)).ticket);
  await shop.openPacks(packIds);
  const held = (await cards.heldCards(players[0], 1)).cards.map(({ id, designId }) => ({
    id: Number(id),
    designId: Number(designId),
  }));
  const designs = FIRST_SET.designs.flatMap((design, i) =>
    FORMATS.standard.designs.filter(({ name }) => name === design.name).map((legal) => ({ ...legal, designId: i + 1 })),
  );
  const spares = findSpares(held, { decks: [], format: { designs } }).slice(0, 100);
  if (spares.length < 100) throw new Error(`${PACKS_FOR_SPARES} packs gave only ${spares.length} spares`);
  const cost = await costOf(shop.scrap(spares.map(({ id }) => id)));
  return {
    kind: "budget",
    key: "scrap100",
    ...cost,
    note: `from ${PACKS_FOR_SPARES} packs, for the player's first coins`,
  };
}

async function benchCraft(): Promise<Measurement> {
  const { shop, coin, players } = await loadFixture(deployWithCoins);
  const designIds = Array.from({ length: 40 }, (_, i) => 1 + 5 * Math.floor(i / 4));
  await coin.connect(players[0]).approve(shop, await coin.balanceOf(players[0]));
  return { kind: "budget", key: "craft40", ...(await costOf(shop.craft(designIds))), note: "the shop's first cards" };
}

export async function benchEconomy(): Promise<Measurement[]> {
  const measurements = [await benchLargestKit(), await benchScrap(), await benchCraft()];
  const { shop, farm, entropy } = await loadFixture(deployWithNewcomer);
  async function measure(label: string, sending: Parameters<typeof costOf>[0]) {
    measurements.push({ kind: "growth", label, ...(await costOf(sending)) });
  }

  await measure("buying the shop's first pack", shop.buyPacks(OPEN, 1, Currency.Ppdex));
  await measure("buying a second pack", shop.buyPacks(OPEN, 1, Currency.Ppdex));
  await keepFixedSeed(entropy, (await shop.pack(1)).ticket);
  await shop.buyKit(1, Currency.Ppdex);
  await measure("opening a pack whose seed is kept", shop.openPacks([1]));
  await measure("staking for the first time", farm.stake(1));
  await measure("harvesting for the first time", farm.harvest());
  return measurements;
}

import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { type AddressLike, type BaseContract, MaxUint256, parseEther, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { byRarity, deckDesignIds, drawFormatPack, FIRST_SET, openStream, packPool } from "../../src/entries/engine";
import { designToStruct } from "../../src/entries/sdk";
import type { Catalogue, PepemonCards, Shop } from "../../typechain-types";
import { localRecord } from "./chain";
import { PEPEMON_NAMES } from "./contracts";
import { deployEntropy } from "./entropy";

export const Currency = { Ppdex: 0, Coin: 1 } as const;
export const PackStatus = { Sealed: 0n, Opened: 1n, Released: 2n, Refunded: 3n } as const;

export const FAUCET_AMOUNT = parseEther("1000");
export const FAUCET_COOLDOWN = 86_400;
export const COINS_PER_SECOND = parseEther("0.1");
export const FIXED_COMMONS = FIRST_SET.designs
  .flatMap((design, index) => (design.rarity === "common" && "action" in design ? [index + 1] : []))
  .slice(0, 3);
/** The id of the Open format, whose pack the shop of these tests sells. */
export const OPEN = 0;
export const inCoins = (...amounts: number[]) =>
  amounts.map((amount) => parseEther(`${amount}`)) as [bigint, bigint, bigint, bigint];
export const SHOP_TERMS = {
  packPrice: { ppdex: parseEther("15"), coin: parseEther("150") },
  commonPrice: { ppdex: parseEther("1"), coin: parseEther("10") },
  odds: [7000, 2200, 700, 100] as [number, number, number, number],
  scrapValues: inCoins(4, 12, 40, 200),
  craftPrices: inCoins(20, 60, 200, 1000),
};

export interface EconomyOptions {
  /** A token to use in place of the test PPDEX. */
  ppdex?: AddressLike;
  entropy?: AddressLike;
  /** A contract with the shop's constructor, to use in its place. */
  shopName?: string;
  /** In wei. It is zero unless given. */
  packFee?: bigint;
  /** The cards' royalty. There is none unless it is given. */
  royalty?: [receiver: AddressLike, bps: bigint];
}

export type Economy = Awaited<ReturnType<typeof deployEconomyWith>>;

/** The first set in a catalogue, and cards that have no minter yet. Nothing here reads metadata. */
export async function deployFirstSet(
  royalty?: EconomyOptions["royalty"],
): Promise<{ catalogue: Catalogue; cards: PepemonCards }> {
  const [owner] = await ethers.getSigners();
  const catalogue = await ethers.deployContract("Catalogue", [owner]);
  await catalogue.addDesigns(FIRST_SET.designs.map(designToStruct));
  const terms = [...(royalty ?? [owner, 0]), ...PEPEMON_NAMES];
  return { catalogue, cards: await ethers.deployContract("PepemonCards", [owner, catalogue, catalogue, ...terms]) };
}

/** An open shop with the first set and one kit for each starter deck, Open's pack, a farm, and both tokens. */
export async function deployEconomyWith(options: EconomyOptions) {
  const [owner, treasury, keeper, ...players] = await ethers.getSigners();
  const { catalogue, cards } = await deployFirstSet(options.royalty);
  const entropy = await ethers.getContractAt(
    "IEntropy",
    await ethers.resolveAddress(options.entropy ?? (await deployEntropy())),
  );
  const ppdex = options.ppdex
    ? await ethers.getContractAt("TestPPDEX", await ethers.resolveAddress(options.ppdex))
    : await ethers.deployContract("TestPPDEX", [FAUCET_AMOUNT, FAUCET_COOLDOWN, "Test PPDEX", "PPDEX"]);
  const farm = await ethers.deployContract("Farm", [ppdex, COINS_PER_SECOND, "Coin", "COIN"]);
  const coin = await ethers.getContractAt("GameCoin", await farm.COIN());

  const decks = await ethers.deployContract("Decks", [cards]);
  const formats = await ethers.deployContract("Formats", [decks]);
  const parts = { catalogue, formats, cards, entropy, ppdex, coin, treasury };
  const deployed = await ethers.deployContract(options.shopName ?? "Shop", [
    owner,
    parts,
    SHOP_TERMS,
    options.packFee ?? 0,
  ]);
  const shop: Shop = await ethers.getContractAt("Shop", await deployed.getAddress());
  await cards.setShop(shop);
  for (const starter of FIRST_SET.starters) await shop.addKit(starter.name, deckDesignIds(starter), 0);
  await shop.addPack(OPEN, FIXED_COMMONS, 0);
  await coin.setMinters(shop, ZeroAddress);
  return { ...parts, parts, decks, farm, shop, owner, keeper, players };
}

export function deployEconomy(): Promise<Economy> {
  return deployEconomyWith({});
}

/** Gives a player one faucet's worth of PPDEX, and lets the shop and the farm take either token. */
export async function fundPlayer({ ppdex, coin, shop, farm }: Economy, player: HardhatEthersSigner): Promise<void> {
  await ppdex.connect(player).faucet();
  await ppdex.connect(player).approve(shop, MaxUint256);
  await ppdex.connect(player).approve(farm, MaxUint256);
  await coin.connect(player).approve(shop, MaxUint256);
}

/** What the engine says an opened pack gives, for a shop that sold it with the first set alone in its catalogue. */
export async function expectedPack(shop: Shop, id: number, seed: string): Promise<number[]> {
  const { chainId } = await ethers.provider.getNetwork();
  const words = openStream("pack", { chainId, contract: await shop.getAddress(), id, seed });
  const pool = packPool(FIRST_SET.designs.map(({ rarity }) => rarity));
  const odds = byRarity((_, index) => SHOP_TERMS.odds[index]);
  return [...drawFormatPack(odds, pool, words).map(({ designId }) => designId), ...FIXED_COMMONS];
}

/** A deployment record. A contract that is not deployed gets the catalogue's address. */
export async function economyRecord(game: Economy & { arena?: BaseContract }) {
  const { catalogue, cards, ppdex, coin, farm, shop, entropy, decks, formats, arena = catalogue } = game;
  const contracts = { catalogue, cards, ppdex, coin, farm, shop, decks, formats, arena, renderer: catalogue };
  const addresses = Object.entries(contracts).map(([name, { target }]) => [name, target]);
  return localRecord(await entropy.getAddress(), { pepemon: Object.fromEntries(addresses) });
}

/** How `OddPPDEX` answers a transfer. */
export const Answer = { True: 0, Nothing: 1, False: 2 } as const;

export async function deployOddEconomy() {
  const odd = await ethers.deployContract("OddPPDEX");
  return { ...(await deployEconomyWith({ ppdex: odd })), odd };
}

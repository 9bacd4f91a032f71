import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { impersonateAccount, setBalance, time } from "@nomicfoundation/hardhat-network-helpers";
import { type BaseContract, Contract, ContractFactory, parseEther, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { loadArtifact } from "../../src/core/ops/deploy/steps";
import * as sdk from "../../src/entries/sdk";
import { connectLocally, localRecord } from "./chain";
import { DAY, type Demmortal } from "./demmortal";
import { deployStaged, MIXED_DECK } from "./demmortal-staged";
import { deployEconomyWith, economyRecord } from "./economy";

export const PRICE = parseEther("1");
export const ROYALTY_BPS = 500n;
export const royaltyOn = (price: bigint) => (price * ROYALTY_BPS) / 10_000n;

/** The Seaport that a deployment puts up. */
export async function deploySeaport(): Promise<Contract> {
  const [deployer] = await ethers.getSigners();
  async function create(name: string, ...args: unknown[]) {
    const { abi, bytecode } = await loadArtifact(name);
    return (await new ContractFactory(abi, bytecode, deployer).deploy(...args)) as Contract;
  }
  return create("Seaport", await create("ConduitController"));
}

/** Pepemon's cards with a royalty, and their shop. A test mints in the shop's name, to hand out any design. */
async function deployPepemonCards() {
  const artist = (await ethers.getSigners())[23];
  const economy = await deployEconomyWith({ royalty: [artist, ROYALTY_BPS] });
  const { cards, decks, ppdex, shop } = economy;
  return { artist, decks, pepemon: cards, ppdex, shop, section: (await economyRecord(economy)).pepemon };
}

function addressesOf<Section>(contracts: Record<string, BaseContract | string>): Section {
  const entries = Object.entries(contracts).map(([name, at]) => [name, typeof at === "string" ? at : at.target]);
  return Object.fromEntries(entries) as Section;
}

/** A market on the real Seaport, for new Pepemon cards and this Demmortal game, if one is given. */
export async function deployMarketFor(game?: Demmortal) {
  const { section, ...pepemon } = await deployPepemonCards();
  const seaport = await deploySeaport();
  const parts = [game?.cards ?? ZeroAddress, game?.drops ?? ZeroAddress, pepemon.pepemon, pepemon.ppdex];
  const market = await ethers.deployContract("Market", [seaport, ...parts]);
  const { cards, lottery, drops, renderer } = game ?? {};
  const record = localRecord(String(game?.entropy.target ?? market.target), {
    demmortal: game && addressesOf({ cards, lottery, drops, renderer } as Record<string, BaseContract>),
    pepemon: section,
    market: addressesOf({ market, seaport }),
  });
  const as = (signer: HardhatEthersSigner) => connectLocally(record, signer);

  /** Mints Pepemon cards of these designs, and gives their ids. */
  async function mint(to: HardhatEthersSigner, designIds: number[]): Promise<number[]> {
    const firstId = Number(await pepemon.pepemon.totalMinted()) + 1;
    await pepemon.pepemon.connect(await signerFor(pepemon.shop)).mint(to, designIds);
    return designIds.map((_, index) => firstId + index);
  }

  const scrap = (holder: HardhatEthersSigner, ids: number[]) => pepemon.shop.connect(holder).scrap(ids);

  /** Lists cards through the SDK, and gives the listings as a buyer would be shown them. */
  async function list(seller: HardhatEthersSigner, request: Omit<sdk.SaleRequest, "price"> & { price?: bigint }) {
    const connection = await as(seller);
    const plan = await sdk.planSale(connection, { price: PRICE, ...request });
    await sdk.listCards(connection, plan);
    return plan.listings;
  }

  const [, seller, other, , , buyer, rival] = await ethers.getSigners();
  return { ...pepemon, seaport, market, record, as, mint, scrap, list, seller, other, buyer, rival };
}

/** A market for all three collections, with a revealed Demmortal deck whose draws a test can choose. */
export async function deployMarket() {
  const game = await deployStaged(MIXED_DECK);
  return { game, ...(await deployMarketFor(game)) };
}

export type MarketStage = Awaited<ReturnType<typeof deployMarket>>;

/** Acts as a contract, as a smart wallet's owner would through it. */
export async function signerFor(contract: BaseContract): Promise<HardhatEthersSigner> {
  const address = await contract.getAddress();
  await impersonateAccount(address);
  await setBalance(address, parseEther("100"));
  return ethers.getSigner(address);
}

export const afterDays = (days: number) => time.increase(days * DAY);

/** Plays one draw in which this card earns a POTL. */
export const earnPotl = (game: MarketStage["game"], id: number) => game.play((walk) => walk.potl.includes(id));

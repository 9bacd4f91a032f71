import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { time } from "@nomicfoundation/hardhat-network-helpers";
import { parseEther } from "ethers";
import { ethers } from "hardhat";
import type { CraftDrops, DemmortalCards, FixedEntropy, IEntropy, Lottery, StipendWeth } from "../../typechain-types";
import { CRAFT_NAMES, DEMMORTAL_EDITION } from "./contracts";
import { deployEntropy, mineUntilReady } from "./entropy";

export const COLLECTION_SIZE = 7777;
export const DAY = 86_400;
export const SALE_TERMS = { price: parseEther("0.01"), maxPerMint: 500, treasuryBps: 8000, royaltyBps: 500 };
export const LOTTERY_SETTINGS = {
  rules: 0,
  startTime: 0,
  periodSeconds: DAY,
  dailyPrizeBps: 50,
  rewardBps: 100,
  rewardCap: parseEther("0.002"),
};
const REVEAL_BATCH = 4000;

export interface DemmortalOptions {
  /** A `BlockHashEntropy` is deployed unless a source is given. */
  entropy?: { getAddress(): Promise<string> };
  /** Gives a ticket its seed. Unless given, blocks are mined until the ticket's is there. */
  provideSeed?: (ticket: bigint) => Promise<unknown>;
  /** An `EchoRenderer` is deployed unless one is given. */
  renderer?: { getAddress(): Promise<string> };
  terms?: Partial<typeof SALE_TERMS & { deadline: number }>;
  settings?: Partial<typeof LOTTERY_SETTINGS>;
}

export interface Demmortal {
  cards: DemmortalCards;
  lottery: Lottery;
  drops: CraftDrops;
  entropy: IEntropy;
  weth: StipendWeth;
  renderer: string;
  owner: HardhatEthersSigner;
  /** Four accounts, among which `mintCards` spreads the cards. */
  holders: HardhatEthersSigner[];
  provideSeed: (ticket: bigint) => Promise<unknown>;
}

/** Options under which each ticket gets the next of the seeds that a test chooses. */
export async function withSeeds(nextSeed: () => string): Promise<DemmortalOptions & { entropy: FixedEntropy }> {
  const entropy = await ethers.deployContract("FixedEntropy");
  return { entropy, provideSeed: () => entropy.provide(nextSeed()) };
}

/** The three contracts, wired, with the sale open for a day. */
export async function deployDemmortal(options: DemmortalOptions = {}): Promise<Demmortal> {
  const [owner, ...others] = await ethers.getSigners();
  const source = options.entropy ?? (await deployEntropy());
  const entropy = await ethers.getContractAt("IEntropy", await source.getAddress());
  const renderer = await (options.renderer ?? (await ethers.deployContract("EchoRenderer"))).getAddress();
  const weth = await ethers.deployContract("StipendWeth");
  const terms = { ...SALE_TERMS, deadline: (await time.latest()) + DAY, ...options.terms };
  const cards = await ethers.deployContract("DemmortalCards", [owner, entropy, renderer, terms, ...DEMMORTAL_EDITION]);
  const lottery = await ethers.deployContract("Lottery", [cards, weth, { ...LOTTERY_SETTINGS, ...options.settings }]);
  const drops = await ethers.deployContract("CraftDrops", [owner, cards, renderer, ...CRAFT_NAMES]);
  await cards.setDrops(drops);
  await cards.setLottery(lottery);
  const provideSeed = options.provideSeed ?? mineUntilReady;
  return { cards, lottery, drops, entropy, weth, renderer, owner, holders: others.slice(0, 4), provideSeed };
}

/** Mints `count` cards in runs of consecutive ids, to each holder in turn. */
export async function mintCards({ cards, holders }: Demmortal, count: number): Promise<void> {
  const { price, maxPerMint } = (await cards.collectionState()).terms;
  const run = Math.min(Number(maxPerMint), Math.ceil(count / holders.length));
  for (let turn = 0; turn * run < count; turn++) {
    const quantity = Math.min(run, count - turn * run);
    await cards.connect(holders[turn % holders.length]).mint(quantity, { value: price * BigInt(quantity) });
  }
}

/** Lets the sale end, commits the reveal, and gives its ticket a seed. */
export async function commitReveal({ cards, provideSeed }: Demmortal): Promise<bigint> {
  const { minted, terms } = await cards.collectionState();
  if (minted < COLLECTION_SIZE && (await time.latest()) < terms.deadline) await time.increaseTo(terms.deadline);
  await cards.commitReveal();
  const { revealTicket } = await cards.collectionState();
  await provideSeed(revealTicket);
  return revealTicket;
}

export async function revealCards(game: Demmortal): Promise<void> {
  await commitReveal(game);
  const { minted } = await game.cards.collectionState();
  for (let dealt = 0; dealt === 0 || dealt < minted; dealt += REVEAL_BATCH) await game.cards.reveal(REVEAL_BATCH);
}

/** A deployment with `count` cards minted and revealed. */
export async function deployRevealed(count: number, options: DemmortalOptions = {}): Promise<Demmortal> {
  const game = await deployDemmortal(options);
  await mintCards(game, count);
  await revealCards(game);
  return game;
}

export async function awaitNextPeriod({ lottery }: Demmortal): Promise<void> {
  const { nextDrawTime } = await lottery.lotteryState();
  if ((await time.latest()) < nextDrawTime) await time.increaseTo(nextDrawTime);
}

/** Waits until a draw is due, commits it, and returns its id. */
export async function commitDraw(game: Demmortal): Promise<number> {
  await awaitNextPeriod(game);
  await game.lottery.commitDraw();
  return Number((await game.cards.collectionState()).pendingDraw);
}

export async function settleDraw({ lottery, provideSeed }: Demmortal, drawId: number) {
  await provideSeed((await lottery.getDraw(drawId)).ticket);
  return lottery.settleDraw(drawId);
}

/** Commits and settles the next draw, and returns its id. */
export async function playDraw(game: Demmortal): Promise<number> {
  const drawId = await commitDraw(game);
  await settleDraw(game, drawId);
  return drawId;
}

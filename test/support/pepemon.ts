import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { parseEther } from "ethers";
import type { AddressLike } from "ethers";
import { ethers } from "hardhat";
import type { Design, Fighter } from "../../src/entries/engine";
import { designToStruct } from "../../src/modes/pepemon/sdk/designs";
import type { Arena, Catalogue, Decks, PepemonCards } from "../../typechain-types";
import { deployBattleEngine, makeMinter, PEPEMON_NAMES } from "./contracts";
import { deployEconomyWith, type EconomyOptions } from "./economy";
import { deployEntropy, mineUntilReady } from "./entropy";

export const BattleStatus = { Committed: 1n, Fought: 2n, Forfeited: 3n, Refunded: 4n } as const;
export const ChallengeStatus = { Open: 1n, Accepted: 2n, Declined: 3n, Withdrawn: 4n, Expired: 5n } as const;

export const ARENA_TERMS = { entryFee: parseEther("0.0005"), challengeSeconds: 86_400 };
/** The overrides of a call that makes an entry. */
export const WITH_FEE = { value: ARENA_TERMS.entryFee };

export interface PepemonOptions extends EconomyOptions {
  terms?: Partial<typeof ARENA_TERMS>;
}

/** Cards whose minter is their owner, so that a test can hand out any design. */
export interface Mint {
  catalogue: Catalogue;
  cards: PepemonCards;
  decks: Decks;
}

export interface DeckCards {
  pepemonId: number;
  actionIds: number[];
}

export type Pepemon = Awaited<ReturnType<typeof deployPepemonWith>>;
export type BareArena = Awaited<ReturnType<typeof deployBareArenaWith>>;

async function deployArena(decks: Decks, entropy: AddressLike, options: PepemonOptions): Promise<Arena> {
  const terms = { ...ARENA_TERMS, ...options.terms };
  return ethers.deployContract("Arena", [decks, entropy, terms, await deployBattleEngine()]);
}

/** The whole game: the first set, the economy, decks and the arena. */
export async function deployPepemonWith(options: PepemonOptions) {
  const economy = await deployEconomyWith(options);
  return { ...economy, arena: await deployArena(economy.decks, economy.entropy, options) };
}

export function deployPepemon(): Promise<Pepemon> {
  return deployPepemonWith({});
}

/** The catalogue starts empty, and also stands in for the renderer. */
export async function deployMint(): Promise<Mint> {
  const [owner] = await ethers.getSigners();
  const catalogue = await ethers.deployContract("Catalogue", [owner]);
  const cards = await ethers.deployContract("PepemonCards", [owner, catalogue, catalogue, owner, 0, ...PEPEMON_NAMES]);
  await makeMinter(cards, owner);
  return { catalogue, cards, decks: await ethers.deployContract("Decks", [cards]) };
}

/** The game with no shop. */
export async function deployBareArenaWith(options: Omit<PepemonOptions, "shopName">) {
  const [owner, keeper, ...players] = await ethers.getSigners();
  const mint = await deployMint();
  const entropyAddress = await ethers.resolveAddress(options.entropy ?? (await deployEntropy()));
  const entropy = await ethers.getContractAt("IEntropy", entropyAddress);
  const arena = await deployArena(mint.decks, entropy, options);
  return { ...mint, entropy, arena, owner, keeper, players };
}

export function deployBareArena(): Promise<BareArena> {
  return deployBareArenaWith({});
}

/** Adds a fighter's designs, each different one once. Returns the design of each card, Pepemon first. */
export async function addFighter({ catalogue }: Pick<Mint, "catalogue">, fighter: Fighter): Promise<number[]> {
  const firstId = Number(await catalogue.designCount()) + 1;
  const actions = new Map(fighter.deck.map((action) => [JSON.stringify(action), action]));
  const designs: Design[] = [
    { name: "Pepemon", rarity: "common", pepemon: fighter.pepemon },
    ...[...actions.values()].map((action): Design => ({ name: "Action", rarity: "common", action })),
  ];
  await catalogue.addDesigns(designs.map(designToStruct));
  const keys = [...actions.keys()];
  return [firstId, ...fighter.deck.map((action) => firstId + 1 + keys.indexOf(JSON.stringify(action)))];
}

/** The ids of a Pepemon and the action cards minted right after it. */
export function cardRun(pepemonId: number, actions: number): DeckCards {
  return { pepemonId, actionIds: Array.from({ length: actions }, (_, i) => pepemonId + 1 + i) };
}

export async function mintRun(
  { cards }: Pick<Mint, "cards">,
  to: AddressLike,
  designIds: number[],
): Promise<DeckCards> {
  const pepemonId = Number(await cards.totalMinted()) + 1;
  await cards.mint(to, designIds);
  return cardRun(pepemonId, designIds.length - 1);
}

export async function registerDeck(decks: Decks, player: HardhatEthersSigner, cards: DeckCards, name = "Deck") {
  await decks.connect(player).createDeck(name, cards.pepemonId, cards.actionIds);
  return { ...cards, deckId: await decks.deckCount(), versionId: await decks.versionCount() };
}

/** Mints the cards of `designIds`, Pepemon first, and registers them as the player's deck. */
export async function giveDeck(mint: Mint, player: HardhatEthersSigner, designIds: number[]) {
  return registerDeck(mint.decks, player, await mintRun(mint, player, designIds));
}

/** Waits for the battle's block hash, and settles it. */
export async function settleWhenReady(arena: Arena, battleId: bigint | number) {
  await mineUntilReady((await arena.battle(battleId)).ticket);
  return arena.settle(battleId);
}

import { setStorageAt } from "@nomicfoundation/hardhat-network-helpers";
import { ethers } from "hardhat";
import { type Guild, GUILDS } from "../../src/entries/engine";

/** What the deck stores of one card. */
export interface StoredCard {
  guild: Guild;
  potl?: number;
  burned?: boolean;
}

/** Where `_deck` begins in the storage of `DemmortalCards`. In `CollectionHarness` it comes first. */
const CARDS_DECK_SLOT = 18;
const INDEX_SLOTS = 15;

/** The deck's storage for cards 1 to `cards.length`, from the layouts in contracts/demmortal/deck. */
export function deckSlots(cards: readonly StoredCard[]): bigint[] {
  const slots = Array<bigint>(2 * INDEX_SLOTS + Math.ceil(cards.length / 16)).fill(0n);
  const count = (index: number, page: number) => {
    const section = Math.floor(page / 48);
    slots[index] += 1n << BigInt(section * 16);
    slots[index + 1 + section] += 1n << BigInt(Math.floor((page % 48) / 3) * 16 + (page % 3) * 5);
  };
  cards.forEach(({ guild, potl = 0, burned }, i) => {
    const page = Math.floor(i / 16);
    const state = (burned ? 0 : 0x8000) | (GUILDS.indexOf(guild) << 12) | potl;
    slots[2 * INDEX_SLOTS + page] |= BigInt(state) << BigInt((i % 16) * 16);
    if (!burned) count(0, page);
    if (!burned && guild === "beastRider") count(INDEX_SLOTS, page);
  });
  return slots;
}

type Deployed = { getAddress(): Promise<string> };

/** Puts a revealed deck in a state that would take years of draws to reach. Tokens and the change log stay as they are. */
export async function writeDeck(
  contract: Deployed,
  cards: readonly StoredCard[],
  firstSlot = CARDS_DECK_SLOT,
): Promise<void> {
  const address = await contract.getAddress();
  for (const [i, value] of deckSlots(cards).entries()) await setStorageAt(address, firstSlot + i, value);
}

export async function readDeckSlots(contract: Deployed, count: number): Promise<bigint[]> {
  const address = await contract.getAddress();
  const read = async (i: number) => BigInt(await ethers.provider.getStorage(address, CARDS_DECK_SLOT + i));
  return Promise.all(Array.from({ length: count }, (_, i) => read(i)));
}

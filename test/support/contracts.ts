// Contracts that many tests deploy, with the names that the shipped settings give them.
import { setCode } from "@nomicfoundation/hardhat-network-helpers";
import { type AddressLike, concat, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import type { Connection } from "../../src/core/sdk";
import { demmortalLens } from "../../src/modes/demmortal/sdk/lens";
import type { DemmortalCards, PepemonCards } from "../../typechain-types";

/** All that a lens needs of a connection. */
export const LATEST_BLOCK = { provider: ethers.provider } as unknown as Connection;

/** The last arguments of the constructor of `DemmortalCards`: 7,777 cards at one price, with no reserve. */
export const DEMMORTAL_EDITION = [
  { guildSizes: [5400, 777, 666, 480, 444, 10], reserve: 0, reserveReceiver: ZeroAddress, phasedSale: ZeroAddress },
  "Demmortal Treasure",
  "DEMMORTAL",
] as const;
export const CRAFT_NAMES = ["Demmortal Craft", "CRAFT"] as const;
export const PEPEMON_NAMES = ["Pepemon: Degen Battleground", "PEPEMON"] as const;

export async function deployDemmortalRenderer() {
  return ethers.deployContract("DemmortalRenderer", [await ethers.deployContract("DemmortalIllustrator")]);
}

export async function deployPepemonRenderer() {
  return ethers.deployContract("PepemonRenderer", [await ethers.deployContract("PepemonIllustrator")]);
}

export function deployBattleEngine() {
  return ethers.deployContract("BattleEngine");
}

/** Lets an account mint any design. The cards take only a shop that has code, so it has EIP-7702 code for that call. */
export async function makeMinter(cards: PepemonCards, account: AddressLike) {
  const address = await ethers.resolveAddress(account);
  await setCode(address, concat(["0xef0100", await cards.getAddress()]));
  const naming = await cards.setShop(address);
  await setCode(address, "0x");
  return naming;
}

/** The id at each place of the base deck, as the cards' contract has it. */
export async function readBaseDeck(cards: DemmortalCards): Promise<number[]> {
  const PAGE = 380;
  const lens = demmortalLens(LATEST_BLOCK);
  const ids: number[] = [];
  const minted = Number((await cards.collectionState()).minted);
  for (let offset = 0; offset < minted; offset += PAGE) {
    for (const [i, places] of (await lens.placesOf(cards, offset, PAGE)).entries()) {
      for (const place of places) if (place !== 0n) ids[Number(place) - 1] = offset + i + 1;
    }
  }
  return ids;
}

import { setStorageAt } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import type { PepemonCards } from "../../../typechain-types";
import { addFighter, deployMint } from "../../support/pepemon";
import { REFERENCE_DUEL } from "../../support/pepemon-fighters";

/** Every card that the index gives, and how many calls that took. */
async function readAll(cards: PepemonCards, holder: string) {
  const [ids, starts]: number[][] = [[], [0]];
  for (const from of starts) {
    const page = await cards.heldCards(holder, from);
    ids.push(...page.cards.map(({ id }) => Number(id)));
    if (page.next !== 0n) starts.push(Number(page.next));
  }
  return { ids, calls: starts.length };
}

/** As if others had been given all ids up to `supply`. It finds the counter by its value. */
async function skipTo(cards: PepemonCards, supply: number): Promise<void> {
  const [address, before] = [await cards.getAddress(), await cards.totalSupply()];
  for (let slot = 0; slot < 20 && (await cards.totalSupply()) !== BigInt(supply); slot++) {
    const word = BigInt(await ethers.provider.getStorage(address, slot));
    if (BigInt.asUintN(32, word >> 32n) === before)
      await setStorageAt(address, slot, word + ((BigInt(supply) - before) << 32n));
  }
  expect(await cards.totalSupply()).to.equal(supply);
}

describe("PepemonCards: a holder's cards", () => {
  it("finds cards that were minted or sent, across pages and among millions, and none that have left", async () => {
    const [ann, bob, nobody] = await ethers.getSigners();
    const mint = await deployMint();
    const { cards } = mint;
    const [design] = await addFighter(mint, REFERENCE_DUEL[0]);
    await cards.mint(ann, [design]);
    const held = [1];
    for (const supply of [254, 65_534, ...Array.from({ length: 13 }, (_, i) => 300_000 * (i + 1))]) {
      await skipTo(cards, supply);
      await cards.mint(ann, [design, design]);
      held.push(supply + 1, supply + 2);
    }
    for (const id of [256, 65_535]) await cards.transferFrom(ann, bob, id);
    expect(await readAll(cards, ann.address)).to.deep.equal({
      ids: held.filter((id) => id !== 256 && id !== 65_535),
      calls: 2,
    });
    expect(await readAll(cards, bob.address)).to.deep.equal({ ids: [256, 65_535], calls: 1 });
    expect(await readAll(cards, nobody.address)).to.deep.equal({ ids: [], calls: 1 });
    expect(await cards.heldCards(ann, ethers.MaxUint256)).to.deep.equal([[], 0]);
  });

  it("gives a large collection whole, a few hundred cards at a time", async () => {
    const [ann] = await ethers.getSigners();
    const mint = await deployMint();
    const [design] = await addFighter(mint, REFERENCE_DUEL[0]);
    for (let batch = 0; batch < 14; batch++) await mint.cards.mint(ann, Array(100).fill(design));
    const ids = Array.from({ length: 1400 }, (_, index) => index + 1);
    expect(await readAll(mint.cards, ann.address)).to.deep.equal({ ids, calls: 3 });
  });
});

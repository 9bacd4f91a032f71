import { loadFixture, mine, setCode, setStorageAt, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import {
  BLOCK_SECONDS,
  blockHash,
  DELAY_BLOCKS,
  deployEntropy,
  mineUntilExpired,
  mineUntilReady,
} from "../../support/entropy";

const [PENDING, READY, EXPIRED] = [0, 1, 2];
const HISTORY = "0x0000F90827F1C53a10cb7A02335B175320002935";
/** Stand-ins for the history contract, as runtime code. */
const RETURNS_SLOT_OF_ARGUMENT = "0x5f35545f5260205ff3";
const REVERTS_WITH_A_WORD = "0x602a5f5260205ffd";
const RETURNS_TWO_WORDS = "0x602a5f5260405ff3";

async function committed() {
  const entropy = await deployEntropy();
  return { entropy, ticket: await entropy.nextTicket() };
}

describe("BlockHashEntropy", () => {
  it("commits to a block that does not exist yet, and says about when it will", async () => {
    const { entropy, ticket } = await loadFixture(committed);
    expect(ticket).to.equal((await time.latestBlock()) + DELAY_BLOCKS);
    expect(await entropy.expectedTime(ticket)).to.equal((await time.latest()) + DELAY_BLOCKS * BLOCK_SECONDS);
    expect(await entropy.expectedTime(0)).to.equal(await time.latest());
    expect(await entropy.status(ticket)).to.equal(PENDING);
  });

  it("announces blocks that take less than a second, and rounds the time up", async () => {
    const source = await ethers.deployContract("BlockHashEntropy", [10, 200]);
    const [block, now] = [await time.latestBlock(), await time.latest()];
    expect(await source.BLOCK_MILLISECONDS()).to.equal(200);
    const times = await Promise.all([0, 1, 5, 6, 10].map((blocks) => source.expectedTime(block + blocks)));
    expect(times.map((expected) => Number(expected) - now)).to.deep.equal([0, 1, 1, 2, 2]);
  });

  it("is still pending in the deciding block itself", async () => {
    const { entropy, ticket } = await loadFixture(committed);
    await mine(DELAY_BLOCKS - 1);
    await expect(entropy.keep(ticket)).to.be.revertedWithCustomError(entropy, "SeedPending").withArgs(ticket);
    expect(await time.latestBlock()).to.equal(ticket);
    expect(await entropy.status(ticket)).to.equal(PENDING);
  });

  it("lets any one caller keep the hash for good", async () => {
    const { entropy, ticket } = await loadFixture(committed);
    const stranger = (await ethers.getSigners())[5];
    await mineUntilReady(ticket);
    const hash = await blockHash(ticket);
    expect(await entropy.status(ticket)).to.equal(READY);
    await expect(entropy.connect(stranger).keep(ticket)).to.emit(entropy, "SeedKept").withArgs(ticket, hash);

    await mineUntilExpired(ticket);
    expect(await entropy.status(ticket)).to.equal(READY);
    expect(await entropy.keep.staticCall(ticket)).to.equal(hash);
    await expect(entropy.keep(ticket)).not.to.emit(entropy, "SeedKept");
  });

  it("reads a hash older than 256 blocks from EIP-2935", async () => {
    const { entropy, ticket } = await loadFixture(committed);
    await mineUntilExpired(ticket);
    const hash = await blockHash(ticket);
    await setCode(HISTORY, RETURNS_SLOT_OF_ARGUMENT);
    await setStorageAt(HISTORY, ticket, hash);
    expect(await entropy.status(ticket)).to.equal(READY);
    await entropy.keep(ticket);
    expect(await entropy.keptSeed(ticket)).to.equal(hash);
  });

  const noHash = {
    "has no code": "0x",
    "gives zero": RETURNS_SLOT_OF_ARGUMENT,
    "reverts with data": REVERTS_WITH_A_WORD,
    "gives too much": RETURNS_TWO_WORDS,
  };
  for (const [fault, code] of Object.entries(noHash)) {
    it(`takes no seed from a history contract that ${fault}`, async () => {
      const { entropy, ticket } = await loadFixture(committed);
      await mineUntilExpired(ticket);
      await setCode(HISTORY, code);
      expect(await entropy.status(ticket)).to.equal(EXPIRED);
      await expect(entropy.keep(ticket)).to.be.revertedWithCustomError(entropy, "SeedExpired").withArgs(ticket);
    });
  }

  it("refuses a delay of zero", async () => {
    const { entropy } = await loadFixture(committed);
    await expect(ethers.deployContract("BlockHashEntropy", [0, 12])).to.be.revertedWithCustomError(
      entropy,
      "DelayIsZero",
    );
  });

  it("refuses to deploy on Arbitrum", async () => {
    const { entropy } = await loadFixture(committed);
    await setCode(ethers.toBeHex(100, 20), "0xfe");
    await expect(deployEntropy()).to.be.revertedWithCustomError(entropy, "BlockHashIsNotRandomOnArbitrum");
  });
});

import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { demmortalLens, idsOfBits } from "../../../src/modes/demmortal/sdk/lens";
import { CRAFT_NAMES, LATEST_BLOCK } from "../../support/contracts";
import { deployDemmortal, mintCards } from "../../support/demmortal";
import { deployStaged, MIXED_DECK } from "../../support/demmortal-staged";
import { sendBrokenName } from "../../support/raw-names";

const ALL_IDS = Array.from({ length: MIXED_DECK }, (_, i) => i + 1);

async function openDrop() {
  const game = await deployStaged(MIXED_DECK);
  await game.drops.openDrop("Bronze anvil");
  const [smith] = game.idsOf("smith");
  const dueCards = async () => {
    const minted = Number((await game.cards.collectionState()).minted);
    return idsOfBits(await demmortalLens(LATEST_BLOCK).dueCards(game.drops, 1, 0, MaxUint256), 0, minted);
  };
  return { ...game, smith, holder: await game.holderOf(smith), dueCards };
}

describe("CraftDrops", () => {
  it("needs real cards and a real renderer", async () => {
    const { drops, cards, renderer, owner } = await loadFixture(openDrop);
    for (const args of [
      [owner, owner, renderer],
      [owner, cards, owner],
    ]) {
      await expect(ethers.deployContract("CraftDrops", [...args, ...CRAFT_NAMES])).to.be.revertedWithCustomError(
        drops,
        "NotAContract",
      );
    }
  });

  it("lets only the owner open a drop, with a name of 1 to 64 bytes", async () => {
    const { drops, holder } = await loadFixture(openDrop);
    await expect(drops.connect(holder).openDrop("Mine")).to.be.revertedWithCustomError(
      drops,
      "OwnableUnauthorizedAccount",
    );
    for (const name of ["", "é".repeat(33)]) {
      await expect(drops.openDrop(name)).to.be.revertedWithCustomError(drops, "NameLengthOutOfRange");
    }
    await expect(sendBrokenName(drops, "openDrop")).to.be.revertedWithCustomError(drops, "NameIsNotUtf8");
    await expect(drops.openDrop("x".repeat(64)))
      .to.emit(drops, "DropOpened")
      .withArgs(2, "x".repeat(64));
    expect(await drops.dropCount()).to.equal(2);
    expect((await drops.getDrops(0, 1)).map((drop) => [...drop])).to.eql([[1n, 0n, "Bronze anvil"]]);
    expect(await drops.getDrops(2, MaxUint256)).to.be.empty;
  });

  it("gives a Smith one piece of each drop, however often it changes hands", async () => {
    const { drops, cards, smith, holder, owner } = await loadFixture(openDrop);
    await expect(drops.connect(holder).claim(1, [smith]))
      .to.emit(drops, "PieceDelivered")
      .withArgs(1, smith, holder);
    await cards.connect(holder).transferFrom(holder, owner, smith);
    await expect(drops.claim(1, [smith]))
      .to.be.revertedWithCustomError(drops, "PieceAlreadyDelivered")
      .withArgs(1, smith);
    expect(await drops.airdrop.staticCall(1, [smith])).to.equal(0);

    await drops.openDrop("Silver tongs");
    await drops.claim(2, [smith]);
    expect([await drops.ownerOf(10_000 + smith), await drops.ownerOf(20_000 + smith)]).to.eql([
      holder.address,
      owner.address,
    ]);
    expect([...(await drops.getPieceHolders(1, [smith, 0, 10_000 + smith]))]).to.eql([
      holder.address,
      ZeroAddress,
      ZeroAddress,
    ]);
    expect(await drops.isDelivered(MaxUint256, smith)).to.be.false;
    expect(await drops.tokenURI(20_000 + smith)).to.equal(`piece 2 Silver tongs ${smith}`);
  });

  it("says why a claim is refused", async () => {
    const { drops, smith, idsOf, holderOf } = await loadFixture(openDrop);
    for (const id of [smith, 0, MIXED_DECK + 1, MaxUint256]) {
      await expect(drops.claim(1, [id])).to.be.revertedWithCustomError(drops, "NotCardHolder");
    }
    const [enchant] = idsOf("enchant");
    await expect(drops.connect(await holderOf(enchant)).claim(1, [enchant]))
      .to.be.revertedWithCustomError(drops, "NotASmith")
      .withArgs(enchant);
    const lens = await ethers.deployContract("DemmortalLens");
    for (const call of [() => drops.claim(0, []), () => drops.airdrop(2, []), () => lens.dueCards(drops, 2, 0, 1)]) {
      await expect(call()).to.be.revertedWithCustomError(drops, "UnknownDrop");
    }
  });

  it("leaves a piece claimable while its Smith lies in a contract that takes no NFTs", async () => {
    const { drops, cards, smith, holder, dueCards } = await loadFixture(openDrop);
    const escrow = await ethers.deployContract("AwkwardAccount");
    await cards.connect(holder).transferFrom(holder, escrow, smith);
    await drops.airdrop(1, ALL_IDS);
    expect(await dueCards()).to.eql([smith]);
    await escrow.run(cards, cards.interface.encodeFunctionData("transferFrom", [escrow.target, holder.address, smith]));
    await drops.connect(holder).claim(1, [smith]);
    expect(await drops.ownerOf(10_000 + smith)).to.equal(holder);
  });

  it("counts the pieces of all drops, and sends none to its own collection", async () => {
    const { drops, smith, holder, idsOf } = await loadFixture(openDrop);
    expect(await drops.totalSupply()).to.equal(0);
    await drops.airdrop(1, ALL_IDS);
    await drops.openDrop("Silver tongs");
    await drops.connect(holder).claim(2, [smith]);
    expect(await drops.totalSupply()).to.equal(idsOf("smith").length + 1);
    await expect(drops.connect(holder).transferFrom(holder, drops, 10_000 + smith)).to.be.revertedWithCustomError(
      drops,
      "ERC721InvalidReceiver",
    );
  });

  it("changes a card's ERC-5646 fingerprint with its piece, POTL and guild, and not with its holder", async () => {
    const game = await openDrop();
    const { cards, drops, smith, holder, owner } = game;
    const prints = [await cards.getStateFingerprint(smith)];
    for (const change of [() => drops.airdrop(1, [smith]), () => game.earn(smith, 3), () => game.upgrade(smith)]) {
      await change();
      prints.push(await cards.getStateFingerprint(smith));
    }
    expect(new Set(prints).size).to.equal(4);
    await cards.connect(holder).transferFrom(holder, owner, smith);
    expect(await cards.getStateFingerprint(smith)).to.equal(prints[3]);
    expect(await cards.supportsInterface(cards.interface.getFunction("getStateFingerprint").selector)).to.be.true;
    await expect(cards.getStateFingerprint(MIXED_DECK + 1)).to.be.revertedWithCustomError(
      cards,
      "ERC721NonexistentToken",
    );
  });

  it("lets only the owner airdrop, also to a contract that takes NFTs, and skips what is not due", async () => {
    const { drops, cards, smith, holder, holders, idsOf, dueCards } = await loadFixture(openDrop);
    await cards.connect(holder).transferFrom(holder, await ethers.deployContract("Vault"), smith);
    expect(await dueCards()).to.eql(idsOf("smith"));
    await expect(drops.connect(holders[3]).airdrop(1, ALL_IDS)).to.be.revertedWithCustomError(
      drops,
      "OwnableUnauthorizedAccount",
    );
    await drops.airdrop(1, [0, ...ALL_IDS, smith, 9999]);
    for (const id of idsOf("smith")) expect(await drops.ownerOf(10_000 + id)).to.equal(await cards.ownerOf(id));
    expect((await drops.getDrops(0, 1))[0].delivered).to.equal(idsOf("smith").length);
    expect(await dueCards()).to.be.empty;
  });

  it("goes by the guild at the time of delivery", async () => {
    const game = await openDrop();
    const [[risen], [outgrown, burned]] = [game.idsOf("plain"), game.idsOf("smith")];
    for (const id of [risen, outgrown]) {
      await game.earn(id, 3);
      await game.upgrade(id);
    }
    await game.burn(burned);
    await game.drops.airdrop(1, ALL_IDS);
    const delivered = await Promise.all([risen, outgrown, burned].map((id) => game.drops.isDelivered(1, id)));
    expect(delivered).to.eql([true, false, false]);
  });

  it("delivers nothing before the reveal", async () => {
    const game = await deployDemmortal();
    await mintCards(game, MIXED_DECK);
    await game.drops.openDrop("Early");
    expect(await game.drops.airdrop.staticCall(1, ALL_IDS)).to.equal(0);
  });

  it("gives marketplaces its metadata and the cards' royalty", async () => {
    const { drops, lottery } = await loadFixture(openDrop);
    expect(await drops.contractURI()).to.equal("pieces");
    expect([...(await drops.royaltyInfo(10_001, 10_000))]).to.eql([lottery.target, 500n]);
    await expect(drops.tokenURI(10_001)).to.be.revertedWithCustomError(drops, "ERC721NonexistentToken");
    const interfaces = ["0x80ac58cd", "0x2a55205a", "0xffffffff"];
    expect(await Promise.all(interfaces.map((known) => drops.supportsInterface(known)))).to.eql([true, true, false]);
  });
});

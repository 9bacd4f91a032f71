import { loadFixture, setStorageAt } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { FIRST_SET } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/modes/pepemon/sdk/designs";
import { deployPepemonRenderer, makeMinter, PEPEMON_NAMES } from "../../support/contracts";
import { seeded } from "../../support/seeded";

const DESIGNS = FIRST_SET.designs.slice(0, 20);

async function deployWithoutShop() {
  const [owner, shop, artist, ...holders] = await ethers.getSigners();
  const catalogue = await ethers.deployContract("Catalogue", [owner]);
  await catalogue.addDesigns(DESIGNS.map(designToStruct));
  const renderer = await deployPepemonRenderer();
  const cards = await ethers.deployContract("PepemonCards", [
    owner,
    catalogue,
    renderer,
    artist,
    250,
    ...PEPEMON_NAMES,
  ]);
  return { cards, renderer, owner, shop, artist, holders };
}

/** The first holder has cards 1 to 3. */
async function deploy() {
  const deployed = await deployWithoutShop();
  const { cards, shop, holders } = deployed;
  await makeMinter(cards, shop);
  await cards.connect(shop).mint(holders[0], [5, 6, 7]);
  return deployed;
}

describe("PepemonCards", () => {
  it("lets the owner name the shop once, and nobody else mint", async () => {
    const { cards, owner, shop } = await loadFixture(deployWithoutShop);
    await expect(cards.connect(shop).setShop(shop)).to.be.revertedWithCustomError(cards, "OwnableUnauthorizedAccount");
    await expect(cards.setShop(ZeroAddress)).to.be.revertedWithCustomError(cards, "ShopIsZero");
    await expect(makeMinter(cards, shop)).to.emit(cards, "ShopSet").withArgs(shop);
    await expect(cards.setShop(owner)).to.be.revertedWithCustomError(cards, "ShopAlreadySet").withArgs(shop);
    await expect(cards.mint(owner, [1]))
      .to.be.revertedWithCustomError(cards, "CallerIsNotShop")
      .withArgs(owner);
  });

  it("mints consecutive ids, with an event for each, and never calls the receiver", async () => {
    const { cards, renderer, shop } = await loadFixture(deploy);
    expect(await cards.connect(shop).mint.staticCall(renderer, [1, 20])).to.equal(4);
    const minting = await cards.connect(shop).mint(renderer, [1, 20]);
    for (const id of [4, 5]) await expect(minting).to.emit(cards, "Transfer").withArgs(ZeroAddress, renderer, id);
    expect(await cards.totalSupply()).to.equal(5);
  });

  it("burns a holder's cards for the shop alone, and keeps their designs readable", async () => {
    const { cards, shop, holders } = await loadFixture(deploy);
    const [holder, stranger] = holders;
    const { burn } = cards.connect(shop);
    await expect(cards.connect(holder).burn(holder, [1])).to.be.revertedWithCustomError(cards, "CallerIsNotShop");
    await expect(burn(stranger, [1])).to.be.revertedWithCustomError(cards, "ERC721IncorrectOwner");
    await expect(burn(holder, [1, 1])).to.be.revertedWithCustomError(cards, "ERC721NonexistentToken");
    expect(await burn.staticCall(holder, [3, 1])).to.deep.equal([7, 5]);
    await expect(burn(holder, [3, 1]))
      .to.emit(cards, "Transfer")
      .withArgs(holder, ZeroAddress, 3);

    const counts = [cards.totalSupply(), cards.totalMinted(), cards.balanceOf(holder), cards.departures(holder)];
    expect(await Promise.all(counts)).to.deep.equal([1, 3, 1, 2]);
    expect(await cards.designsOf([1, 2, 3])).to.deep.equal([5, 6, 7]);
    expect((await cards.heldCards(holder, 1)).cards).to.deep.equal([[2, 6]]);
    for (const read of [cards.ownerOf, cards.tokenURI])
      await expect(read(1)).to.be.revertedWithCustomError(cards, "ERC721NonexistentToken");
  });

  it("lets nobody hold a burned card, not even an account that never had one", async () => {
    const { cards, shop, holders } = await loadFixture(deploy);
    await cards.connect(shop).burn(holders[0], [1]);
    for (const account of holders.slice(0, 2)) {
      expect((await cards.inspect(account, [1])).missingCardId).to.equal(1);
      expect(await cards.cardsOf(account, 1, 1)).to.be.empty;
      await expect(cards.connect(account).transferFrom(account, shop, 1)).to.be.revertedWithCustomError(
        cards,
        "ERC721NonexistentToken",
      );
    }
  });

  it("refuses an empty batch, an unknown design and the zero address", async () => {
    const { cards, shop } = await loadFixture(deploy);
    const { mint } = cards.connect(shop);
    await expect(mint(shop, [])).to.be.revertedWithCustomError(cards, "NothingToMint");
    await expect(mint(ZeroAddress, [1])).to.be.revertedWithCustomError(cards, "ERC721InvalidReceiver");
    for (const id of [0, 21])
      await expect(mint(shop, [1, id]))
        .to.be.revertedWithCustomError(cards, "UnknownDesign")
        .withArgs(id);
  });

  it("keeps every card's holder and design through random mints and transfers", async () => {
    const { cards, shop, holders } = await loadFixture(deploy);
    const random = seeded("cards");
    const people = holders.slice(0, 3);
    const model = [5, 6, 7].map((designId, i) => ({ id: i + 1, designId, holder: people[0] }));
    const departed: string[] = [];
    for (let step = 0; step < 60; step++) {
      const to = random.oneOf(people);
      if (step % 10 === 0) {
        const designIds = Array.from({ length: random.int(1, 14) }, () => random.int(1, 20));
        await cards.connect(shop).mint(to, designIds);
        for (const designId of designIds) model.push({ id: model.length + 1, designId, holder: to });
      }
      const card = random.oneOf(model);
      await cards.connect(card.holder).transferFrom(card.holder, to, card.id);
      departed.push(card.holder.address);
      card.holder = to;
    }

    for (const { id, holder } of model) expect(await cards.ownerOf(id)).to.equal(holder);
    expect(await cards.designsOf(model.map(({ id }) => id))).to.deep.equal(model.map(({ designId }) => designId));
    for (const person of people) {
      const held = model.filter(({ holder }) => holder === person).map(({ id, designId }) => [id, designId]);
      expect(await cards.cardsOf(person, 0, MaxUint256)).to.deep.equal(held);
      expect(await cards.cardsOf(person, 10, 20)).to.deep.equal(held.filter(([id]) => id >= 10 && id < 30));
      expect(await cards.balanceOf(person)).to.equal(held.length);
      expect(await cards.departures(person)).to.equal(departed.filter((from) => from === person.address).length);
    }
    expect(await cards.cardsOf(shop, 1, 100)).to.deep.equal([]);
    expect(await cards.cardsOf(people[0], MaxUint256, MaxUint256)).to.deep.equal([]);
  });

  it("finds the holder of a large mint's last card as cheaply as its first's", async () => {
    const { cards, shop, holders } = await loadFixture(deploy);
    const first = (await cards.totalSupply()) + 1n;
    await cards.connect(shop).mint(holders[1], Array<number>(200).fill(1));
    const gasOf = async (id: bigint) => (await (await cards.ownerOf.send(id)).wait())?.gasUsed;
    expect(await gasOf(first + 199n)).to.equal(await gasOf(first));
  });

  it("moves a card only for its holder, an operator, or once for an approved account", async () => {
    const { cards, holders } = await loadFixture(deploy);
    const [holder, buyer, agent] = holders;
    const { transferFrom } = cards.connect(agent);
    await expect(transferFrom(holder, buyer, 1)).to.be.revertedWithCustomError(cards, "ERC721InsufficientApproval");
    await cards.connect(holder).approve(agent, 1);
    await expect(transferFrom(buyer, agent, 1)).to.be.revertedWithCustomError(cards, "ERC721IncorrectOwner");
    await expect(transferFrom(holder, ZeroAddress, 1)).to.be.revertedWithCustomError(cards, "ERC721InvalidReceiver");
    await expect(transferFrom(holder, buyer, 1))
      .to.emit(cards, "Transfer")
      .withArgs(holder, buyer, 1);
    await expect(transferFrom(buyer, agent, 1)).to.be.revertedWithCustomError(cards, "ERC721InsufficientApproval");
    await cards.connect(buyer).setApprovalForAll(agent, true);
    await transferFrom(buyer, agent, 1);
    expect(await cards.ownerOf(1)).to.equal(agent);
  });

  it("names a card that does not exist, and a transfer cannot create one", async () => {
    const { cards, owner } = await loadFixture(deploy);
    for (const id of [0, 4, MaxUint256]) {
      const calls = [cards.ownerOf, cards.designOf, cards.tokenURI].map((call) => () => call(id));
      for (const call of [
        ...calls,
        () => cards.inspect(owner, [1, id]),
        () => cards.transferFrom(ZeroAddress, owner, id),
      ]) {
        await expect(call()).to.be.revertedWithCustomError(cards, "ERC721NonexistentToken").withArgs(id);
      }
    }
    await expect(cards.balanceOf(ZeroAddress)).to.be.revertedWithCustomError(cards, "ERC721InvalidOwner");
  });

  it("numbers no more accounts than a record can name", async () => {
    const { cards, shop, holders } = await loadFixture(deploy);
    const max = 2n ** 28n - 1n;
    // Slot 12 holds the count of accounts, the supply and the shop.
    await setStorageAt(await cards.getAddress(), 12, (max - 1n) | (3n << 32n) | (BigInt(shop.address) << 64n));
    const { transferFrom } = cards.connect(holders[0]);
    await transferFrom(holders[0], holders[1], 2);
    expect(await Promise.all([1, 2, 3].map((id) => cards.ownerOf(id)))).to.deep.equal(
      [0, 1, 0].map((i) => holders[i].address),
    );
    await expect(transferFrom(holders[0], holders[2], 1))
      .to.be.revertedWithCustomError(cards, "TooManyAccounts")
      .withArgs(max);
  });

  it("shows cards, designs and the collection through its renderer", async () => {
    const { cards, renderer } = await loadFixture(deploy);
    expect(await cards.tokenURI(2)).to.equal(await renderer.cardURI(2, 6, designToStruct(DESIGNS[5])));
    expect(await cards.designURI(20)).to.equal(await renderer.cardURI(0, 20, designToStruct(DESIGNS[19])));
    expect(await cards.contractURI()).to.equal(await renderer.cardsContractURI());
    await expect(cards.deploymentTransaction()).to.emit(cards, "ContractURIUpdated");
  });

  it("states its royalty and its interfaces", async () => {
    const { cards, artist } = await loadFixture(deploy);
    expect(await cards.royaltyInfo(1, 10_000)).to.deep.equal([artist.address, 250]);
    const ids = { erc165: "0x01ffc9a7", erc721: "0x80ac58cd", metadata: "0x5b5e139f", erc2981: "0x2a55205a" };
    for (const id of Object.values(ids)) expect(await cards.supportsInterface(id)).to.equal(true);
    expect(await cards.supportsInterface("0xffffffff")).to.equal(false);
  });
});

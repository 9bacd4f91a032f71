import { loadFixture, setStorageAt } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256 } from "ethers";
import { ethers } from "hardhat";
import { cardRun, mintRun, registerDeck } from "../../support/pepemon";
import { act, deployTable, seatPuppet } from "./table";

const gasUsed = async (sending: Promise<{ wait(): Promise<{ gasUsed: bigint } | null> }>) =>
  (await (await sending).wait())?.gasUsed;

describe("Decks", () => {
  it("registers a deck, and leaves the cards with their holder", async () => {
    const { decks, cards, ann, designs } = await loadFixture(deployTable);
    await expect(ann.decks.createDeck("Žabák 🐸", ann.pepemonId, ann.actionIds))
      .to.emit(decks, "DeckCreated")
      .withArgs(5, ann.address, 5, "Žabák 🐸");
    expect(await decks.deck(5)).to.deep.equal([5, ann.address, "Žabák 🐸", 5, 0]);
    const [pepemonDesign, ...actionDesigns] = designs.plain;
    expect(await decks.version(5)).to.deep.equal([
      5,
      5,
      ann.address,
      ann.pepemonId,
      pepemonDesign,
      ann.actionIds,
      actionDesigns,
    ]);
    expect(await cards.balanceOf(ann.address)).to.equal(51);
  });

  it("takes 40 to 60 action cards", async () => {
    const table = await loadFixture(deployTable);
    const { ann, designs } = table;
    const { pepemonId } = await mintRun(table, ann.address, [
      designs.plain[0],
      ...Array<number>(61).fill(designs.plain[1]),
    ]);
    const create = (size: number) => ann.decks.createDeck("Deck", pepemonId, cardRun(pepemonId, size).actionIds);
    for (const size of [40, 60]) await expect(create(size)).to.emit(ann.decks, "DeckCreated");
    for (const size of [0, 39, 61]) {
      await expect(create(size)).to.be.revertedWithCustomError(ann.decks, "DeckSizeOutOfRange").withArgs(size, 40, 60);
    }
  });

  it("names the card that cannot be in a deck, on creating and on editing", async () => {
    const table = await loadFixture(deployTable);
    const { ann, bob, champion, decks } = table;
    const { pepemonId, actionIds: ids } = ann;
    const spare = (await mintRun(table, ann.address, table.designs.champion)).pepemonId;
    const refusals: [number, number[], string, ...unknown[]][] = [
      [ids[0], ids.slice(1), "CardIsNotPepemon", ids[0]],
      [ids[0], ids, "CardIsNotPepemon", ids[0]],
      [pepemonId, [pepemonId, ...ids], "CardIsNotAction", pepemonId],
      [pepemonId, [...ids, spare], "CardIsNotAction", spare],
      [pepemonId, [ids[0], ...ids], "CardListedTwice", ids[0]],
      [pepemonId, [...ids, ids[49]], "CardListedTwice", ids[49]],
      [pepemonId, [...ids, ids[7]], "CardsNotAscending", ids[7]],
      [champion.pepemonId, ids, "CardNotHeld", champion.pepemonId, ann.address],
      [pepemonId, [...ids, ...bob.actionIds.slice(0, 2)], "CardNotHeld", bob.actionIds[0], ann.address],
    ];
    for (const [pepemon, actions, error, ...values] of refusals) {
      await expect(ann.decks.createDeck("Deck", pepemon, actions))
        .to.be.revertedWithCustomError(decks, error)
        .withArgs(...values);
      await expect(ann.decks.editDeck(ann.deckId, pepemon, actions))
        .to.be.revertedWithCustomError(decks, error)
        .withArgs(...values);
    }
    await expect(ann.decks.createDeck("Deck", 2 ** 32 + pepemonId, ids)).to.be.revertedWithCustomError(
      table.cards,
      "ERC721NonexistentToken",
    );
  });

  it("lets no stranger edit, rename, delete or enter a deck", async () => {
    const { ann, bob, decks } = await loadFixture(deployTable);
    for (const call of [
      () => bob.decks.editDeck(ann.deckId, bob.pepemonId, bob.actionIds),
      () => bob.decks.renameDeck(ann.deckId, "Mine"),
      () => bob.decks.deleteDeck(ann.deckId),
      () => decks.pin(bob.address, ann.deckId),
    ]) {
      await expect(call()).to.be.revertedWithCustomError(decks, "NotDeckOwner").withArgs(ann.deckId, bob.address);
    }
  });

  it("renames without making a version, and checks each name", async () => {
    const { ann, decks } = await loadFixture(deployTable);
    const name = "n".repeat(64);
    await expect(ann.decks.renameDeck(ann.deckId, name)).to.emit(decks, "DeckRenamed").withArgs(ann.deckId, name);
    expect(await decks.deck(ann.deckId)).to.deep.equal([ann.deckId, ann.address, name, ann.versionId, 0]);
    await expect(ann.decks.renameDeck(ann.deckId, `${name}!`)).to.be.revertedWithCustomError(
      decks,
      "NameLengthOutOfRange",
    );
    await expect(ann.decks.createDeck("", ann.pepemonId, ann.actionIds)).to.be.revertedWithCustomError(
      decks,
      "NameLengthOutOfRange",
    );
  });

  it("keeps a version as it was through an edit, a sale and a deletion", async () => {
    const { ann, decks } = await loadFixture(deployTable);
    const before = await decks.version(ann.versionId);
    await expect(ann.decks.editDeck(ann.deckId, ann.pepemonId, ann.actionIds.slice(5)))
      .to.emit(decks, "DeckEdited")
      .withArgs(ann.deckId, 5);
    expect((await decks.deck(ann.deckId)).versionId).to.equal(5);
    await ann.sell(ann.pepemonId);
    await expect(ann.decks.deleteDeck(ann.deckId)).to.emit(decks, "DeckDeleted").withArgs(ann.deckId);

    expect(await decks.version(ann.versionId)).to.deep.equal(before);
    expect((await decks.version(5)).actionIds).to.deep.equal(ann.actionIds.slice(5));
    await expect(decks.deck(ann.deckId)).to.be.revertedWithCustomError(decks, "UnknownDeck").withArgs(ann.deckId);
    for (const id of [0, 6])
      await expect(decks.version(id)).to.be.revertedWithCustomError(decks, "UnknownDeckVersion").withArgs(id);
  });

  it("gives back card ids however far apart they are", async () => {
    const table = await loadFixture(deployTable);
    const { ann, cards, decks, owner } = table;
    const lowest = ann.actionIds[0];
    for (const far of [lowest + 255, lowest + 256, lowest + 65_536, lowest + 2 ** 24, 2 ** 32 - 1]) {
      // Slot 12 holds the count of accounts, the supply and the shop.
      await setStorageAt(await cards.getAddress(), 12, 4n | (BigInt(far - 1) << 32n) | (BigInt(owner.address) << 64n));
      await cards.mint(ann.address, [table.designs.plain[1]]);
      const { versionId, actionIds } = await registerDeck(decks, ann.signer, {
        ...ann,
        actionIds: [...ann.actionIds, far],
      });
      expect((await decks.version(versionId)).actionIds).to.deep.equal(actionIds);
    }
  });

  it("finds versions whose ids take more than one byte to derive an address from", async () => {
    const { ann, decks } = await loadFixture(deployTable);
    for (const id of [127, 128, 256, 65_536]) {
      // Slot 0 holds the next deck id and the next version id, which is always the contract's nonce.
      await setStorageAt(await decks.getAddress(), 0, (BigInt(id) << 32n) | 5n);
      await ethers.provider.send("hardhat_setNonce", [decks.target, ethers.toQuantity(id)]);
      await ann.decks.editDeck(ann.deckId, ann.pepemonId, ann.actionIds);
      expect((await decks.version(id)).owner).to.equal(ann.address);
    }
  });

  it("lists a player's decks through deletions from the start, the middle and the end", async () => {
    const { ann, decks } = await loadFixture(deployTable);
    const listed = async (offset: bigint | number = 0, count: bigint | number = MaxUint256) =>
      (await decks.decksOf(ann.address, offset, count)).map(({ id }) => Number(id));
    for (let i = 0; i < 8; i++) await registerDeck(decks, ann.signer, ann);
    expect(await listed(6, 2)).to.deep.equal([10, 11]);
    for (const [deleted, left] of [
      [2, [12, 5, 6, 7, 8, 9, 10, 11]],
      [11, [12, 5, 6, 7, 8, 9, 10]],
      [12, [10, 5, 6, 7, 8, 9]],
      [6, [10, 5, 9, 7, 8]],
    ] as const) {
      await ann.decks.deleteDeck(deleted);
      expect(await listed()).to.deep.equal(left);
    }
    expect(await decks.deckCountOf(ann.address)).to.equal(5);
    expect(await listed(MaxUint256)).to.deep.equal([]);
  });

  it("refuses a deck that has lost a card until the card is back", async () => {
    const { ann, decks } = await loadFixture(deployTable);
    for (const cardId of [ann.pepemonId, ann.actionIds[0], ann.actionIds[49]]) {
      await ann.sell(cardId);
      expect((await decks.deck(ann.deckId)).missingCardId).to.equal(cardId);
      await expect(decks.pin(ann.address, ann.deckId))
        .to.be.revertedWithCustomError(decks, "CardNotHeld")
        .withArgs(cardId, ann.address);
      await ann.buyBack(cardId);
      await decks.pin(ann.address, ann.deckId);
    }
    expect(await decks.pin.staticCall(ann.address, ann.deckId)).to.deep.equal([ann.versionId, 3]);
  });

  it("checks the cards only once after some card has left", async () => {
    const { ann, decks } = await loadFixture(deployTable);
    const pin = () => gasUsed(decks.pin(ann.address, ann.deckId));
    const unchanged = await pin();
    await ann.sell(ann.actionIds[0]);
    await ann.decks.editDeck(ann.deckId, ann.pepemonId, ann.actionIds.slice(1));
    expect(await pin()).to.equal(unchanged);
    await ann.buyBack(ann.actionIds[0]);
    await ann.sell(ann.actionIds[0]);
    expect(await pin()).to.be.above(2n * (unchanged ?? 0n));
    expect(await pin()).to.equal(unchanged);
  });

  it("does not count a card that is borrowed for one transaction", async () => {
    const table = await loadFixture(deployTable);
    const { cards, decks, owner } = table;
    const { puppet, deckId, pepemonId, actionIds } = await seatPuppet(table);
    const [lent, other] = actionIds;
    const move = cards.transferFrom.populateTransaction;
    await act(puppet, move(puppet, owner, lent));
    await cards.setApprovalForAll(puppet, true);

    const pin = decks.pin.populateTransaction(puppet, deckId);
    for (const use of [pin, decks.createDeck.populateTransaction("Loan", pepemonId, actionIds)]) {
      await expect(act(puppet, move(owner, puppet, lent), use, move(puppet, owner, lent)))
        .to.be.revertedWithCustomError(decks, "CardNotHeld")
        .withArgs(lent, puppet);
    }
    await act(puppet, move(owner, puppet, lent));
    const without = decks.createDeck.populateTransaction(
      "Own",
      pepemonId,
      actionIds.filter((id) => id !== other),
    );
    await expect(act(puppet, pin, move(puppet, owner, other), without)).to.emit(decks, "DeckCreated");
  });
});

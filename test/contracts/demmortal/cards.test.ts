import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { AbiCoder, MaxUint256, ZeroAddress, ZeroHash } from "ethers";
import { ethers } from "hardhat";
import { GUILDS, placesOfCard } from "../../../src/entries/engine";
import { demmortalLens } from "../../../src/modes/demmortal/sdk/lens";
import { LATEST_BLOCK } from "../../support/contracts";
import { commitDraw } from "../../support/demmortal";
import { deckSlots, readDeckSlots, writeDeck } from "../../support/demmortal-deck";
import { deployStaged, MIXED_DECK, type StagedGame } from "../../support/demmortal-staged";

const mixedGame = () => deployStaged(MIXED_DECK);
const storedCards = ({ mirror }: StagedGame) =>
  mirror.cards.map(({ card, potl, burned }) => ({ guild: card.guild, potl, burned }));

async function expectSamePlaces({ cards, mirror }: StagedGame, ids: number[]): Promise<void> {
  for (const id of ids) {
    const [place, illusionPlace = 0] = placesOfCard(mirror.deck(), id);
    expect((await cards.placesOf(id)).map(Number), `card ${id}`).to.eql([place, illusionPlace]);
  }
}

describe("The living Demmortal deck", () => {
  it("upgrades a Plain card to Beast Rider for 3 POTL a step, and no further", async () => {
    const game = await deployStaged(MIXED_DECK);
    const { cards, mirror } = game;
    const [id] = game.idsOf("plain");
    const held = await game.asHolder(id);
    await game.earn(id, 2);
    await expect(held.upgrade(id, 1)).to.be.revertedWithCustomError(cards, "NotEnoughPotl").withArgs(id, 2, 3);
    for (const guild of [1, 2, 3, 4]) {
      await game.earn(id, 3);
      await expect(held.upgrade(id, guild))
        .to.emit(cards, "CardUpgraded")
        .withArgs(id, guild)
        .and.to.emit(cards, "MetadataUpdate")
        .withArgs(id);
      mirror.upgrade(id);
      await mirror.expectSameCards();
    }
    await game.earn(id, 3);
    for (const top of [id, game.idsOf("god")[0]]) {
      await expect((await game.asHolder(top)).upgrade(top, 4)).to.be.revertedWithCustomError(
        cards,
        "GuildCannotUpgrade",
      );
    }
    await expectSamePlaces(
      game,
      mirror.live().map(({ card }) => card.id),
    );
    expect((await cards.getChanges(2, 9)).map((change) => change.map(Number))).to.eql([
      [id, 4],
      [id, 5],
    ]);
  });

  it("upgrades straight to any rarer mortal guild for 3 POTL, and to no other", async () => {
    const game = await deployStaged(MIXED_DECK);
    const [[plain], [enchant]] = [game.idsOf("plain"), game.idsOf("enchant")];
    for (const id of [plain, enchant]) await game.earn(id, 3);
    for (const guild of ["plain", "smith", "enchant", "god"] as const) {
      await expect(
        (await game.asHolder(enchant)).upgrade(enchant, GUILDS.indexOf(guild)),
      ).to.be.revertedWithCustomError(game.cards, "GuildIsNotRarer");
    }
    await game.upgrade(plain, "bandit");
    await game.upgrade(enchant, "beastRider");
    await game.play();
    await game.mirror.expectSameCards();
  });

  it("keeps its last card, so that someone can always win the treasury", async () => {
    const game = await deployStaged(2);
    await game.burn(1);
    await expect(game.burn(2)).to.be.revertedWithCustomError(game.cards, "LastCardCannotBurn").withArgs(2);
  });

  it("takes a burned card and its illusion out, and shifts the later places", async () => {
    const game = await deployStaged(MIXED_DECK);
    const { cards, mirror } = game;
    const [rider] = game.idsOf("beastRider");
    await game.earn(rider, 1);
    await expect((await game.asHolder(rider)).burn(rider))
      .to.emit(cards, "CardBurned")
      .withArgs(rider, 1);
    mirror.burn(rider);
    const [god] = game.idsOf("god");
    await game.burn(god);

    await mirror.expectSameCards();
    await expectSamePlaces(
      game,
      mirror.live().map(({ card }) => card.id),
    );
    const { supply, deckSize, changeCount } = await cards.collectionState();
    expect([supply, deckSize, changeCount].map(Number)).to.eql([MIXED_DECK - 2, mirror.deck().length, 2]);
    expect((await cards.getChanges(0, 9)).map((change) => change.map(Number))).to.eql([
      [rider, 1],
      [god, 1],
    ]);
    for (const call of [
      cards.burn,
      (id: number) => cards.upgrade(id, 4),
      cards.cardInfo,
      cards.placesOf,
      cards.tokenURI,
    ]) {
      await expect(call(rider)).to.be.revertedWithCustomError(cards, "ERC721NonexistentToken");
    }
  });

  it("keeps its order and its documented layout when pages empty and sections are crossed", async () => {
    const game = await deployStaged(900);
    const wholePage = Array.from({ length: 16 }, (_, i) => 33 + i);
    for (const id of new Set([1, ...wholePage, 768, 769, 900, ...game.idsOf("beastRider").slice(-2)]))
      await game.burn(id);
    await game.play();
    await game.mirror.expectSameCards();
    await expectSamePlaces(game, [...game.idsOf("beastRider"), game.mirror.live().at(-1)?.card.id ?? 0]);
    const slots = deckSlots(storedCards(game));
    expect(await readDeckSlots(game.cards, slots.length)).to.eql(slots);
  });

  it("lets only the holder burn or upgrade, not a stranger, an approved account or the owner", async () => {
    const { cards, holders, owner } = await loadFixture(mixedGame);
    await cards.connect(holders[0]).setApprovalForAll(holders[1], true);
    for (const caller of [owner, holders[1], holders[2]]) {
      for (const call of [cards.connect(caller).burn, (id: number) => cards.connect(caller).upgrade(id, 4)]) {
        await expect(call(1)).to.be.revertedWithCustomError(cards, "NotCardHolder").withArgs(1, caller);
      }
    }
  });

  it("refuses burns and upgrades from a draw's commitment to its end, whether settled or void", async () => {
    const game = await deployStaged(MIXED_DECK);
    const { cards, lottery, source } = game;
    const [id, other] = game.idsOf("plain");
    await game.earn(id, 3);
    const held = await game.asHolder(id);
    const expectLocked = async (drawId: number) => {
      for (const call of [held.burn, (card: number) => held.upgrade(card, 4)]) {
        await expect(call(id)).to.be.revertedWithCustomError(cards, "DeckLockedByDraw").withArgs(drawId);
      }
    };
    const settled = await commitDraw(game);
    await expectLocked(settled);
    await game.stage(settled);
    await expectLocked(settled);
    await game.settle(settled);
    await game.burn(other);

    const voided = await commitDraw(game);
    await source.expire();
    await expectLocked(voided);
    await lottery.voidDraw(voided);
    await game.upgrade(id);
    await game.mirror.expectSameCards();
  });

  it("refuses a burn in the very transaction that commits", async () => {
    const { cards, lottery, holders } = await loadFixture(mixedGame);
    const account = await ethers.deployContract("AwkwardAccount");
    await cards.connect(holders[0]).transferFrom(holders[0], account, 1);
    const calls = [lottery.interface.encodeFunctionData("commitDraw"), cards.interface.encodeFunctionData("burn", [1])];
    await expect(account.runAll([lottery, cards], calls)).to.be.revertedWithCustomError(cards, "DeckLockedByDraw");
  });

  it("is locked and played by the lottery alone", async () => {
    const { cards, owner } = await loadFixture(mixedGame);
    for (const call of [() => cards.lockDeck(1), () => cards.playDraw(ZeroHash, 0), () => cards.unlockDeck()]) {
      await expect(call()).to.be.revertedWithCustomError(cards, "NotTheLottery").withArgs(owner);
    }
  });

  it("stops a POTL count at 4,095, and still settles", async () => {
    const game = await deployStaged(MIXED_DECK);
    const full = storedCards(game).map((card) => ({ ...card, potl: 4095 }));
    await writeDeck(game.cards, full);
    await game.play(({ potl }) => potl.length > 5);
    const slots = deckSlots(full);
    expect(await readDeckSlots(game.cards, slots.length)).to.eql(slots);
  });

  it("pages its lists, and returns less past the end", async () => {
    const { cards, holders } = await loadFixture(mixedGame);
    const idsIn = (page: { id: bigint }[]) => page.map(({ id }) => Number(id));
    expect(idsIn(await cards.getCards(38, MaxUint256))).to.eql([39, 40]);
    expect(idsIn(await cards.getCardsOf(holders[1], 8, 5))).to.eql([11, 12, 13]);
    expect(await demmortalLens(LATEST_BLOCK).placesOf(cards, 39, MaxUint256)).to.have.length(1);
    for (const page of [cards.getCards, cards.getChanges]) {
      expect(await page(MaxUint256, MaxUint256)).to.be.empty;
      expect(await page(0, 0)).to.be.empty;
    }
    expect(await cards.getCardsOf(ZeroAddress, MaxUint256, MaxUint256)).to.be.empty;
  });

  it("gives marketplaces each card's current state, and tells them of new POTL", async () => {
    const game = await deployStaged(MIXED_DECK);
    const { cards, lottery } = game;
    const [id] = game.idsOf("enchant");
    const drawId = await commitDraw(game);
    await game.stage(drawId, ({ potl }) => potl.includes(id));
    await expect(lottery.settleDraw(drawId)).to.emit(cards, "BatchMetadataUpdate").withArgs(1, 7777);
    const info = await cards.cardInfo(id);
    expect([GUILDS[Number(info.guild)], info.potl]).to.eql(["enchant", 1n]);
    expect(await cards.tokenURI(id)).to.equal(
      `card ${id} ${AbiCoder.defaultAbiCoder().encode(["uint256[6]"], [info])}`,
    );
    expect(await cards.contractURI()).to.equal("cards");
    const interfaces = ["0x01ffc9a7", "0x80ac58cd", "0x5b5e139f", "0x2a55205a", "0x49064906", "0xffffffff"];
    expect(await Promise.all(interfaces.map((known) => cards.supportsInterface(known)))).to.eql([
      true,
      true,
      true,
      true,
      true,
      false,
    ]);
  });
});

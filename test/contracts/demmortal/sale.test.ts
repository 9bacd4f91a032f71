import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { DEMMORTAL_EDITION, readBaseDeck } from "../../support/contracts";
import {
  commitReveal,
  DAY,
  deployDemmortal,
  LOTTERY_SETTINGS,
  mintCards,
  revealCards,
  SALE_TERMS,
} from "../../support/demmortal";
import { mirrorOf } from "../../support/demmortal-mirror";
import { blockHash, DELAY_BLOCKS, mineUntilExpired } from "../../support/entropy";

const PHASE = { setup: 0, sale: 1, closed: 2, committed: 3, revealing: 4, revealed: 5 };
const { price } = SALE_TERMS;

const onSale = () => deployDemmortal();

async function withFortySold() {
  const game = await deployDemmortal();
  await mintCards(game, 40);
  return game;
}

describe("The Demmortal sale", () => {
  it("refuses terms that cannot work", async () => {
    const { cards, owner, entropy, renderer } = await loadFixture(onSale);
    const terms = { ...SALE_TERMS, deadline: (await time.latest()) + DAY };
    const cases = [
      [[owner, owner, renderer, terms], "NotAContract"],
      [[owner, entropy, owner, terms], "NotAContract"],
      [[owner, entropy, renderer, { ...terms, maxPerMint: 0 }], "MintLimitIsZero"],
      [[owner, entropy, renderer, { ...terms, deadline: await time.latest() }], "DeadlineHasPassed"],
      [[owner, entropy, renderer, { ...terms, treasuryBps: 10_001 }], "TreasuryShareTooHigh"],
      [[owner, entropy, renderer, { ...terms, royaltyBps: 1001 }], "RoyaltyTooHigh"],
    ] as const;
    for (const [args, error] of cases) {
      await expect(
        ethers.deployContract("DemmortalCards", [...args, ...DEMMORTAL_EDITION]),
      ).to.be.revertedWithCustomError(cards, error);
    }
  });

  it("sells nothing until its own lottery is named, which happens once", async () => {
    const { owner, entropy, renderer, holders, lottery: foreign } = await loadFixture(onSale);
    const terms = { ...SALE_TERMS, deadline: (await time.latest()) + DAY };
    const cards = await ethers.deployContract("DemmortalCards", [
      owner,
      entropy,
      renderer,
      terms,
      ...DEMMORTAL_EDITION,
    ]);
    const lottery = await ethers.deployContract("Lottery", [cards, ZeroAddress, LOTTERY_SETTINGS]);
    await expect(cards.mint(1, { value: price }))
      .to.be.revertedWithCustomError(cards, "SaleNotOpen")
      .withArgs(PHASE.setup);
    await expect(cards.setLottery(owner)).to.be.revertedWithCustomError(cards, "NotAContract");
    await expect(cards.setLottery(foreign)).to.be.revertedWithCustomError(cards, "LotteryOfOtherCards");
    await expect(cards.connect(holders[0]).setLottery(lottery)).to.be.revertedWithCustomError(
      cards,
      "OwnableUnauthorizedAccount",
    );
    await expect(cards.setLottery(lottery)).to.emit(cards, "LotterySet").withArgs(lottery);
    await expect(cards.setLottery(lottery)).to.be.revertedWithCustomError(cards, "LotteryAlreadySet");
    expect((await cards.collectionState()).phase).to.equal(PHASE.sale);
  });

  it("mints the next ids, and splits the price to the wei", async () => {
    const { cards, lottery, holders } = await deployDemmortal({ terms: { price: 1001n, treasuryBps: 3333 } });
    await cards.mint(1, { value: 1001 });
    const minting = cards.connect(holders[0]).mint(2, { value: 2002 });
    await expect(minting).to.changeEtherBalances([holders[0], lottery, cards], [-2002, 667, 1335]);
    await expect(minting).to.emit(cards, "CardsMinted").withArgs(holders[0], 2, 2);
    expect([await cards.ownerOf(2), await cards.ownerOf(3)]).to.eql([holders[0].address, holders[0].address]);
    expect(await cards.totalSupply()).to.equal(3);
  });

  it("refuses a wrong quantity or payment", async () => {
    const { cards } = await loadFixture(onSale);
    for (const quantity of [0, 501, MaxUint256]) {
      await expect(cards.mint(quantity))
        .to.be.revertedWithCustomError(cards, "QuantityOutOfRange")
        .withArgs(quantity, 500);
    }
    for (const value of [0n, 2n * price - 1n, 2n * price + 1n]) {
      await expect(cards.mint(2, { value }))
        .to.be.revertedWithCustomError(cards, "WrongPayment")
        .withArgs(value, 2n * price);
    }
  });

  it("closes in the very second of the deadline", async () => {
    const { cards } = await loadFixture(onSale);
    const { deadline } = (await cards.collectionState()).terms;
    await time.setNextBlockTimestamp(deadline - 2n);
    await expect(cards.commitReveal()).to.be.revertedWithCustomError(cards, "RevealNotDue").withArgs(PHASE.sale);
    await time.setNextBlockTimestamp(deadline - 1n);
    await cards.mint(1, { value: price });
    await time.setNextBlockTimestamp(deadline);
    await expect(cards.mint(1, { value: price }))
      .to.be.revertedWithCustomError(cards, "SaleNotOpen")
      .withArgs(PHASE.closed);
  });

  it("closes when the last card is sold", async () => {
    const game = await loadFixture(onSale);
    const { cards } = game;
    await mintCards(game, 7775);
    await expect(cards.mint(3, { value: 3n * price }))
      .to.be.revertedWithCustomError(cards, "NotEnoughCardsLeft")
      .withArgs(3, 2);
    await cards.mint(2, { value: 2n * price });
    await expect(cards.mint(1, { value: price })).to.be.revertedWithCustomError(cards, "SaleNotOpen");
    await expect(cards.commitReveal()).to.emit(cards, "RevealCommitted");
  });

  it("lets only the owner withdraw, and only the operator's share", async () => {
    const { cards, lottery, holders } = await loadFixture(withFortySold);
    await expect(cards.connect(holders[0]).withdrawProceeds(holders[0])).to.be.revertedWithCustomError(
      cards,
      "OwnableUnauthorizedAccount",
    );
    await expect(cards.withdrawProceeds(ZeroAddress)).to.be.revertedWithCustomError(cards, "ReceiverIsZero");
    await expect(cards.withdrawProceeds(holders[1])).to.changeEtherBalances([holders[1], lottery], [8n * price, 0]);
  });

  it("lets the owner leave only when no proceeds are left and none can come", async () => {
    const game = await loadFixture(withFortySold);
    const { cards, owner, holders } = game;
    const isRefused = () =>
      expect(cards.renounceOwnership()).to.be.revertedWithCustomError(cards, "ProceedsWouldBeLocked");
    await cards.withdrawProceeds(owner);
    await isRefused();
    await cards.mint(1, { value: price });
    await revealCards(game);
    await isRefused();
    await cards.withdrawProceeds(owner);
    const byStranger = cards.connect(holders[0]).renounceOwnership();
    await expect(byStranger).to.be.revertedWithCustomError(cards, "OwnableUnauthorizedAccount");
    await cards.renounceOwnership();
    expect(await cards.owner()).to.equal(ZeroAddress);
  });

  it("points royalties at the treasury, and lets the owner move them within the cap", async () => {
    const { cards, lottery, holders } = await loadFixture(onSale);
    expect([...(await cards.royaltyInfo(1, 10_000))]).to.eql([lottery.target, 500n]);
    await expect(cards.setRoyalty(holders[0], 1001)).to.be.revertedWithCustomError(cards, "RoyaltyTooHigh");
    await expect(cards.connect(holders[0]).setRoyalty(holders[0], 1)).to.be.revertedWithCustomError(
      cards,
      "OwnableUnauthorizedAccount",
    );
    await expect(cards.setRoyalty(holders[0], 1000)).to.emit(cards, "RoyaltySet").withArgs(holders[0], 1000);
    expect([...(await cards.royaltyInfo(1, 10_000))]).to.eql([holders[0].address, 1000n]);
  });

  it("hands ownership over in two steps", async () => {
    const { cards, drops, owner, holders } = await loadFixture(onSale);
    for (const owned of [cards, drops]) {
      await owned.transferOwnership(holders[0]);
      expect(await owned.owner()).to.equal(owner);
      await owned.connect(holders[0]).acceptOwnership();
      expect(await owned.owner()).to.equal(holders[0]);
    }
  });
});

describe("The Demmortal reveal", () => {
  it("commits to a later block, and cannot be run before that block exists", async () => {
    const { cards, entropy } = await loadFixture(withFortySold);
    await time.increase(DAY);
    await expect(cards.reveal(16)).to.be.revertedWithCustomError(cards, "RevealNotDue").withArgs(PHASE.closed);
    await cards.commitReveal();
    const { revealTicket, phase } = await cards.collectionState();
    expect([revealTicket, phase].map(Number)).to.eql([(await time.latestBlock()) + DELAY_BLOCKS, PHASE.committed]);
    await expect(cards.commitReveal()).to.be.revertedWithCustomError(cards, "RevealAlreadyCommitted");
    await expect(cards.reveal(16)).to.be.revertedWithCustomError(entropy, "SeedPending");
  });

  it("shows, draws, burns and upgrades nothing until the last batch", async () => {
    const game = await loadFixture(withFortySold);
    const { cards, lottery, entropy, holders } = game;
    const ticket = await commitReveal(game);
    await expect(cards.reveal(0)).to.be.revertedWithCustomError(cards, "BatchIsEmpty");
    await expect(cards.reveal(17)).to.emit(cards, "CardsDealt").withArgs(32, 40);

    const held = cards.connect(holders[0]);
    const early = [
      () => held.burn(1),
      () => held.upgrade(1, 4),
      () => held.cardInfo(1),
      () => held.placesOf(1),
      () => lottery.commitDraw(),
    ];
    for (const call of early) await expect(call()).to.be.revertedWithCustomError(cards, "NotRevealed");
    await expect(cards.commitReveal()).to.be.revertedWithCustomError(cards, "RevealNotDue").withArgs(PHASE.revealing);
    expect(await cards.tokenURI(1)).to.equal("unrevealed 1");
    expect(await readBaseDeck(cards)).to.be.empty;
    const [{ revealed, info }] = await cards.getCards(0, 1);
    expect([revealed, ...info]).to.eql([false, 0n, 0n, 0n, 0n, 0n, 0n]);

    await expect(cards.reveal(MaxUint256)).to.emit(cards, "BatchMetadataUpdate").withArgs(1, 7777);
    await expect(cards.reveal(1)).to.be.revertedWithCustomError(cards, "RevealNotDue").withArgs(PHASE.revealed);
    expect(await entropy.keptSeed(ticket)).to.equal(await blockHash(ticket));
    await (await mirrorOf(game)).expectSameCards();
  });

  it("is committed anew only if nobody kept its hash in time", async () => {
    const game = await loadFixture(withFortySold);
    const { cards, entropy } = game;
    const ticket = await commitReveal(game);
    await expect(cards.commitReveal()).to.be.revertedWithCustomError(cards, "RevealAlreadyCommitted").withArgs(ticket);
    await mineUntilExpired(ticket);
    await expect(cards.reveal(40)).to.be.revertedWithCustomError(entropy, "SeedExpired");
    expect(await commitReveal(game)).to.be.above(ticket);
    await cards.reveal(40);
    await (await mirrorOf(game)).expectSameCards();
  });

  it("cannot be rolled again once any one caller has kept its hash", async () => {
    const game = await loadFixture(withFortySold);
    const { cards, entropy, holders } = game;
    const ticket = await commitReveal(game);
    await entropy.connect(holders[3]).keep(ticket);
    await mineUntilExpired(ticket);
    await expect(cards.commitReveal()).to.be.revertedWithCustomError(cards, "RevealAlreadyCommitted");
    await cards.reveal(40);
    expect((await cards.collectionState()).revealTicket).to.equal(ticket);
  });

  it("ends with an empty deck when nothing was sold", async () => {
    const game = await loadFixture(onSale);
    await revealCards(game);
    const { phase, deckSize } = await game.cards.collectionState();
    expect([phase, deckSize].map(Number)).to.eql([PHASE.revealed, 0]);
    await expect(game.lottery.commitDraw()).to.be.revertedWithCustomError(game.lottery, "DeckIsEmpty");
  });
});

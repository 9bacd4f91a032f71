import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parseEther, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { addressesOf } from "../../../src/core/sdk/connection";
import {
  baseDeck,
  type DemmortalCard,
  openStream,
  placesOfCard,
  playDraw,
  revealCards,
  sharePrize,
  type Walk,
} from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import * as support from "../../support/demmortal";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import { blockHash, mineUntilExpired, mineUntilReady } from "../../support/entropy";
import { findFirst } from "../../support/search";
import { seeded } from "../../support/seeded";
import { dealtSuchThat, drawsThat, firstEarnsOften, playUntilUpgradable, refusalOf, seatAt } from "./fixtures";

const { price } = support.SALE_TERMS;
const STRANGER = `0x${"57".repeat(20)}`;
const onSale = async () => seatAt(await support.deployDemmortal({ terms: { maxPerMint: 40 } }));
const revealed = async () => seatAt(await support.deployRevealed(12));
const balanceOf = (address: string) => ethers.provider.getBalance(address);
const sharedByBoth = ({ winners }: Walk) => winners.join() === "1,2";

describe("Demmortal SDK", function () {
  this.timeout(LONG_TIMEOUT_MS);

  describe("the sale", () => {
    it("mints blind, and splits the price between the treasury and the operator", async () => {
      const { connection, owner, holders } = await loadFixture(onSale);
      await sdk.mintDemmortalCards(connection, 1);
      expect(await sdk.mintDemmortalCards(connection, 4)).to.deep.include({ ids: [2, 3, 4, 5], paid: 4n * price });
      expect(await sdk.readDemmortalCard(connection, 5)).to.deep.equal({
        id: 5,
        holder: owner.address,
        card: null,
        potl: 0,
      });
      expect(await sdk.readTreasury(connection)).to.deep.equal({ free: 4n * price, reserved: 0n, wrapped: 0n });
      expect(await sdk.readSaleProceeds(connection)).to.equal(price);
      const before = await balanceOf(holders[0].address);
      expect((await sdk.withdrawSaleProceeds(connection, holders[0].address)).amount).to.equal(price);
      expect(await balanceOf(holders[0].address)).to.equal(before + price);
    });

    it("says why it cannot mint, reveal or read a deck", async () => {
      const { connection } = await loadFixture(onSale);
      expect(await refusalOf(sdk.mintDemmortalCards(connection, 41))).to.include(
        "from 1 to 40, the limit for one mint",
      );
      expect(await refusalOf(sdk.completeReveal(connection))).to.include("cannot reveal: the sale is open");
      expect(await refusalOf(sdk.commitReveal(connection))).to.include("cannot commit the reveal: the sale is open");
      expect(await refusalOf(sdk.readLiveDeck(connection))).to.include("not revealed yet");
      expect(await refusalOf(sdk.readDemmortalCard(connection, 1))).to.include("card 1 was never minted");
      expect(await refusalOf(sdk.verifySeason(connection))).to.equal(
        "CannotCheckError: the cards are not revealed yet; until then, `fairdeck verify deployment` checks the contracts and the terms",
      );
      await time.increase(support.DAY);
      expect(await refusalOf(sdk.mintDemmortalCards(connection, 1))).to.include("cannot mint: the sale has closed");
    });

    it("commits an expired reveal anew, and deals in batches what the engine deals", async () => {
      const { connection, record, cards } = await loadFixture(onSale);
      await sdk.mintDemmortalCards(connection, 40);
      await time.increase(support.DAY);
      const first = await sdk.commitReveal(connection);
      expect(await refusalOf(sdk.commitReveal(connection))).to.include("has not expired");
      await mineUntilExpired(first.ticket);
      expect(await refusalOf(sdk.completeReveal(connection))).to.include("has expired");
      const { ticket } = await sdk.commitReveal(connection);
      await mineUntilReady(ticket);
      expect((await sdk.completeReveal(connection, { batchSize: 16 })).transactions).to.have.length(3);

      const origin = { chainId: record.chainId, contract: String(cards.target), seed: await blockHash(ticket) };
      expect((await sdk.readLiveDeck(connection)).cards).to.deep.equal(revealCards(origin, 40));
    });
  });

  describe("draws and prizes", () => {
    it("follows a draw from due to claimed", async () => {
      const table = await loadFixture(revealed);
      const { connection } = table;
      const { step, next } = await sdk.readLottery(connection);
      expect(step).to.equal("commit");
      const { id, ticket, prize } = await sdk.commitDraw(connection);
      expect({ id, prize }).to.deep.equal({ id: 1, prize: next.prize });
      expect((await sdk.readLottery(connection)).pending).to.include({ id, ticket });
      expect(await sdk.readDraw(connection, id)).to.deep.include({ status: "pending", result: null, shares: [] });
      expect(await refusalOf(sdk.settleDraw(connection, id))).to.include("has not come yet");

      await mineUntilReady(ticket);
      const { winners } = await sdk.settleDraw(connection, id);
      const { result, shares } = await sdk.readDraw(connection, id);
      expect(result?.winners).to.deep.equal(winners);
      expect(await refusalOf(sdk.commitDraw(connection))).to.match(/not due until \d{4}-\d\d-\d\d \d\d:\d\d:\d\d UTC$/);

      const winner = await table.as(shares[0].holder);
      const owed = (await sdk.readPrizes(connection, shares[0].holder.toLowerCase())).reduce(
        (sum, won) => sum + won.amount,
        0n,
      );
      const to = STRANGER;
      expect(await refusalOf(sdk.claimPrizes(winner, { to: String(table.lottery.target) }))).to.include(
        "lottery itself",
      );
      expect(await sdk.claimPrizes(winner, { to })).to.deep.include({ amount: owed, drawIds: [1] });
      expect(await balanceOf(to))
        .to.equal(owed)
        .and.be.above(0n);
      expect(await sdk.claimPrizes(winner)).to.deep.include({ amount: 0n, transactions: [] });
    });

    it("pushes both halves of a shared prize to the one holder of both Bandits", async () => {
      const twoBandits = ([a, b]: DemmortalCard[]) => a.guild === "bandit" && b.guild === "bandit";
      const table = await dealtSuchThat(4, (cards) => twoBandits(cards) && drawsThat(cards, sharedByBoth) > 0);
      const { connection, record, holders } = table;
      await sdk.transferDemmortalCard(await table.as(holders[1].address), 2, holders[0].address);
      await sdk.donateToTreasury(connection, 200n);
      const base = baseDeck((await sdk.readLiveDeck(connection)).cards);
      const origin = { chainId: record.chainId, contract: String(table.lottery.target), id: 1 };
      table.seeds.push(
        findFirst("a shared prize", seeded("search").hash, (seed) =>
          sharedByBoth(playDraw(base, "rulebook", openStream("draw", { ...origin, seed }))),
        ),
      );
      const { prize, shares } = await sdk.readDraw(connection, await support.playDraw(table));
      expect(prize % 2n).to.equal(1n);
      expect(shares.map(({ cardId, amount }) => ({ cardId, amount }))).to.deep.equal(sharePrize(prize, [1, 2]));
      expect(await sdk.pushPrizes(connection, holders[0].address)).to.deep.include({ amount: prize, drawIds: [1] });
    });

    it("pages past draws, and gives less past the end", async () => {
      const table = await loadFixture(revealed);
      for (let draw = 0; draw < 3; draw++) await support.playDraw(table);
      const idsOf = async (page: object) => (await sdk.readDraws(table.connection, page)).map(({ id }) => id);
      expect(await idsOf({})).to.deep.equal([1, 2, 3]);
      expect(await idsOf({ offset: 1, limit: 1 })).to.deep.equal([2]);
      expect(await idsOf({ offset: 7 })).to.deep.equal([]);
      expect(await refusalOf(sdk.readDraw(table.connection, 4))).to.equal("InputError: there is no draw 4");
    });

    it("takes gifts and unwraps WETH, and sends no gift to an address with no lottery", async () => {
      const { connection, record, weth, lottery } = await loadFixture(onSale);
      await sdk.donateToTreasury(connection, parseEther("1"));
      await weth.deposit({ value: 5n });
      await weth.transfer(lottery, 5n);
      expect((await sdk.readTreasury(connection)).wrapped).to.equal(5n);
      expect((await sdk.unwrapTreasuryWeth(connection)).amount).to.equal(5n);
      expect(await sdk.readTreasury(connection)).to.include({ free: parseEther("1") + 5n, wrapped: 0n });

      const nobody = STRANGER;
      const demmortal = { ...addressesOf(connection, "demmortal"), lottery: nobody };
      const astray = { ...connection, deployment: { ...record, demmortal } };
      expect(await refusalOf(sdk.donateToTreasury(astray, 1n))).to.not.include("not refused");
      expect(await balanceOf(nobody)).to.equal(0n);
    });
  });

  describe("cards", () => {
    it("upgrades a card for 3 POTL, and gives its places in the base deck", async () => {
      const table = await dealtSuchThat(
        3,
        (cards) => cards.map(({ guild }) => guild).join() === "plain,beastRider,plain" && firstEarnsOften(cards),
      );
      const [first, second] = await Promise.all(table.holders.map(({ address }) => table.as(address)));
      expect(await refusalOf(sdk.upgradeDemmortalCard(first, 1))).to.include(
        "card 1 has 0 POTL, and an upgrade costs 3",
      );
      expect(await refusalOf(sdk.upgradeDemmortalCard(first, 2))).to.include("card 2 is held by");
      expect(await refusalOf(sdk.upgradeDemmortalCard(second, 2))).to.include("Beast Rider, which cannot be upgraded");

      const { id, holder, potl } = await playUntilUpgradable(table);
      expect(await refusalOf(sdk.upgradeDemmortalCard(await table.as(holder), id, "god"))).to.include(
        "only to Smith, Enchant, Bandit, Beast Rider",
      );
      const { choices } = await sdk.readUpgradeChoices(first, id);
      expect(choices.map(({ card }) => card.guild)).to.have.members(["smith", "enchant", "bandit", "beastRider"]);
      const best = choices.reduce((a, b) => (b.odds > a.odds ? b : a)).card.guild;
      expect((await sdk.upgradeDemmortalCard(await table.as(holder), id)).guild)
        .to.equal(best)
        .and.not.equal("smith");
      expect(await sdk.readDeckChanges(first, 1)).to.deep.equal([{ kind: "upgrade", id, guild: best }]);
      expect((await sdk.readDemmortalCard(first, id)).potl).to.equal(potl - 3);
      const base = baseDeck((await sdk.readLiveDeck(first)).cards);
      for (const card of [1, 2])
        expect(await sdk.readBaseDeckPlaces(first, card)).to.deep.equal(placesOfCard(base, card));
    });

    it("refuses a burn while a draw is pending, and first voids one that has expired", async () => {
      const table = await loadFixture(revealed);
      const holder = await table.as(table.holders[0].address);
      const { ticket } = await sdk.commitDraw(holder);
      expect(await refusalOf(sdk.burnDemmortalCard(holder, 1))).to.include("draw 1 is pending, and the deck is locked");
      await mineUntilExpired(ticket);
      await sdk.burnDemmortalCard(holder, 1);
      expect((await sdk.readDraw(holder, 1)).status).to.equal("void");
      expect((await sdk.readDemmortalCardsOf(holder, table.holders[0].address)).map(({ id }) => id)).to.deep.equal([
        2, 3,
      ]);
      expect(await sdk.readDemmortalCardsOf(holder, ZeroAddress)).to.deep.equal([]);
      expect((await sdk.readLiveDeck(holder)).holders.has(1)).to.equal(false);
      expect(await refusalOf(sdk.burnDemmortalCard(holder, 1))).to.include("card 1 is burned");
    });

    it("sends no card to a contract that could never pass it on", async () => {
      const table = await loadFixture(revealed);
      const holder = await table.as(table.holders[0].address);
      expect(await refusalOf(sdk.transferDemmortalCard(holder, 1, String(table.lottery.target)))).to.include(
        "cannot receive cards",
      );
    });
  });

  it("reads a collection that takes more than one page", async () => {
    const table = await seatAt(await support.deployRevealed(propertyRuns(1010, support.COLLECTION_SIZE)));
    const { connection, holders } = table;
    expect((await sdk.verifyDraw(connection, await support.playDraw(table))).differences).to.deep.equal([]);
    expect((await sdk.verifySeason(connection)).differences).to.deep.equal([]);
    const held = await sdk.readDemmortalCardsOf(connection, holders[3].address);
    expect(held.length).to.equal(await table.cards.balanceOf(holders[3]));
    const smiths = (await sdk.readLiveDeck(connection)).cards.filter(({ guild }) => guild === "smith");
    const drop = await sdk.openCraftDrop(connection, "Anvils");
    expect(await sdk.readCardsDueAPiece(connection, drop.id)).to.deep.equal(smiths.map(({ id }) => id));
  });

  it("delivers a craft drop once to each Smith, by claim or by airdrop", async () => {
    const table = await dealtSuchThat(
      4,
      (cards) => cards.slice(0, 3).every(({ guild }) => guild === "smith") && cards[3].guild === "plain",
    );
    const { connection, holders } = table;
    const { id } = await sdk.openCraftDrop(connection, "Anvils");
    const holder = await table.as(holders[0].address);
    expect((await sdk.claimCraftDrop(holder, id)).cardIds).to.deep.equal([1]);
    expect((await sdk.claimCraftDrop(holder, id)).transactions).to.deep.equal([]);
    expect(await refusalOf(sdk.claimCraftDrop(await table.as(holders[3].address), id, { cardIds: [4] }))).to.include(
      "not a Smith",
    );
    const airdrop = await sdk.airdropCraftDrop(connection, id, { batchSize: 1 });
    expect([airdrop.cardIds, airdrop.transactions.length]).to.deep.equal([[2, 3], 2]);
    expect(await sdk.readCraftDrops(connection)).to.deep.equal([{ id: 1, name: "Anvils", delivered: 3 }]);
    expect(await refusalOf(sdk.airdropCraftDrop(connection, 2))).to.include("there is no drop 2");
  });
});

import { loadFixture, mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parseEther } from "ethers";
import { showTime } from "../../../src/core/formats/display";
import { deckDesignIds, FIRST_SET, packPool, InputError } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { connectLocally } from "../../support/chain";
import {
  Answer,
  COINS_PER_SECOND,
  deployEconomy,
  deployOddEconomy,
  type Economy,
  economyRecord,
  expectedPack,
  FAUCET_AMOUNT,
  FAUCET_COOLDOWN,
  FIXED_COMMONS,
  SHOP_TERMS,
} from "../../support/economy";
import { blockHash, mineUntilExpired, mineUntilReady } from "../../support/entropy";

const [starter] = FIRST_SET.starters;

async function withPlayer<E extends Economy>(economy: E) {
  const [player] = economy.players;
  await economy.ppdex.connect(player).faucet();
  return { ...economy, me: player.address, connection: await connectLocally(await economyRecord(economy), player) };
}
const deploy = async () => withPlayer(await deployEconomy());
const deployOdd = async () => withPlayer(await deployOddEconomy());

describe("the economy's SDK", () => {
  describe("tokens", () => {
    it("says when the faucet is open again, and takes from it then", async () => {
      const { connection, me } = await loadFixture(deploy);
      const nextTime = (await time.latest()) + FAUCET_COOLDOWN;
      expect(await sdk.readFaucet(connection, me)).to.deep.equal({
        amount: FAUCET_AMOUNT,
        cooldownSeconds: FAUCET_COOLDOWN,
        nextTime,
      });
      await expect(sdk.takeFromFaucet(connection)).to.be.rejectedWith(
        sdk.ContractError,
        `again on ${showTime(nextTime)}`,
      );

      await time.increaseTo(nextTime);
      expect((await sdk.takeFromFaucet(connection)).amount).to.equal(FAUCET_AMOUNT);
      expect(await sdk.readBalances(connection, me)).to.include({ ppdex: 2n * FAUCET_AMOUNT, coin: 0n });
    });

    it("knows that a real PPDEX has no faucet, and its own decimals", async () => {
      const { connection, me } = await loadFixture(deployOdd);
      expect(await sdk.readFaucet(connection, me)).to.be.null;
      await expect(sdk.takeFromFaucet(connection)).to.be.rejectedWith(InputError, "has no faucet");
      const { ppdex, coin } = await sdk.readEconomyTokens(connection);
      expect([ppdex.symbol, ppdex.decimals, coin.symbol, coin.decimals]).to.deep.equal(["ODD", 6, "COIN", 18]);
    });
  });

  describe("farm", () => {
    it("stakes, harvests and unstakes, leaving no approval behind", async () => {
      const { connection, me, ppdex, farm } = await loadFixture(deploy);
      expect(sdk.coinsPerDay(await sdk.readFarm(connection), 0n)).to.equal(0);
      await sdk.stakePpdex(connection, 64n);
      expect(await ppdex.allowance(me, farm)).to.equal(0);
      expect(sdk.coinsPerDay(await sdk.readFarm(connection), 16n)).to.equal(COINS_PER_SECOND * 21_600n);

      await time.setNextBlockTimestamp((await time.latest()) + 100);
      expect((await sdk.unstakePpdex(connection, "all")).amount).to.equal(64);
      expect(await sdk.readFarmPosition(connection, me)).to.deep.equal({ staked: 0n, earned: 100n * COINS_PER_SECOND });
      expect((await sdk.harvestCoins(connection)).amount).to.equal(100n * COINS_PER_SECOND);
      expect(await sdk.readBalances(connection, me)).to.include({
        ppdex: FAUCET_AMOUNT,
        coin: 100n * COINS_PER_SECOND,
      });
    });

    it("names what is wrong with an amount, and sends nothing", async () => {
      const { connection } = await loadFixture(deploy);
      await expect(sdk.unstakePpdex(connection, "all")).to.be.rejectedWith(InputError, "nothing staked");
      await expect(sdk.harvestCoins(connection)).to.be.rejectedWith(sdk.ContractError, "nothing to harvest");
      await sdk.stakePpdex(connection, parseEther("1.5"));
      const block = await time.latestBlock();
      await expect(sdk.stakePpdex(connection, 0n)).to.be.rejectedWith(InputError, "more than 0");
      await expect(sdk.stakePpdex(connection, FAUCET_AMOUNT)).to.be.rejectedWith(
        "needs 1000 PPDEX, and the account has 998.5",
      );
      await expect(sdk.unstakePpdex(connection, -1n)).to.be.rejectedWith(InputError, "more than 0");
      await expect(sdk.unstakePpdex(connection, parseEther("2"))).to.be.rejectedWith("has only 1.5 PPDEX staked");
      expect(await time.latestBlock()).to.equal(block);
    });

    it("reports what arrived of a token with a fee, no return value and an old allowance", async () => {
      const { connection, odd, farm, players } = await loadFixture(deployOdd);
      await odd.connect(players[0]).approve(farm, 1);
      await odd.behave(500, Answer.Nothing);
      expect((await sdk.stakePpdex(connection, 1000n)).amount).to.equal(950);
    });
  });

  describe("shop", () => {
    it("lists the kits and the pack's terms", async () => {
      const { connection } = await loadFixture(deploy);
      const kits = (await sdk.readKits(connection)).map(({ id, name, designIds }) => [id, name, designIds]);
      expect(kits).to.deep.equal(FIRST_SET.starters.map((deck, i) => [i + 1, deck.name, deckDesignIds(deck)]));
      expect(await sdk.readPackTerms(connection)).to.deep.equal({
        formatId: 0,
        formatName: "Open",
        saleStart: 0,
        hasRare: true,
        pool: packPool(FIRST_SET.designs.map(({ rarity }) => rarity)),
        price: SHOP_TERMS.packPrice,
        odds: { common: 7000, rare: 2200, epic: 700, legendary: 100 },
        fixedCommons: FIXED_COMMONS,
      });
    });

    it("buys a kit by id or by name, and a later kit cannot take the name over", async () => {
      const { connection, me, shop, cards } = await loadFixture(deploy);
      await shop.addKit(starter.name.toLowerCase(), [1], 0);
      const second = await sdk.buyKit(connection, 2);
      const { kit, paid, cardIds } = await sdk.buyKit(connection, starter.name.toLowerCase());
      expect([second.kit.id, kit.id, paid]).to.deep.equal([2, 1, kit.price.ppdex]);
      expect(await cards.designsOf(cardIds)).to.deep.equal(deckDesignIds(starter));
      expect((await cards.inspect(me, cardIds)).missingCardId).to.equal(0);
    });

    it("pays with coins", async () => {
      const { connection, me } = await loadFixture(deploy);
      await sdk.stakePpdex(connection, FAUCET_AMOUNT);
      await time.increase(86_400);
      const { amount } = await sdk.harvestCoins(connection);
      const { kit } = await sdk.buyKit(connection, 1, "coin");
      expect((await sdk.buyPacks(connection, 2, "coin")).paid).to.equal(2n * SHOP_TERMS.packPrice.coin);
      expect((await sdk.readBalances(connection, me)).coin).to.equal(
        amount - kit.price.coin - 2n * SHOP_TERMS.packPrice.coin,
      );
    });

    it("names what is wrong with a purchase, and sends nothing", async () => {
      const { connection } = await loadFixture(deploy);
      const block = await time.latestBlock();
      await expect(sdk.buyKit(connection, "Nope")).to.be.rejectedWith(
        InputError,
        `no kit "Nope"; it sells ${starter.name}, `,
      );
      await expect(sdk.buyPacks(connection, 1, "coin")).to.be.rejectedWith("needs 150 COIN, and the account has 0");
      await expect(sdk.buyKit(connection, 1, "eth" as sdk.Currency)).to.be.rejectedWith(
        InputError,
        "must be ppdex or coin",
      );
      for (const count of [0, 1.5, 101]) {
        await expect(sdk.buyPacks(connection, count)).to.be.rejectedWith(InputError, `from 1 to 100, not ${count}`);
      }
      await expect(sdk.openPacks(connection, [9])).to.be.rejectedWith(
        InputError,
        "there is no pack 9; the shop has sold 0",
      );
      await expect(sdk.openPacks(connection, [], { batchSize: 0 })).to.be.rejectedWith(
        InputError,
        "the batch size must be at least 1, not 0",
      );
      expect(await time.latestBlock()).to.equal(block);
    });
  });

  describe("packs", () => {
    it("releases the expired, opens the ready in batches, and leaves the pending", async () => {
      const { connection, me, shop, keeper } = await loadFixture(deploy);
      await mineUntilExpired((await sdk.buyPacks(connection, 1)).ticket);
      const { packIds, ticket } = await sdk.buyPacks(connection, 3);
      expect(packIds).to.deep.equal([2, 3, 4]);
      await mineUntilReady(ticket);
      await sdk.buyPacks(connection, 1);

      const asKeeper = sdk.withSigner(connection, keeper);
      const pending = await sdk.openPacks(asKeeper, [5]);
      expect([pending.transactions, pending.packs[0].settledBlock]).to.deep.equal([[], null]);
      const { packs, transactions } = await sdk.openPacks(asKeeper, [4, 3, 2, 1, 1], { batchSize: 2 });
      expect(packs.map(({ status }) => status)).to.deep.equal(["opened", "opened", "opened", "released"]);
      expect(transactions).to.have.length(3);
      expect(packs[0].cards.map(({ designId }) => designId)).to.deep.equal(
        await expectedPack(shop, 4, await blockHash(ticket)),
      );
      expect(packs[3].cards).to.deep.equal(FIXED_COMMONS.map((designId, i) => ({ id: i + 1, designId })));

      expect((await sdk.openPacks(asKeeper, [1, 2])).transactions).to.be.empty;
      expect((await sdk.readSealedPacks(connection)).map(({ id }) => id)).to.deep.equal([5]);
      expect((await sdk.readPacksOf(connection, me)).slice(0, 4)).to.deep.equal(packs.toReversed());
    });

    it("waits for a seed when asked to", async () => {
      const { connection } = await loadFixture(deploy);
      const { packIds } = await sdk.buyPacks(connection, 1);
      const mining = { ...connection, onProgress: (step: string) => void (step.startsWith("Waiting") && mine()) };
      const { packs } = await sdk.openPacks(mining, packIds, { wait: true, pollingMs: 1 });
      expect(packs[0].status).to.equal("opened");
    });

    it("buys the most packs that it allows in one transaction, and reads more than a page", async () => {
      const { connection, me } = await loadFixture(deploy);
      await time.increase(FAUCET_COOLDOWN);
      await sdk.takeFromFaucet(connection);
      await sdk.buyPacks(connection, sdk.MAX_PACKS_PER_PURCHASE);
      await sdk.buyPacks(connection, 1);
      expect((await sdk.readPacksOf(connection, me)).map(({ id }) => id)).to.deep.equal(
        Array.from({ length: 101 }, (_, i) => i + 1),
      );
    });
  });
});

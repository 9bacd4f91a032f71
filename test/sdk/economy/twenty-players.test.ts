import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parseEther, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { signerOf } from "../../../src/core/sdk/connection";
import { FIRST_SET } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { connectLocally } from "../../support/chain";
import { COINS_PER_SECOND, economyRecord, FAUCET_AMOUNT, SHOP_TERMS } from "../../support/economy";
import { LONG_TIMEOUT_MS } from "../../support/effort";
import { mineUntilExpired, mineUntilReady } from "../../support/entropy";
import { ARENA_TERMS, deployPepemon, type Pepemon } from "../../support/pepemon";
import { seeded } from "../../support/seeded";
import { startChallenge } from "../../support/challenge";

const PLAYERS = 20;
const BATTLES = 200;
/** Nobody settles these battles, or opens the pack bought just before them, until the hash has expired. */
const NEGLECTED = [70, 141];

/** An account, with what it should hold by the test's own books. `wei` leaves gas out. */
interface Account {
  address: string;
  connection: sdk.Connection;
  wei: bigint;
  ppdex: bigint;
  staked: bigint;
  coins: bigint;
  cards: sdk.PackCard[];
  deckId: number;
  deckCardIds: number[];
}

const sum = (values: bigint[]) => values.reduce((total, value) => total + value, 0n);
const isPepemon = ({ designId }: sdk.PackCard) => "pepemon" in FIRST_SET.designs[designId - 1];
const actionsOf = ({ cards }: Account) => cards.filter((card) => !isPepemon(card));

describe("twenty players and two hundred battles", function () {
  this.timeout(LONG_TIMEOUT_MS);

  const random = seeded("twenty players");
  const tally = { harvested: 0n, trades: 0, brokenDecks: 0, firstBlock: 0, farmOpened: 0, farmClosed: 0 };
  let game: Pepemon;
  let players: Account[];
  let keeper: Account;
  let treasury: Account;

  const ppdexUpTo = (most: number) => (parseEther("1") * BigInt(random.int(1, most * 1000))) / 1000n + 1n;
  const byAddress = (address: string) => players.find((player) => player.address === address) as Account;

  function twoPlayers(): [Account, Account] {
    const first = random.oneOf(players);
    return [first, random.oneOf(players.filter((player) => player !== first))];
  }

  function pay(from: Account, to: Account, amount: bigint): void {
    from.ppdex -= amount;
    to.ppdex += amount;
  }

  /** Any Pepemon that the player holds, and their newest action cards. */
  function chooseDeck(player: Account): sdk.DeckCardIds {
    const pepemonId = random.oneOf(player.cards.filter(isPepemon)).id;
    const actionIds = actionsOf(player)
      .slice(-random.int(40, 60))
      .map(({ id }) => id);
    player.deckCardIds = [pepemonId, ...actionIds];
    return { pepemonId, actionIds };
  }

  async function arrive(player: Account): Promise<void> {
    await sdk.takeFromFaucet(player.connection);
    player.ppdex += FAUCET_AMOUNT;
    const { kit, cardIds } = await sdk.buyKit(player.connection, random.oneOf(FIRST_SET.starters).name);
    pay(player, treasury, kit.price.ppdex);
    player.cards = cardIds.map((id, index) => ({ id, designId: kit.designIds[index] }));
    player.deckId = (await sdk.createDeck(player.connection, kit.name, chooseDeck(player))).deckId;

    player.staked = ppdexUpTo(300);
    player.ppdex -= player.staked;
    await sdk.stakePpdex(player.connection, player.staked);
    tally.farmOpened ||= await time.latest();
  }

  async function harvest(player: Account): Promise<void> {
    const { amount } = await sdk.harvestCoins(player.connection);
    player.coins += amount;
    tally.harvested += amount;
  }

  async function buyPack(player: Account): Promise<void> {
    const { packPrice } = SHOP_TERMS;
    await harvest(player);
    const currency = random.int(0, 2) > 0 && player.coins >= packPrice.coin ? "coin" : "ppdex";
    await sdk.buyPacks(player.connection, 1, currency);
    if (currency === "coin") player.coins -= packPrice.coin;
    else pay(player, treasury, packPrice.ppdex);
  }

  async function openSealedPacks(): Promise<void> {
    const sealed = await sdk.readSealedPacks(keeper.connection);
    const { packs } = await sdk.openPacks(
      keeper.connection,
      sealed.map(({ id }) => id),
    );
    for (const { buyer, cards } of packs) byAddress(buyer).cards.push(...cards);
  }

  /** Two players swap action cards, and one pays some PPDEX on top. A deck that lost one must be mended. */
  async function trade([a, b]: [Account, Account]): Promise<void> {
    const sides = [
      { from: a, to: b, card: random.oneOf(actionsOf(a)) },
      { from: b, to: a, card: random.oneOf(actionsOf(b)) },
    ];
    for (const { from, to, card } of sides) {
      await sdk.transferPepemonCards(from.connection, to.address, [card.id]);
      from.cards = from.cards.filter((held) => held !== card);
      to.cards.push(card);
    }
    const price = ppdexUpTo(3);
    await game.ppdex.connect(signerOf(a.connection)).transfer(b.address, price);
    pay(a, b, price);
    tally.trades++;

    for (const { from, card } of sides.filter(({ from, card }) => from.deckCardIds.includes(card.id))) {
      await expect(startChallenge(from, keeper)).to.be.rejectedWith(`card ${card.id} (`);
      await sdk.editDeck(from.connection, from.deckId, chooseDeck(from));
      tally.brokenDecks++;
    }
  }

  async function fight(pair: [Account, Account], neglected: boolean): Promise<void> {
    const battleId = await startChallenge(...pair);
    const { ticket } = await sdk.readBattle(keeper.connection, battleId);
    await (neglected ? mineUntilExpired(ticket) : mineUntilReady(ticket));

    const settler = random.oneOf([keeper, keeper, ...pair]);
    await sdk.settleBattle(settler.connection, battleId);
    for (const player of pair) player.wei -= ARENA_TERMS.entryFee;
    settler.wei += 2n * ARENA_TERMS.entryFee;
  }

  async function leaveFarm(player: Account): Promise<void> {
    await sdk.unstakePpdex(player.connection, "all");
    tally.farmClosed = await time.latest();
    [player.ppdex, player.staked] = [player.ppdex + player.staked, 0n];
    await harvest(player);
  }

  before(async () => {
    game = await deployPepemon();
    const record = await economyRecord(game);
    const signers = [game.keeper, game.treasury, ...game.players.slice(0, PLAYERS)];
    [keeper, treasury, ...players] = await Promise.all(
      signers.map(async (signer) => ({
        address: signer.address,
        connection: await connectLocally(record, signer),
        wei: await ethers.provider.getBalance(signer),
        ...{ ppdex: 0n, staked: 0n, coins: 0n, cards: [], deckId: 0, deckCardIds: [] },
      })),
    );
    tally.firstBlock = (await time.latestBlock()) + 1;

    for (const player of players) await arrive(player);
    for (let battle = 1; battle <= BATTLES; battle++) {
      const neglected = NEGLECTED.includes(battle);
      const shops = neglected || random.int(1, 4) === 1;
      await time.increase(random.int(1, 3000));
      if (random.int(1, 5) === 1) await trade(twoPlayers());
      if (shops) await buyPack(random.oneOf(players));
      await fight(twoPlayers(), neglected);
      if (shops) await openSealedPacks();
    }
    for (const player of players) await leaveFarm(player);
  });

  it("plays battles with traded cards", async () => {
    expect([players.length, await sdk.readBattleCount(keeper.connection)]).to.deep.equal([PLAYERS, BATTLES]);
    expect(Math.min(tally.trades, tally.brokenDecks)).to.be.above(20);
  });

  it("verifies every battle, though its decks have changed since", async () => {
    const forfeited = [];
    for (let id = 1; id <= BATTLES; id++) {
      const { differences, proof } = await sdk.verifyBattle(keeper.connection, id);
      expect(differences).to.deep.equal([]);
      if (proof.evidence.status === "forfeited") forfeited.push(id);
    }
    expect(forfeited).to.deep.equal(NEGLECTED);
  });

  it("verifies every pack", async () => {
    const statuses = { opened: 0, released: 0 };
    for (let id = await sdk.readPackCount(keeper.connection); id >= 1; id--) {
      const { differences, proof } = await sdk.verifyPack(keeper.connection, id);
      expect(differences).to.deep.equal([]);
      statuses[proof.evidence.status]++;
    }
    expect(statuses.opened).to.be.above(30);
    expect(statuses.released).to.equal(NEGLECTED.length);
  });

  it("accounts for every card", async () => {
    for (const { address, cards } of players) {
      const held = (await sdk.readPepemonCardsOf(keeper.connection, address)).map(({ id, designId }) => ({
        id,
        designId,
      }));
      expect(held).to.deep.equal(cards.toSorted((a, b) => a.id - b.id));
    }
    expect(await game.cards.totalSupply()).to.equal(players.flatMap(({ cards }) => cards).length);
  });

  it("accounts for every PPDEX", async () => {
    const accounts = [keeper, treasury, ...players];
    for (const { address, ppdex } of accounts) expect(await game.ppdex.balanceOf(address)).to.equal(ppdex);
    expect(sum(accounts.map(({ ppdex }) => ppdex))).to.equal(BigInt(PLAYERS) * FAUCET_AMOUNT);
    expect(await game.ppdex.totalSupply()).to.equal(BigInt(PLAYERS) * FAUCET_AMOUNT);
  });

  it("accounts for every coin", async () => {
    const offered = BigInt(tally.farmClosed - tally.farmOpened) * COINS_PER_SECOND;
    // Each harvest and change of a stake rounds down by less than one smallest unit.
    expect(tally.harvested).to.be.within(offered - 200n, offered);
    for (const { address, coins } of players) expect(await game.coin.balanceOf(address)).to.equal(coins);

    const burns = await game.coin.queryFilter(game.coin.filters.Transfer(undefined, ZeroAddress));
    expect(burns.length).to.be.above(10);
    expect(await game.coin.totalSupply()).to.equal(tally.harvested - sum(burns.map(({ args }) => args.value)));
    expect(await game.coin.totalSupply()).to.equal(sum(players.map(({ coins }) => coins)));
  });

  it("accounts for every wei", async () => {
    const gas = new Map<string, bigint>();
    for (let number = await time.latestBlock(); number >= tally.firstBlock; number--) {
      for (const hash of (await ethers.provider.getBlock(number))?.transactions ?? []) {
        const { from, gasUsed, effectiveGasPrice } = await ethers.provider.send("eth_getTransactionReceipt", [hash]);
        gas.set(from, (gas.get(from) ?? 0n) + BigInt(gasUsed) * BigInt(effectiveGasPrice));
      }
    }
    for (const { address, wei } of [keeper, treasury, ...players]) {
      expect(await ethers.provider.getBalance(address)).to.equal(wei - (gas.get(address.toLowerCase()) ?? 0n));
    }
    expect(await ethers.provider.getBalance(game.arena)).to.equal(0);
  });
});

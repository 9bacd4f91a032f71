import { loadFixture, mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { id as hashText, parseEther } from "ethers";
import fc from "fast-check";
import { ethers } from "hardhat";
import { FIRST_SET, RARITIES } from "../../../src/entries/engine";
import {
  Answer,
  COINS_PER_SECOND,
  Currency,
  deployEconomyWith,
  expectedPack,
  FAUCET_AMOUNT,
  FIXED_COMMONS,
  fundPlayer,
  SHOP_TERMS,
  OPEN,
} from "../../support/economy";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import { expectRevertAmong } from "../../support/reverts";
import { andUndo } from "../../support/undo";

const PLAYERS = 3;
/** The model keeps earnings in units this much finer than the contract's. */
const FINE = 10n ** 30n;
/** Each change of a stake rounds down by less than one smallest unit for each staker. */
const DUST = 200n;

async function deployWorld() {
  const source = await ethers.deployContract("FixedEntropy");
  const odd = await ethers.deployContract("OddPPDEX");
  const economy = await deployEconomyWith({ entropy: source, ppdex: odd });
  const players = economy.players.slice(0, PLAYERS);
  for (const player of players) await fundPlayer(economy, player);
  return { ...economy, source, odd, players, kits: await economy.shop.kits(0, 2) };
}
type World = Awaited<ReturnType<typeof deployWorld>>;

/** The books as a plain accountant keeps them, with no index and no packing. */
function openBooks(now: number) {
  const account = () => ({ ppdex: FAUCET_AMOUNT, coins: 0n, stake: 0n, accrued: 0n, harvested: 0n, cards: 0 });
  return {
    now,
    feeBps: 0n,
    treasury: 0n,
    /** All coins that scrapping has paid, and all that were spent. */
    scrapped: 0n,
    spent: 0n,
    accounts: Array.from({ length: PLAYERS }, account),
    /** By ticket from 1: a seed, or null once it has expired. */
    seeds: [] as (string | null)[],
    packs: [] as { buyer: number; ticket: number; designIds: number[] }[],
  };
}
type Books = ReturnType<typeof openBooks>;

const player = fc.nat(PLAYERS - 1);
const currency = fc.constantFrom(Currency.Ppdex, Currency.Coin);
const step = <Kind extends string, Fields>(
  kind: Kind,
  fields: { [Name in keyof Fields]: fc.Arbitrary<Fields[Name]> },
) => fc.record(fields).map((values) => ({ kind, ...values }));
const anyStep = fc.oneof(
  step("stake", { player, amount: fc.oneof(fc.bigInt(0n, 3n), fc.bigInt(0n, parseEther("600"))) }),
  step("unstake", { player, percent: fc.constantFrom(0n, 37n, 100n, 150n) }),
  step("harvest", { player }),
  step("buyKit", { player, currency, kit: fc.nat(1) }),
  step("buyPacks", { player, currency, count: fc.nat(3) }),
  step("scrap", { player, holder: player, places: fc.array(fc.nat(), { minLength: 1, maxLength: 30 }) }),
  step("craft", {
    player,
    designIds: fc.array(fc.integer({ min: 1, max: FIRST_SET.designs.length }), { minLength: 1, maxLength: 3 }),
  }),
  step("open", { player, pack: fc.nat() }),
  step("release", { player, pack: fc.nat() }),
  step("seed", {
    seed: fc.option(
      fc.nat().map((n) => hashText(`${n}`)),
      { freq: 3 },
    ),
  }),
  step("wait", { seconds: fc.integer({ min: 5000, max: 100_000 }) }),
  step("fee", { feeBps: fc.constantFrom(0n, 250n), returnsNothing: fc.boolean() }),
);
type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

const sum = (values: bigint[]) => values.reduce((total, value) => total + value, 0n);
const afterFee = ({ feeBps }: Books, amount: bigint) => amount - (amount * feeBps) / 10_000n;

async function passTime(books: Books, seconds: number): Promise<void> {
  const total = sum(books.accounts.map(({ stake }) => stake));
  for (const account of books.accounts) {
    if (total > 0n) account.accrued += (BigInt(seconds) * COINS_PER_SECOND * FINE * account.stake) / total;
  }
  books.now += seconds;
  await time.setNextBlockTimestamp(books.now);
}

const ERRORS = {
  pay: ["ERC20InsufficientBalance", "NoPacksAskedFor"],
  pack: ["UnknownPack", "SeedPending", "SeedExpired", "PackHasNotExpired"],
  stake: ["NothingToStake", "ERC20InsufficientBalance"],
  unstake: ["NothingToUnstake", "MoreThanStaked"],
  harvest: ["NothingToHarvest"],
  scrap: ["ERC721IncorrectOwner"],
};

/** The call must succeed exactly when the books allow it. */
async function attempt(allowed: boolean, call: Promise<unknown>, errors: string[]): Promise<boolean> {
  await (allowed ? call : expectRevertAmong(call, errors));
  return allowed;
}

async function pay(books: Books, buyer: number, paidIn: number, price: bigint, call: Promise<unknown>) {
  const [account, token] = [books.accounts[buyer], paidIn === Currency.Coin ? ("coins" as const) : ("ppdex" as const)];
  if (!(await attempt(price > 0n && price <= account[token], call, ERRORS.pay))) return false;
  account[token] -= price;
  if (token === "ppdex") books.treasury += afterFee(books, price);
  else books.spent += price;
  return true;
}

async function settlePack(world: World, books: Books, move: Extract<Step, { pack: number }>) {
  const id = (move.pack % (books.packs.length || 1)) + 1;
  const shop = world.shop.connect(world.players[move.player]);
  const pack = books.packs.at(id - 1);
  const seed = pack && books.seeds.at(pack.ticket - 1);
  const isSettled = pack !== undefined && pack.designIds.length > 0;
  const isDue = move.kind === "open" ? typeof seed === "string" : seed === null;
  await attempt(isSettled || isDue, move.kind === "open" ? shop.openPacks([id]) : shop.releasePacks([id]), ERRORS.pack);
  if (!pack || isSettled || !isDue) return;
  pack.designIds = seed ? await expectedPack(shop, id, seed) : FIXED_COMMONS;
  books.accounts[pack.buyer].cards += pack.designIds.length;
}

const priceByRarity = (prices: bigint[], designIds: readonly (number | bigint)[]) =>
  sum(designIds.map((id) => prices[RARITIES.indexOf(FIRST_SET.designs[Number(id) - 1].rarity)]));

/** Mostly the player's own cards, and now and then another's. */
async function scrap(world: World, books: Books, move: Extract<Step, { kind: "scrap" }>) {
  const holder = move.places[0] % 4 === 0 ? move.holder : move.player;
  const { cards: held } = await world.cards.heldCards(world.players[holder], 1);
  if (held.length === 0) return void (await mine());
  const chosen = [...new Set(move.places.map((place) => held[place % held.length]))];
  const scrapping = world.shop.connect(world.players[move.player]).scrap(chosen.map(({ id }) => id));
  if (!(await attempt(holder === move.player, scrapping, ERRORS.scrap))) return;
  const coins = priceByRarity(
    SHOP_TERMS.scrapValues,
    chosen.map(({ designId }) => designId),
  );
  books.accounts[holder].coins += coins;
  books.accounts[holder].cards -= chosen.length;
  books.scrapped += coins;
}

async function play(world: World, books: Books, move: Step): Promise<void> {
  await passTime(books, move.kind === "wait" ? move.seconds : 7);
  if (move.kind === "wait") return void (await mine());
  if (move.kind === "fee") {
    books.feeBps = move.feeBps;
    return void (await world.odd.behave(move.feeBps, move.returnsNothing ? Answer.Nothing : Answer.True));
  }
  if (move.kind === "seed") {
    books.seeds.push(move.seed);
    return void (await (move.seed ? world.source.provide(move.seed) : world.source.expire()));
  }

  const signer = world.players[move.player];
  const [account, farm, shop] = [books.accounts[move.player], world.farm.connect(signer), world.shop.connect(signer)];
  const priceOf = (price: { ppdex: bigint; coin: bigint }, paidIn: number) =>
    paidIn === Currency.Coin ? price.coin : price.ppdex;
  switch (move.kind) {
    case "stake":
      if (!(await attempt(move.amount > 0n && move.amount <= account.ppdex, farm.stake(move.amount), ERRORS.stake)))
        return;
      account.ppdex -= move.amount;
      account.stake += afterFee(books, move.amount);
      return;
    case "unstake": {
      const amount = (account.stake * move.percent) / 100n;
      if (!(await attempt(amount > 0n && amount <= account.stake, farm.unstake(amount), ERRORS.unstake))) return;
      account.stake -= amount;
      account.ppdex += afterFee(books, amount);
      return;
    }
    case "harvest": {
      const due = await farm.earned(signer, { blockTag: "pending" });
      if (!(await attempt(due > 0n, farm.harvest(), ERRORS.harvest))) return;
      account.harvested += due;
      account.coins += due;
      return;
    }
    case "buyKit": {
      const { price, designIds } = world.kits[move.kit];
      const buying = shop.buyKit(move.kit + 1, move.currency);
      if (await pay(books, move.player, move.currency, priceOf(price, move.currency), buying))
        account.cards += designIds.length;
      return;
    }
    case "buyPacks": {
      const price = BigInt(move.count) * priceOf(SHOP_TERMS.packPrice, move.currency);
      if (!(await pay(books, move.player, move.currency, price, shop.buyPacks(OPEN, move.count, move.currency))))
        return;
      const pack = () => ({ buyer: move.player, ticket: books.seeds.length + 1, designIds: [] });
      return void books.packs.push(...Array.from({ length: move.count }, pack));
    }
    case "craft": {
      const price = priceByRarity(SHOP_TERMS.craftPrices, move.designIds);
      if (await pay(books, move.player, Currency.Coin, price, shop.craft(move.designIds)))
        account.cards += move.designIds.length;
      return;
    }
    case "scrap":
      return scrap(world, books, move);
    default:
      return settlePack(world, books, move);
  }
}

async function audit({ odd, coin, farm, shop, cards, treasury, players }: World, books: Books): Promise<void> {
  for (const [i, { ppdex, coins, stake, accrued, harvested, cards: held }] of books.accounts.entries()) {
    const reads = [odd.balanceOf, coin.balanceOf, farm.stakeOf, cards.balanceOf].map((read) =>
      read(players[i].address),
    );
    expect(await Promise.all(reads), `player ${i}`).to.deep.equal([ppdex, coins, stake, held]);
    // The model rounds down too, by far less than one unit.
    const fair = accrued / FINE;
    expect(harvested + (await farm.earned(players[i])), `player ${i}'s earnings`).to.be.within(fair - DUST, fair + 1n);
  }
  const staked = sum(books.accounts.map(({ stake }) => stake));
  expect([await odd.balanceOf(farm), await farm.totalStaked()], "the farm holds what it owes").to.deep.equal([
    staked,
    staked,
  ]);
  expect(await odd.balanceOf(treasury)).to.equal(books.treasury);
  expect(await coin.totalSupply()).to.equal(sum(books.accounts.map(({ coins }) => coins)));
  const harvested = sum(books.accounts.map((account) => account.harvested));
  expect(await coin.totalSupply(), "coins come from the farm and from scrapping").to.equal(
    harvested + books.scrapped - books.spent,
  );
  expect(await cards.totalSupply()).to.equal(books.accounts.reduce((total, account) => total + account.cards, 0));

  const recorded = (await shop.packs(0, 1000)).map(({ designIds }) => designIds);
  expect(recorded, "what each pack gave").to.deep.equal(books.packs.map(({ designIds }) => designIds));
  const sealed = books.packs.flatMap(({ designIds }, index) => (designIds.length === 0 ? [index + 1] : []));
  expect((await shop.sealedPacks(1000)).map(({ id }) => id)).to.deep.equal(sealed);
}

/** Everyone takes out all that is theirs. */
async function windUp(world: World, books: Books): Promise<void> {
  await play(world, books, { kind: "seed", seed: hashText("last") });
  for (const [pack, { ticket, designIds }] of books.packs.entries()) {
    if (designIds.length > 0) continue;
    await play(world, books, { kind: books.seeds[ticket - 1] ? "open" : "release", player: 0, pack });
  }
  for (let player = 0; player < PLAYERS; player++) {
    await play(world, books, { kind: "unstake", player, percent: 100n });
    await play(world, books, { kind: "harvest", player });
    expect(await world.farm.earned(world.players[player])).to.equal(0);
  }
  await audit(world, books);
  expect(await world.odd.balanceOf(world.farm)).to.equal(0);
  expect(await world.shop.sealedPacks(1)).to.be.empty;
}

describe("the economy under random calls", function () {
  this.timeout(LONG_TIMEOUT_MS);

  it("agrees with plain books, and can let everyone out, after every call", async () => {
    const outcomes = new Set<string>();
    const property = fc.asyncProperty(fc.array(anyStep, { minLength: 40, maxLength: 60 }), async (moves) => {
      const world = await loadFixture(deployWorld);
      const books = openBooks(await time.latest());
      for (const move of moves) {
        await play(world, books, move);
        await audit(world, books);
        await andUndo(() => windUp(world, structuredClone(books)));
      }
      await windUp(world, books);
      for (const { designIds } of books.packs) outcomes.add(designIds === FIXED_COMMONS ? "released" : "opened");
      if (books.spent > 0n) outcomes.add("burned");
      if (books.scrapped > 0n) outcomes.add("scrapped");
    });
    await fc.assert(property, { seed: 4, numRuns: propertyRuns(5, 200), endOnFailure: true });
    expect([...outcomes], "the runs reached every ending").to.have.members([
      "opened",
      "released",
      "burned",
      "scrapped",
    ]);
  });
});

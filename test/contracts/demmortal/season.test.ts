import { expect } from "chai";
import { type ContractTransactionResponse, parseEther } from "ethers";
import { ethers } from "hardhat";
import {
  applyDeckChanges,
  baseDeck,
  COLLECTION_SIZE,
  GUILDS,
  openStream,
  playDraw,
  type Walk,
} from "../../../src/entries/engine";
import { awaitNextPeriod, LOTTERY_SETTINGS, SALE_TERMS } from "../../support/demmortal";
import { deployStaged, isShared, type StagedGame, type Wanted } from "../../support/demmortal-staged";
import { LONG_TIMEOUT_MS } from "../../support/effort";
import { seeded } from "../../support/seeded";

const DRAWS = 365;
const VOID_DRAW = 100;
const SHARED_DRAW = 200;
/** POTL come slowly, so until one card is a Beast Rider, each of these draws gets a seed that plays it. */
const LUCKY_EVERY = 20;

describe("A season of 365 draws on the full collection", function () {
  this.timeout(LONG_TIMEOUT_MS);

  const random = seeded("season");
  const walks = new Map<number, Walk>();
  /** The test's own books, from the settings alone. */
  const owed = new Map<string, { drawIds: Set<number>; wei: bigint }>();
  const books = { income: (BigInt(COLLECTION_SIZE) * SALE_TERMS.price * 8n) / 10n, free: 0n, rewards: 0n, paid: 0n };
  let game: StagedGame;
  let revealed: StagedGame["mirror"]["cards"][number]["card"][];
  let climber: number;

  const someCard = () => random.oneOf(game.mirror.live()).card.id;
  const totalOwed = () => [...owed.values()].reduce((sum, { wei }) => sum + wei, 0n);

  async function sell(id: number): Promise<void> {
    await (await game.asHolder(id)).transferFrom(await game.holderOf(id), random.oneOf(game.holders), id);
  }

  async function expectReward(sending: Promise<ContractTransactionResponse>, prize: bigint): Promise<void> {
    const reward = prize / 100n < LOTTERY_SETTINGS.rewardCap ? prize / 100n : LOTTERY_SETTINGS.rewardCap;
    await expect(sending).to.changeEtherBalance(game.owner, reward);
    books.free -= reward;
    books.rewards += reward;
  }

  function wantedOf(drawId: number): Wanted | undefined {
    if (drawId === SHARED_DRAW) return isShared;
    const climbing = drawId % LUCKY_EVERY === 1 && game.mirror.cards[climber - 1].card.guild !== "beastRider";
    return climbing ? ({ potl }) => potl.includes(climber) : undefined;
  }

  async function settle(drawId: number, prize: bigint): Promise<void> {
    const { winners } = await game.stage(drawId, wantedOf(drawId));
    for (const [i, id] of winners.entries()) {
      const holder = await game.cards.ownerOf(id);
      const account = owed.get(holder) ?? { drawIds: new Set(), wei: 0n };
      account.drawIds.add(drawId);
      account.wei += winners.length === 1 ? prize : (prize + 1n - BigInt(i)) / 2n;
      owed.set(holder, account);
    }
    if (drawId % 5 === 0) for (const id of winners) await sell(id);
    await expectReward(game.lottery.settleDraw(drawId), prize);
    walks.set(
      drawId,
      await game.mirror.follow(drawId, await game.source.keptSeed((await game.source.nextTicket()) - 1n)),
    );
  }

  async function payOut(holder: string): Promise<void> {
    const { drawIds, wei } = owed.get(holder) ?? { drawIds: [], wei: 0n };
    if (wei === 0n) return;
    await expect(game.lottery.pushPrizes([...drawIds], holder)).to.changeEtherBalance(holder, wei);
    owed.delete(holder);
    books.paid += wei;
  }

  async function liveBetweenDraws(drawId: number): Promise<void> {
    const ready = walks.get(drawId)?.potl.filter((id) => game.mirror.cards[id - 1].potl >= 3) ?? [];
    for (const id of ready) {
      if (!["beastRider", "god"].includes(game.mirror.cards[id - 1].card.guild)) await game.upgrade(id);
    }
    const victim = drawId % 42 === 0 ? random.oneOf(game.idsOf("beastRider")) : someCard();
    if (drawId % 6 === 0 && victim !== climber) await game.burn(victim);
    if (drawId % 7 === 0) await sell(someCard());
    if (drawId % 30 === 0) await payOut(random.oneOf(game.holders).address);
    if (drawId % 50 === 0) {
      const value = parseEther("1.000000000000000007");
      await game.owner.sendTransaction({ to: game.lottery, value });
      books.income += value;
      books.free += value;
    }
  }

  before("agrees with the engine and with the books after every draw", async () => {
    game = await deployStaged(COLLECTION_SIZE);
    const { lottery, source } = game;
    revealed = game.mirror.cards.map(({ card }) => card);
    [climber] = game.idsOf("plain");
    books.free = books.income;
    for (let drawId = 1; drawId <= DRAWS; drawId++) {
      await awaitNextPeriod(game);
      // Period 0 passed during the sale, so a draw's period is its id.
      const prize = (books.free * (drawId % 7 === 6 ? 400n : 50n)) / 10_000n;
      await expectReward(lottery.commitDraw(), prize);
      if (drawId === VOID_DRAW) {
        await source.expire();
        await lottery.voidDraw(drawId);
      } else {
        books.free -= prize;
        await settle(drawId, prize);
      }
      await liveBetweenDraws(drawId);
      expect(await lottery.freeTreasury(), `after draw ${drawId}`).to.equal(books.free);
      expect(await ethers.provider.getBalance(lottery)).to.equal(books.free + totalOwed());
    }
  });

  it("had burns, upgrades up to Beast Rider, thefts, a God, a void draw and a shared prize", () => {
    const played = [...walks.values()];
    expect(played).to.have.length(DRAWS - 1);
    expect(game.mirror.live().length).to.be.below(COLLECTION_SIZE - 50);
    expect(game.mirror.cards[climber - 1].card.guild).to.equal("beastRider");
    expect(new Set(played.map(({ ending }) => ending)).size).to.equal(3);
    expect(played.filter(({ robbed }) => robbed).length).to.be.above(1);
    expect(walks.get(SHARED_DRAW)?.winners).to.have.length(2);
  });

  it("ends with every card's traits, guild, POTL and place as the engine has them", async () => {
    await game.mirror.expectSameCards();
  });

  it("can still replay its early draws from storage", async () => {
    const { chainId } = await ethers.provider.getNetwork();
    const contract = await game.lottery.getAddress();
    const changes = (await game.cards.getChanges(0, 1000)).map(({ cardId, kind }) => ({
      id: Number(cardId),
      kind: kind === 1n ? ("burn" as const) : ("upgrade" as const),
      guild: GUILDS[Number(kind) - 1],
    }));
    for (let id = 1; id <= DRAWS; id += 13) {
      const { changeCount, seed } = await game.lottery.getDraw(id);
      const deck = baseDeck(applyDeckChanges(revealed, changes.slice(0, Number(changeCount))));
      expect(playDraw(deck, "rulebook", openStream("draw", { chainId, contract, id, seed }))).to.eql(walks.get(id));
    }
  });

  it("accounts for every wei once all have been paid", async () => {
    for (const { address } of game.holders) await payOut(address);
    expect((await game.lottery.lotteryState()).reserved).to.equal(0);
    expect(await ethers.provider.getBalance(game.lottery)).to.equal(books.income - books.rewards - books.paid);
    const proceeds = (BigInt(COLLECTION_SIZE) * SALE_TERMS.price * 2n) / 10n;
    await expect(game.cards.withdrawProceeds(game.owner)).to.changeEtherBalance(game.owner, proceeds);
  });
});

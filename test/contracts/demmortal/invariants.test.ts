import { setNonce, takeSnapshot, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parseEther } from "ethers";
import fc from "fast-check";
import { ethers } from "hardhat";
import { type DemmortalCard, GUILDS, nextGuild, rarerGuilds, UPGRADE_POTL } from "../../../src/entries/engine";
import { DAY, SALE_TERMS } from "../../support/demmortal";
import { type MirroredCard, mirrorOf } from "../../support/demmortal-mirror";
import { countOf, deployStaged, type StagedGame } from "../../support/demmortal-staged";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import { expectRevertAmong } from "../../support/reverts";
import { seeded } from "../../support/seeded";
import { andUndo } from "../../support/undo";

const CARDS = 8;
/** Addresses go into the random streams, so they must not depend on the tests that ran before. */
const DEPLOYER_NONCE = 2_000_000;
const wantedCards = (cards: DemmortalCard[]) =>
  countOf(cards, "beastRider") >= 1 && countOf(cards, "bandit") >= 3 && countOf(cards, "enchant") >= 1;
const SETTINGS = { dailyPrizeBps: 1200, rewardBps: 1000, rewardCap: parseEther("0.001") };
/** `advance` is whichever call brings the next draw closer, so that a run gets far enough for prizes and upgrades. */
const WEIGHTS = {
  advance: 16,
  wait: 1,
  commit: 1,
  seed: 1,
  expire: 2,
  settle: 1,
  void: 1,
  transfer: 3,
  burn: 1,
  upgrade: 4,
  claim: 2,
  push: 2,
  give: 1,
};

interface Call {
  kind: keyof typeof WEIGHTS;
  account: number;
  choice: number;
}

interface PendingDraw {
  prize: bigint;
  reward: bigint;
  holderOf: number[];
  seed?: string;
  expired?: boolean;
}

/** What the test expects, kept without asking the contracts once the cards are revealed. */
async function newModel(game: StagedGame) {
  return {
    mirror: await mirrorOf(game),
    free: (BigInt(CARDS * SALE_TERMS.treasuryBps) * SALE_TERMS.price) / 10_000n,
    holderOf: Array.from({ length: CARDS }, (_, i) => Math.floor(i / 2)),
    drawCount: 0,
    lastPeriod: -1,
    pending: undefined as PendingDraw | undefined,
    /** By draw, and then by account. */
    owed: new Map<number, Map<number, bigint>>(),
    /** Each finished draw's record, less its claims, as it was first seen. */
    records: new Map<bigint, string>(),
    potl: { earned: 0, spent: 0 },
    sharedPrizes: 0,
  };
}
type Model = Awaited<ReturnType<typeof newModel>>;

const NOT_HELD = ["ERC721NonexistentToken", "NotCardHolder"];
const ERRORS = {
  commit: ["DrawNotDue", "DeckLockedByDraw", "DeckIsEmpty", "TreasuryTooSmall"],
  settle: ["UnknownDraw", "DrawNotPending", "SeedPending", "SeedExpired"],
  void: ["UnknownDraw", "DrawNotPending", "DrawNotExpired"],
  collect: ["UnknownDraw", "NoPrizeToClaim"],
  transfer: ["ERC721NonexistentToken", "ERC721IncorrectOwner", "ERC721InsufficientApproval"],
  burn: [...NOT_HELD, "DeckLockedByDraw", "LastCardCannotBurn"],
  upgrade: [...NOT_HELD, "DeckLockedByDraw", "GuildCannotUpgrade", "NotEnoughPotl"],
};

/** Expects a call to go through exactly when the model allows it. */
async function attempt(allowed: boolean, sending: Promise<unknown>, errors: string[]): Promise<boolean> {
  await (allowed ? sending : expectRevertAmong(sending, errors));
  return allowed;
}

async function commit({ lottery, holders }: StagedGame, model: Model, { account }: Call): Promise<boolean> {
  const { settings } = await lottery.lotteryState();
  const now = (await time.latest()) + 60;
  await time.setNextBlockTimestamp(now);
  const period = Math.floor((now - Number(settings.startTime)) / DAY);
  const prize = (model.free * BigInt(SETTINGS.dailyPrizeBps * (period % 7 === 6 ? 8 : 1))) / 10_000n;
  const due = !model.pending && period > model.lastPeriod && prize > 0n && model.mirror.live().length > 0;
  if (!(await attempt(due, lottery.connect(holders[account]).commitDraw(), ERRORS.commit))) return false;
  const limits = [(prize * BigInt(SETTINGS.rewardBps)) / 10_000n, SETTINGS.rewardCap, (model.free - prize) / 2n];
  const reward = limits.reduce((a, b) => (b < a ? b : a));
  Object.assign(model, {
    free: model.free - prize - reward,
    drawCount: model.drawCount + 1,
    lastPeriod: period,
    pending: { prize, reward, holderOf: [...model.holderOf] },
  });
  return true;
}

/** By account. */
function sharesOf({ prize, holderOf }: PendingDraw, winners: number[]): Map<number, bigint> {
  const shares = new Map<number, bigint>();
  for (const [i, id] of winners.entries()) {
    const share = winners.length === 1 ? prize : (prize + 1n - BigInt(i)) / 2n;
    shares.set(holderOf[id - 1], (shares.get(holderOf[id - 1]) ?? 0n) + share);
  }
  return shares;
}

async function settle({ lottery, holders }: StagedGame, model: Model, { account }: Call): Promise<boolean> {
  const { pending, drawCount } = model;
  await attempt(pending?.seed !== undefined, lottery.connect(holders[account]).settleDraw(drawCount), ERRORS.settle);
  if (!pending?.seed) return false;
  const { winners, potl } = await model.mirror.follow(drawCount, pending.seed);
  model.owed.set(drawCount, sharesOf(pending, winners));
  model.free -= pending.reward;
  model.potl.earned += potl.length;
  model.sharedPrizes += winners.length - 1;
  model.pending = undefined;
  return true;
}

async function collect(
  { lottery, holders, owner }: StagedGame,
  model: Model,
  drawId: number,
  account: number,
  push: boolean,
): Promise<boolean> {
  const amount = model.owed.get(drawId)?.get(account);
  const holder = holders[account];
  const sending = push ? lottery.pushPrizes([drawId], holder) : lottery.connect(holder).claimPrizes([drawId], owner);
  if (amount === undefined) return attempt(false, sending, ERRORS.collect);
  await expect(sending).to.changeEtherBalances([push ? holder : owner, lottery], [amount, -amount]);
  return model.owed.get(drawId)?.delete(account) ?? false;
}

const canUpgrade = ({ card, potl }: MirroredCard) => potl >= UPGRADE_POTL && nextGuild(card.guild) !== undefined;

async function useCard(
  { cards, holders }: StagedGame,
  model: Model,
  { kind, account, choice }: Call,
): Promise<boolean> {
  const ripe = model.mirror.live().filter(canUpgrade);
  // A Bandit comes first, since its upgrade adds an illusion.
  const best = ripe.find(({ card }) => card.guild === "bandit") ?? ripe.at(0);
  const id = kind === "upgrade" && best && choice % 3 !== 0 ? best.card.id : 1 + (choice % CARDS);
  const { burned } = model.mirror.cards[id - 1];
  // Mostly the holder calls, and now and then somebody else.
  const caller = choice % 5 === 0 ? account : model.holderOf[id - 1];
  const held = cards.connect(holders[caller]);
  const holds = !burned && caller === model.holderOf[id - 1];
  if (kind === "transfer") {
    if (!(await attempt(holds, held.transferFrom(holders[caller], holders[account], id), ERRORS.transfer)))
      return false;
    model.holderOf[id - 1] = account;
  } else if (kind === "burn") {
    if (!(await attempt(holds && !model.pending && model.mirror.live().length > 1, held.burn(id), ERRORS.burn)))
      return false;
    model.mirror.burn(id);
  } else {
    const allowed = holds && !model.pending && canUpgrade(model.mirror.cards[id - 1]);
    const rarer = rarerGuilds(model.mirror.cards[id - 1].card.guild);
    const to = rarer.at(choice % rarer.length) ?? "beastRider";
    if (!(await attempt(allowed, held.upgrade(id, GUILDS.indexOf(to)), ERRORS.upgrade))) return false;
    model.mirror.upgrade(id, to);
    model.potl.spent += UPGRADE_POTL;
  }
  return true;
}

function nextStep({ pending }: Model): Call["kind"] {
  if (!pending) return "commit";
  if (pending.expired) return "void";
  return pending.seed ? "settle" : "seed";
}

/** Returns whether the call changed anything. */
async function perform(game: StagedGame, model: Model, call: Call): Promise<boolean> {
  const { kind, account, choice } = call;
  const { pending } = model;
  switch (kind) {
    case "advance":
      if (!pending) await time.increase(DAY);
      return perform(game, model, { ...call, kind: nextStep(model) });
    case "wait":
      return Boolean(await time.increase(DAY / 2 + (choice % 3) * DAY));
    case "give":
      model.free += BigInt(choice);
      return Boolean(await game.holders[account].sendTransaction({ to: game.lottery, value: choice }));
    case "seed":
    case "expire":
      if (!pending || pending.seed || pending.expired) return false;
      if (kind === "expire") pending.expired = true;
      else pending.seed = seeded(`invariants/${choice}`).hash();
      return Boolean(await (pending.seed ? game.source.provide(pending.seed) : game.source.expire()));
    case "commit":
      return commit(game, model, call);
    case "settle":
      return settle(game, model, call);
    case "void":
      if (!(await attempt(pending?.expired === true, game.lottery.voidDraw(model.drawCount), ERRORS.void)))
        return false;
      model.free += pending?.prize ?? 0n;
      model.pending = undefined;
      return true;
    case "claim":
    case "push": {
      const drawId = 1 + (choice % (model.drawCount + 1));
      const [winner = account] = choice % 5 === 0 ? [] : (model.owed.get(drawId)?.keys() ?? []);
      return collect(game, model, drawId, winner, kind === "push");
    }
    default:
      return useCard(game, model, call);
  }
}

async function expectInvariants({ lottery, cards }: StagedGame, model: Model): Promise<void> {
  const shares = [...model.owed.values()].flatMap((byAccount) => [...byAccount.values()]);
  const owed = shares.reduce((sum, share) => sum + share, model.pending?.prize ?? 0n);
  expect(await ethers.provider.getBalance(lottery), "the treasury").to.equal(model.free + owed);
  expect(await lottery.freeTreasury(), "what is not owed").to.equal(model.free);

  await model.mirror.expectSameCards();
  const heldOrBurned = (await cards.getCards(0, CARDS)).reduce((sum, { info }) => sum + Number(info.potl), 0);
  expect(heldOrBurned + model.potl.spent, "POTL held, burned and spent").to.equal(model.potl.earned);

  for (const draw of await lottery.getDraws(0, model.drawCount - (model.pending ? 1 : 0))) {
    const record = String([
      draw.status,
      draw.ticket,
      draw.prize,
      draw.result,
      draw.shares.map(({ holder, amount }) => [holder, amount]),
    ]);
    expect(record, `draw ${draw.id}`).to.equal(model.records.get(draw.id) ?? record);
    model.records.set(draw.id, record);
  }
}

/** Ends the pending draw and pays every prize, on the chain alone: the model stays as it is. */
async function expectEveryoneCanLeave({ lottery, source, holders, owner }: StagedGame, model: Model): Promise<void> {
  const { pending, drawCount } = model;
  const owed = new Map(model.owed);
  if (pending?.expired) await lottery.voidDraw(drawCount);
  else if (pending) {
    const seed = pending.seed ?? ethers.id("last seed");
    if (!pending.seed) await source.provide(seed);
    await lottery.settleDraw(drawCount);
    owed.set(drawCount, sharesOf(pending, model.mirror.predict(drawCount, seed).winners));
  }
  for (const [account, holder] of holders.entries()) {
    const won = [...owed].filter(([, shares]) => shares.has(account));
    if (won.length === 0) continue;
    const drawIds = won.map(([drawId]) => drawId);
    const total = won.reduce((sum, [, shares]) => sum + (shares.get(account) ?? 0n), 0n);
    await expect(lottery.connect(holder).claimPrizes(drawIds, owner)).to.changeEtherBalance(owner, total);
  }
  const { reserved, pendingTicket } = await lottery.lotteryState();
  expect([reserved, pendingTicket]).to.eql([0n, 0n]);
}

const illusionsOf = ({ mirror }: Model) =>
  countOf(
    mirror.live().map(({ card }) => card),
    "beastRider",
  );

/** Returns the kinds of call that went through, and the rarer things that came of them. */
async function makeRandomCalls(): Promise<string[]> {
  await setNonce((await ethers.getSigners())[0].address, DEPLOYER_NONCE);
  const game = await deployStaged(CARDS, { settings: SETTINGS, wantedCards });
  const start = await takeSnapshot();
  const kinds = Object.entries(WEIGHTS).flatMap(([kind, weight]) =>
    Array<Call["kind"]>(weight).fill(kind as Call["kind"]),
  );
  const call = fc.record({ kind: fc.constantFrom(...kinds), account: fc.nat(3), choice: fc.nat(1_000_000) });
  const reached = new Set<string>();

  const property = fc.asyncProperty(fc.noBias(fc.array(call, { minLength: 70, maxLength: 100 })), async (calls) => {
    await start.restore();
    const model = await newModel(game);
    for (const next of calls) {
      const illusions = illusionsOf(model);
      if (await perform(game, model, next)) reached.add(next.kind);
      if (illusionsOf(model) !== illusions) reached.add(`an illusion's ${next.kind}`);
      await expectInvariants(game, model);
      await andUndo(() => expectEveryoneCanLeave(game, model));
    }
    if (model.sharedPrizes > 0) reached.add("a shared prize");
  });
  await fc.assert(property, { seed: 7777, numRuns: propertyRuns(3, 200), endOnFailure: true });
  return [...reached];
}

describe("Demmortal under random calls", function () {
  this.timeout(LONG_TIMEOUT_MS);

  it("stays solvent, pays once, keeps its deck and its POTL, never changes a result, and lets everyone out", async () => {
    const reached = await andUndo(makeRandomCalls);
    expect(reached).to.include.members(["advance", "expire", "transfer", "burn", "upgrade", "claim", "push"]);
    expect(reached).to.include.members(["an illusion's upgrade", "an illusion's burn", "a shared prize"]);
  });
});

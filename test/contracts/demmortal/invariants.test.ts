import { takeSnapshot, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parseEther } from "ethers";
import fc from "fast-check";
import { ethers } from "hardhat";
import { UPGRADE_POTL, nextGuild } from "../../../src/engine";
import { DAY } from "../../support/demmortal";
import { mirrorOf } from "../../support/demmortal-mirror";
import { deployStaged, type StagedGame } from "../../support/demmortal-staged";
import { propertyRuns } from "../../support/effort";
import { seeded } from "../../support/seeded";

const CARDS = 8;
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

/** What the test expects, kept without asking the contracts. */
async function newModel(game: StagedGame) {
  return {
    mirror: await mirrorOf(game),
    holderOf: Array.from({ length: CARDS }, (_, i) => Math.floor(i / 2)),
    drawCount: 0,
    lastPeriod: -1,
    pending: undefined as { prize: bigint; holderOf: number[]; seed?: string; expired?: boolean } | undefined,
    /** By draw, and then by account. */
    owed: new Map<number, Map<number, bigint>>(),
    /** Each finished draw's record, less its claims, as it was first seen. */
    records: new Map<bigint, string>(),
    potl: { earned: 0, spent: 0 },
  };
}
type Model = Awaited<ReturnType<typeof newModel>>;

/** Expects a call to go through exactly when the model allows it. */
async function attempt(allowed: boolean, sending: Promise<unknown>): Promise<boolean> {
  await (allowed ? expect(sending).not.to.be.reverted : expect(sending).to.be.reverted);
  return allowed;
}

async function commit({ lottery, holders }: StagedGame, model: Model, { account }: Call): Promise<boolean> {
  const { settings, freeTreasury } = await lottery.lotteryState();
  const now = (await time.latest()) + 60;
  await time.setNextBlockTimestamp(now);
  const period = Math.floor((now - Number(settings.startTime)) / DAY);
  const prize = (freeTreasury * BigInt(SETTINGS.dailyPrizeBps * (period % 7 === 6 ? 8 : 1))) / 10_000n;
  const due = !model.pending && period > model.lastPeriod && prize > 0n && model.mirror.live().length > 0;
  if (!(await attempt(due, lottery.connect(holders[account]).commitDraw()))) return false;
  Object.assign(model, {
    drawCount: model.drawCount + 1,
    lastPeriod: period,
    pending: { prize, holderOf: [...model.holderOf] },
  });
  return true;
}

async function settle({ lottery, holders }: StagedGame, model: Model, { account }: Call): Promise<boolean> {
  const { pending, drawCount } = model;
  await attempt(pending?.seed !== undefined, lottery.connect(holders[account]).settleDraw(drawCount));
  if (!pending?.seed) return false;
  const { winners, potl } = await model.mirror.follow(drawCount, pending.seed);
  const shares = new Map<number, bigint>();
  for (const [i, id] of winners.entries()) {
    const share = winners.length === 1 ? pending.prize : (pending.prize + 1n - BigInt(i)) / 2n;
    shares.set(pending.holderOf[id - 1], (shares.get(pending.holderOf[id - 1]) ?? 0n) + share);
  }
  model.owed.set(drawCount, shares);
  model.potl.earned += potl.length;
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
  if (amount === undefined) return attempt(false, sending);
  await expect(sending).to.changeEtherBalances([push ? holder : owner, lottery], [amount, -amount]);
  return model.owed.get(drawId)?.delete(account) ?? false;
}

async function useCard(
  { cards, holders }: StagedGame,
  model: Model,
  { kind, account, choice }: Call,
): Promise<boolean> {
  const richest = model.mirror.cards.reduce((a, b) => (b.potl > a.potl ? b : a));
  const id = kind === "upgrade" && choice % 3 !== 0 ? richest.card.id : 1 + (choice % CARDS);
  const { card, potl, burned } = model.mirror.cards[id - 1];
  // Mostly the holder calls, and now and then somebody else.
  const caller = choice % 5 === 0 ? account : model.holderOf[id - 1];
  const held = cards.connect(holders[caller]);
  const holds = !burned && caller === model.holderOf[id - 1];
  if (kind === "transfer") {
    if (!(await attempt(holds, held.transferFrom(holders[caller], holders[account], id)))) return false;
    model.holderOf[id - 1] = account;
  } else if (kind === "burn") {
    if (!(await attempt(holds && !model.pending, held.burn(id)))) return false;
    model.mirror.burn(id);
  } else {
    const allowed = holds && !model.pending && potl >= UPGRADE_POTL && nextGuild(card.guild) !== undefined;
    if (!(await attempt(allowed, held.upgrade(id)))) return false;
    model.mirror.upgrade(id);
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
      if (!(await attempt(pending?.expired === true, game.lottery.voidDraw(model.drawCount)))) return false;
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
  expect(await lottery.freeTreasury(), "what is not owed").to.equal((await ethers.provider.getBalance(lottery)) - owed);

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

async function expectEveryoneCanLeave(game: StagedGame, model: Model): Promise<void> {
  for (const kind of ["seed", "settle", "void"] as const) await perform(game, model, { kind, account: 0, choice: 0 });
  for (const [drawId, byAccount] of model.owed) {
    for (const account of [...byAccount.keys()]) await collect(game, model, drawId, account, false);
  }
  const { reserved, pendingTicket } = await game.lottery.lotteryState();
  expect([reserved, pendingTicket]).to.eql([0n, 0n]);
}

describe("Demmortal under random calls", () => {
  it("stays solvent, pays once, keeps its deck and its POTL, and never changes a result", async () => {
    const game = await deployStaged(CARDS, { settings: SETTINGS });
    const start = await takeSnapshot();
    const kinds = Object.entries(WEIGHTS).flatMap(([kind, weight]) =>
      Array<Call["kind"]>(weight).fill(kind as Call["kind"]),
    );
    const call = fc.record({ kind: fc.constantFrom(...kinds), account: fc.nat(3), choice: fc.nat(1_000_000) });
    const succeeded = new Set<string>();

    const property = fc.asyncProperty(fc.noBias(fc.array(call, { minLength: 70, maxLength: 100 })), async (calls) => {
      await start.restore();
      const model = await newModel(game);
      for (const next of calls) {
        if (await perform(game, model, next)) succeeded.add(next.kind);
        await expectInvariants(game, model);
      }
      await expectEveryoneCanLeave(game, model);
    });
    await fc.assert(property, { seed: 7777, numRuns: propertyRuns(3, 200), endOnFailure: true });
    expect([...succeeded]).to.include.members(["advance", "expire", "transfer", "burn", "upgrade", "claim", "push"]);
  });
});

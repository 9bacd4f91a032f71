import { bySeed, type Job, type JobFinder, type ModeJobs, withoutTickets } from "../../../core/ops/keeper/jobs";
import { fitBatch } from "../../../core/sdk";
import { cardsContract, lotteryContract, readDemmortalCollection, readLottery, readTreasury } from "../sdk";
import { readLotteryHealth, readLotteryWinners } from "./health";

declare module "../../../core/ops/keeper/log" {
  interface KeeperJobs {
    commitReveal: true;
    reveal: true;
    commitDraw: true;
    settleDraw: true;
    voidDraw: true;
    unwrapWeth: true;
  }
}

const reveal: JobFinder = async ({ connection }, { revealBatch }) => {
  const { phase, revealTicket, minted, dealt } = await readDemmortalCollection(connection);
  const cards = cardsContract(connection);
  const commit: Job = { job: "commitReveal", fields: {}, call: () => cards.commitReveal.populateTransaction() };
  if (phase === "closed") return withoutTickets(() => [commit]);
  if (revealTicket === null || phase === "revealed") return withoutTickets(() => []);

  const deal = (count: number) => cards.reveal.populateTransaction(count);
  const ready: Job = {
    job: "reveal",
    fields: { dealt, minted },
    call: () => fitBatch(connection, revealBatch, deal).then(deal),
  };
  return { tickets: [revealTicket], jobs: (seeds) => bySeed(seeds, revealTicket, { ready, expired: commit }) };
};

const draws: JobFinder = async ({ connection }) => {
  const { step, pending, next } = await readLottery(connection);
  const { settleDraw, voidDraw, commitDraw } = lotteryContract(connection);
  if (pending === null) {
    const commit: Job = { job: "commitDraw", fields: { id: next.id }, call: () => commitDraw.populateTransaction() };
    return withoutTickets(() => (step === "commit" ? [commit] : []));
  }
  const { id, ticket } = pending;
  return {
    tickets: [ticket],
    jobs: (seeds) =>
      bySeed(seeds, ticket, {
        ready: { job: "settleDraw", fields: { id }, call: () => settleDraw.populateTransaction(id) },
        expired: { job: "voidDraw", fields: { id }, call: () => voidDraw.populateTransaction(id) },
      }),
  };
};

/** Royalties may come as WETH, which counts for prizes only once it is unwrapped. */
const royalties: JobFinder = async ({ connection }) =>
  withoutTickets(async () => {
    if ((await readTreasury(connection)).wrapped === 0n) return [];
    const call = () => lotteryContract(connection).unwrapWeth.populateTransaction();
    return [{ job: "unwrapWeth", fields: {}, call, urgency: "idle" }];
  });

export const demmortalJobs: ModeJobs = {
  urgentFinders: { reveal, draws },
  finders: {},
  occasionalFinders: { royalties },
  overtakenErrors: [
    "RevealNotDue",
    "RevealAlreadyCommitted",
    "DrawNotDue",
    "DrawNotPending",
    "DeckLockedByDraw",
    "NoWethToUnwrap",
  ],
  readWinners: readLotteryWinners,
  readHealth: readLotteryHealth,
};

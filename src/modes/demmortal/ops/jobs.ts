import {
  bySeed,
  type Job,
  type JobFinder,
  type ModeJobs,
  wakeAtTime,
  withoutTickets,
} from "../../../core/ops/keeper/jobs";
import { fitBatch } from "../../../core/sdk";
import { cardsContract, lotteryContract, readDemmortalCollection, readLottery, readTreasury } from "../sdk";
import { drawResults, readLotteryHealth, readLotteryUpkeep } from "./health";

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

const reveal: JobFinder = async (pass, { revealBatch }) => {
  const { connection } = pass;
  const { phase, deadline, revealTicket, minted, dealt } = await readDemmortalCollection(connection);
  if (revealTicket === null) wakeAtTime(pass, deadline + 1);
  const cards = cardsContract(connection);
  const commit: Job = {
    job: "commitReveal",
    fields: {},
    commitsSeed: true,
    call: () => cards.commitReveal.populateTransaction(),
  };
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

const draws: JobFinder = async (pass) => {
  const { connection } = pass;
  const { step, pending, next } = await readLottery(connection);
  const { settleDraw, voidDraw, commitDraw } = lotteryContract(connection);
  if (pending === null) {
    if (step === "awaitPeriod") wakeAtTime(pass, next.dueTime);
    const commit: Job = {
      job: "commitDraw",
      fields: { id: next.id },
      commitsSeed: true,
      call: () => commitDraw.populateTransaction(),
    };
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
  results: drawResults,
  readHealth: readLotteryHealth,
  readUpkeep: readLotteryUpkeep,
};

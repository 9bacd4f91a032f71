import { fitBatch, readDemmortalCollection, readLottery } from "../../sdk";
import { cardsContract, lotteryContract } from "../../sdk/demmortal/contracts";
import { type JobFinder, type ModeJobs, play, withoutTickets } from "../keeper/jobs";
import { perform } from "../keeper/perform";

declare module "../keeper/log" {
  interface KeeperJobs {
    commitReveal: true;
    reveal: true;
    commitDraw: true;
    settleDraw: true;
    voidDraw: true;
  }
}

const reveal: JobFinder = async (pass, { revealBatch }) => {
  const { phase, revealTicket, minted, dealt } = await readDemmortalCollection(pass.connection);
  const cards = cardsContract(pass.connection);
  const commit = () => perform(pass, "commitReveal", {}, cards.commitReveal.populateTransaction());
  if (phase === "closed") return withoutTickets(commit);
  if (revealTicket === null || phase === "revealed") return withoutTickets(async () => undefined);

  async function dealAll(ticket: number): Promise<void> {
    // The contract rounds a batch up, so it is asked how far it got.
    for (let from = dealt, isLeft = true; isLeft;) {
      const deal = (count: number) => cards.reveal.populateTransaction(count);
      const call = fitBatch(pass.connection, revealBatch, deal).then(deal);
      if ((await play(pass, "reveal", { dealt: from, minted }, call, [ticket])) !== "done") return;
      const now = await readDemmortalCollection(pass.connection);
      [isLeft, from] = [now.phase === "revealing", now.dealt];
    }
  }
  return {
    tickets: [revealTicket],
    async work(seeds) {
      if (seeds.get(revealTicket) === "ready") await dealAll(revealTicket);
      if (seeds.get(revealTicket) === "expired") await commit();
    },
  };
};

const draws: JobFinder = async (pass) => {
  const { pending } = await readLottery(pass.connection);
  const { settleDraw, voidDraw, commitDraw } = lotteryContract(pass.connection);
  return {
    tickets: pending ? [pending.ticket] : [],
    async work(seeds) {
      if (pending !== null) {
        const { id, ticket } = pending;
        if (seeds.get(ticket) === "ready")
          await play(pass, "settleDraw", { id }, settleDraw.populateTransaction(id), [ticket]);
        if (seeds.get(ticket) === "expired") await perform(pass, "voidDraw", { id }, voidDraw.populateTransaction(id));
      }
      const { step, next } = await readLottery(pass.connection);
      if (step === "commit") await perform(pass, "commitDraw", { id: next.id }, commitDraw.populateTransaction());
    },
  };
};

export const demmortalJobs: ModeJobs = {
  finders: { reveal, draws },
  overtakenErrors: ["RevealNotDue", "RevealAlreadyCommitted", "DrawNotDue", "DrawNotPending", "DeckLockedByDraw"],
};

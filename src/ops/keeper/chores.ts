import type { ContractTransaction } from "ethers";
import {
  arenaContract,
  readDemmortalCollection,
  readLottery,
  readMatchablePairs,
  readQueue,
  readSealedPacks,
  readUnsettledBattles,
} from "../../sdk";
import { cardsContract, lotteryContract } from "../../sdk/demmortal/contracts";
import { inBatches } from "../../sdk/paging";
import { shopContract } from "../../sdk/economy/contracts";
import { readOverdueChallenges } from "./challenges";
import { type Outcome, type Pass, perform } from "./jobs";
import type { EventFields, KeeperJob } from "./log";
import { keepHash, type Seeds } from "./seeds";

export interface BatchSizes {
  /** Cards dealt in one transaction. */
  revealBatch: number;
  /** Packs opened in one transaction. */
  packBatch: number;
}

/** The work that is due in one part of a game: the tickets that it waits on, and how to do it once they are secured. */
export interface Due {
  tickets: number[];
  work(seeds: Seeds): Promise<unknown>;
}

export type Chore = (pass: Pass, sizes: BatchSizes) => Promise<Due>;

const PACKS_PER_PASS = 200;
const NOTHING: Due = { tickets: [], work: async () => undefined };
const withoutTickets = (work: Due["work"]): Due => ({ tickets: [], work });

/** A game that cannot be played now must not lose its hash as well. */
async function play(
  pass: Pass,
  job: KeeperJob,
  fields: EventFields,
  call: Promise<ContractTransaction>,
  tickets: number[],
): Promise<Outcome> {
  const outcome = await perform(pass, job, fields, call);
  if (outcome === "failed") for (const ticket of new Set(tickets)) await keepHash(pass, ticket);
  return outcome;
}

export const reveal: Chore = async (pass, { revealBatch }) => {
  const { phase, revealTicket, minted, dealt } = await readDemmortalCollection(pass.connection);
  const cards = cardsContract(pass.connection);
  const commit = () => perform(pass, "commitReveal", {}, cards.commitReveal.populateTransaction());
  if (phase === "closed") return withoutTickets(commit);
  if (revealTicket === null || phase === "revealed") return NOTHING;

  async function dealAll(ticket: number): Promise<void> {
    // The contract rounds a batch up, so it is asked how far it got.
    for (let from = dealt, isLeft = true; isLeft;) {
      const call = cards.reveal.populateTransaction(revealBatch);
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

export const draws: Chore = async (pass) => {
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

export const battles: Chore = async (pass) => {
  const unsettled = await readUnsettledBattles(pass.connection);
  const { settle, forfeit } = arenaContract(pass.connection);
  return {
    tickets: unsettled.map(({ ticket }) => ticket),
    async work(seeds) {
      for (const { id, ticket } of unsettled) {
        if (seeds.get(ticket) === "ready")
          await play(pass, "settleBattle", { id }, settle.populateTransaction(id), [ticket]);
        if (seeds.get(ticket) === "expired")
          await perform(pass, "forfeitBattle", { id }, forfeit.populateTransaction(id));
      }
    },
  };
};

export const packs: Chore = async (pass, { packBatch }) => {
  const sealed = await readSealedPacks(pass.connection, PACKS_PER_PASS);
  const { openPacks, releasePacks } = shopContract(pass.connection);
  return {
    tickets: sealed.map(({ ticket }) => ticket),
    async work(seeds) {
      const batchesThatAre = (status: string) =>
        inBatches(
          sealed.filter(({ ticket }) => seeds.get(ticket) === status),
          packBatch,
        );
      for (const batch of batchesThatAre("ready")) {
        const ids = batch.map(({ id }) => id);
        await play(
          pass,
          "openPacks",
          { ids: ids.join() },
          openPacks.populateTransaction(ids),
          batch.map(({ ticket }) => ticket),
        );
      }
      for (const batch of batchesThatAre("expired")) {
        const ids = batch.map(({ id }) => id);
        await perform(pass, "releasePacks", { ids: ids.join() }, releasePacks.populateTransaction(ids));
      }
    },
  };
};

export const queue: Chore = async (pass) =>
  withoutTickets(async () => {
    const { dropStale, matchWaiting } = arenaContract(pass.connection);
    const waiting = await readQueue(pass.connection);
    for (const { player } of waiting.filter(({ missingCardId }) => missingCardId !== null)) {
      await perform(pass, "dropStale", { player }, dropStale.populateTransaction(player));
    }
    for (const [a, b] of waiting.length < 2 ? [] : await readMatchablePairs(pass.connection)) {
      await perform(pass, "matchWaiting", { players: `${a},${b}` }, matchWaiting.populateTransaction(a, b));
    }
  });

export const challenges: Chore = async (pass) =>
  withoutTickets(async () => {
    const { expireChallenge } = arenaContract(pass.connection);
    for (const id of await readOverdueChallenges(pass.connection, pass.head.timestamp)) {
      await perform(pass, "expireChallenge", { id }, expireChallenge.populateTransaction(id));
    }
  });

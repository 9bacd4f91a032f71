import {
  arenaContract,
  fitBatch,
  readMatchablePairs,
  readQueue,
  readSealedPacks,
  readUnsettledBattles,
} from "../../sdk";
import { shopContract } from "../../sdk/economy/contracts";
import { type JobFinder, type ModeJobs, play, withoutTickets } from "../keeper/jobs";
import { perform } from "../keeper/perform";
import { readOverdueChallenges } from "./overdue-challenges";

declare module "../keeper/log" {
  interface KeeperJobs {
    dropStale: true;
    matchWaiting: true;
    settleBattle: true;
    forfeitBattle: true;
    expireChallenge: true;
    openPacks: true;
    releasePacks: true;
  }
}

const PACKS_PER_PASS = 200;

const battles: JobFinder = async (pass) => {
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

const packs: JobFinder = async (pass, { packBatch }) => {
  const sealed = await readSealedPacks(pass.connection, PACKS_PER_PASS);
  const shop = shopContract(pass.connection);

  async function settleAll(job: "openPacks" | "releasePacks", left: typeof sealed): Promise<void> {
    const callFor = (count: number) => shop[job].populateTransaction(left.slice(0, count).map(({ id }) => id));
    while (left.length > 0) {
      const most = Math.min(packBatch, left.length);
      // Whatever stops the estimate stops the job too, which then logs it.
      const count = await fitBatch(pass.connection, most, callFor).catch(() => most);
      const [call, batch] = [callFor(count), left.splice(0, count)];
      const tickets = job === "openPacks" ? batch.map(({ ticket }) => ticket) : [];
      await play(pass, job, { ids: batch.map(({ id }) => id).join() }, call, tickets);
    }
  }
  return {
    tickets: sealed.map(({ ticket }) => ticket),
    async work(seeds) {
      const thatAre = (status: string) => sealed.filter(({ ticket }) => seeds.get(ticket) === status);
      await settleAll("openPacks", thatAre("ready"));
      await settleAll("releasePacks", thatAre("expired"));
    },
  };
};

const queue: JobFinder = async (pass) =>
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

const challenges: JobFinder = async (pass) =>
  withoutTickets(async () => {
    const { expireChallenge } = arenaContract(pass.connection);
    for (const id of await readOverdueChallenges(pass.connection, pass.head.timestamp)) {
      await perform(pass, "expireChallenge", { id }, expireChallenge.populateTransaction(id));
    }
  });

export const pepemonJobs: ModeJobs = {
  finders: { battles, packs, queue },
  occasionalFinders: { challenges },
  overtakenErrors: ["BattleAlreadySettled", "ChallengeNotOpen", "NotWaiting", "EntryIsNotStale", "RangesDoNotMeet"],
};

import { bySeed, type Job, type JobFinder, type ModeJobs, withoutTickets } from "../../../core/ops/keeper/jobs";
import { readOverdueChallenges } from "../../arena/ops/overdue-challenges";
import { readMatchablePairs, readQueue, readUnsettledBattles } from "../../arena/sdk";
import { arenaContract } from "../sdk";

declare module "../../../core/ops/keeper/log" {
  interface KeeperJobs {
    dropStale: true;
    matchWaiting: true;
    settleBattle: true;
    forfeitBattle: true;
    expireChallenge: true;
  }
}

const battles: JobFinder = async ({ connection }) => {
  const unsettled = await readUnsettledBattles(connection);
  const { settle, forfeit } = arenaContract(connection);
  return {
    tickets: unsettled.map(({ ticket }) => ticket),
    jobs: (seeds) =>
      unsettled.flatMap(({ id, ticket }) =>
        bySeed(seeds, ticket, {
          ready: { job: "settleBattle", fields: { id }, call: () => settle.populateTransaction(id) },
          expired: { job: "forfeitBattle", fields: { id }, call: () => forfeit.populateTransaction(id) },
        }),
      ),
  };
};

const queue: JobFinder = async ({ connection }) =>
  withoutTickets(async () => {
    const { dropStale, matchWaiting } = arenaContract(connection);
    const waiting = await readQueue(connection);
    const stale = waiting.filter(({ missingCardId }) => missingCardId !== null);
    const pairs = waiting.length < 2 ? [] : await readMatchablePairs(connection);
    return [
      ...stale.map(({ player }): Job => ({
        job: "dropStale",
        fields: { player },
        call: () => dropStale.populateTransaction(player),
      })),
      ...pairs.map(([a, b]): Job => ({
        job: "matchWaiting",
        fields: { players: `${a},${b}` },
        call: () => matchWaiting.populateTransaction(a, b),
      })),
    ];
  });

const challenges: JobFinder = async ({ connection, head }) =>
  withoutTickets(async () => {
    const { expireChallenge } = arenaContract(connection);
    return (await readOverdueChallenges(connection, head.timestamp)).map((id) => ({
      job: "expireChallenge",
      fields: { id },
      call: () => expireChallenge.populateTransaction(id),
      urgency: "idle",
    }));
  });

export const arenaJobs: ModeJobs = {
  finders: { battles, queue },
  occasionalFinders: { challenges },
  overtakenErrors: ["BattleAlreadySettled", "ChallengeNotOpen", "NotWaiting", "EntryIsNotStale", "RangesDoNotMeet"],
};

import { bySeed, type JobFinder, type ModeJobs, withoutTickets } from "../../../core/ops/keeper/jobs";
import { readOverdueChallenges } from "../../../earlier/arena/overdue-challenges";
import { arenaContract, readUnsettledBattles } from "../sdk";

declare module "../../../core/ops/keeper/log" {
  interface KeeperJobs {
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
  finders: { battles },
  occasionalFinders: { challenges },
  overtakenErrors: ["BattleAlreadySettled", "ChallengeNotOpen"],
};

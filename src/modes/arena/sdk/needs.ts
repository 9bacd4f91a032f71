import { type Connection, forGame, type Need, readHeader, readSeedExpiry } from "../../../core/sdk";
import { earlierArena } from "../../../earlier/arena/contract";
import { isInQueue } from "../../../earlier/arena/ladder";
import { readArenaDues } from "./arena";
import { type BattleRecord, readAllBattlesOf, readBattle } from "./battles";
import { type ChallengeRecord, readChallengesOf, readUnfinishedChallengesOf } from "./challenges";

/** A player's open challenges and unsettled battles. */
export async function readUnfinishedOf(connection: Connection, player: string) {
  const isEarlier = (await earlierArena(connection)) !== undefined;
  const challenges = await (isEarlier ? readChallengesOf : readUnfinishedChallengesOf)(connection, player);
  const battles = await (isEarlier
    ? readAllBattlesOf(connection, player)
    : Promise.all(challenges.flatMap(({ battleId }) => (battleId === null ? [] : [readBattle(connection, battleId)]))));
  return {
    challenges: challenges.filter(({ status }) => status === "open"),
    battles: battles.filter(({ status }) => status === "committed").sort((a, b) => a.id - b.id),
  };
}

/** Whether an open challenge can no longer become a battle, so that its maker should take it back. */
export const isDeadChallenge = ({ expiresAt, stake }: ChallengeRecord, now: number) => now >= expiresAt || stake > 0n;

const collect = (id: string, text: string, command: string): Need => ({
  id,
  kind: "collect",
  text,
  command,
  route: "claims",
});

function challengeNeeds(challenge: ChallengeRecord, account: string, now: number): Need[] {
  const { id, challenger, expiresAt: deadline, stake } = challenge;
  const name = `challenge ${id}`;
  if (isDeadChallenge(challenge, now)) {
    const text = `Withdraw ${name} to get your ${stake > 0n ? "fee and stake" : "fee"} back.`;
    return challenger === account ? [collect(name, text, `battle withdraw ${id}`)] : [];
  }
  if (challenger === account) return [];
  const text = `Accept or decline ${name} from ${challenger}.`;
  return [{ id: name, kind: "invitation", text, deadline, command: `battle accept ${id}`, route: "arena" }];
}

async function battleNeed(connection: Connection, { id, ticket }: BattleRecord): Promise<Need> {
  return {
    id: `battle ${id}`,
    kind: "settle",
    text: `Settle battle ${id}.`,
    deadline: (await readSeedExpiry(forGame(connection, "pepemon"), ticket)) ?? undefined,
    command: `battle settle ${id} --wait`,
    route: `battles/${id}`,
  };
}

/** An account's challenges to answer or take back, its battles to settle, and the money that the arena keeps for it. */
export async function readArenaNeeds(connection: Connection, account: string): Promise<Need[]> {
  const { challenges, battles } = await readUnfinishedOf(connection, account);
  const now = challenges.length === 0 ? 0 : (await readHeader(connection, "latest")).timestamp;
  const needs = [
    ...challenges.flatMap((challenge) => challengeNeeds(challenge, account, now)),
    ...(await Promise.all(battles.map((battle) => battleNeed(connection, battle)))),
  ];
  if (await isInQueue(connection, account)) {
    needs.push(collect("leave the queue", "Leave the closed ranked queue to get your fee back.", "battle leave"));
  }
  const { fees, stakes } = await readArenaDues(connection, account);
  if (fees + stakes > 0n) {
    needs.push(collect("collect dues", "Collect what the arena could not deliver to you.", "battle claim"));
  }
  return needs;
}

import type { TokenInfo } from "../../../../src/core/sdk";
import { type BattleRecord, type ChallengeRecord, isDeadChallenge } from "../../../../src/modes/arena/sdk";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { shortHex } from "../../lib/format";
import { href } from "../../lib/route";
import { allOf, type Task } from "../../lib/use-task";
import type { Notice } from "../../mode";
import { TOKENS } from "../pepemon/reads";
import { showTokens } from "../pepemon/tokens";
import { challengesOf, historyOf } from "./reads";

/** How a settled battle went for one of its players. */
export function describeResult(battle: BattleRecord, address: string, ppdex: TokenInfo): string {
  const { id, players, winner, stake, status, ratingChange } = battle;
  if (status === "refunded") return `Battle ${id} was not fought, because drand had stopped. Your fee was returned.`;
  const won = winner !== null && players[winner] === address;
  const gain =
    stake > 0n
      ? `${won ? "their" : "your"} stake of ${showTokens(stake, ppdex)}`
      : ratingChange > 0 && `${ratingChange} rating points`;
  const how = status === "forfeited" ? " by forfeit" : "";
  return `You ${won ? "won" : "lost"} battle ${id}${how}${gain ? `, and ${gain}` : ""}${won ? "!" : "."}`;
}

function battleNotice(battle: BattleRecord, address: string, ppdex: TokenInfo): Notice {
  const { id, players, status } = battle;
  const link = { label: "Watch the battle", href: href("battles", id) };
  if (status !== "committed")
    return { id: `result ${id}`, text: describeResult(battle, address, ppdex), link, isOver: true };
  const isLast = players[1] === address;
  const text = `Your battle ${id} against ${shortHex(players[isLast ? 0 : 1])} has begun.`;
  return { id: `match ${id}`, text, link, isOver: false, isAnsweredByVisit: true };
}

function challengeNotices(challenge: ChallengeRecord, address: string, now: number): Notice[] {
  const { id, status, challenger, opponent } = challenge;
  const link = { label: "Go to the arena", href: href("arena") };
  if (opponent === address && status === "open" && !isDeadChallenge(challenge, now)) {
    return [
      {
        id: `challenge ${id}`,
        text: `${shortHex(challenger)} challenges you to a friendly battle.`,
        link,
        isOver: false,
      },
    ];
  }
  if (challenger !== address || status !== "declined") return [];
  return [{ id: `declined ${id}`, text: `${shortHex(opponent)} has declined your challenge.`, link, isOver: true }];
}

export function useArenaNotices(address: string): Task<Notice[]> {
  const now = useSession().network.link?.head.timestamp ?? 0;
  const tasks = [useRead(historyOf(address)), useRead(challengesOf(address)), useRead(TOKENS)] as const;
  return allOf(tasks, ({ battles }, challenges, { ppdex }) => [
    ...battles.map((battle) => battleNotice(battle, address, ppdex)),
    ...challenges.flatMap((challenge) => challengeNotices(challenge, address, now)),
  ]);
}

import type { TokenInfo } from "../../../../src/core/sdk";
import type { BattleRecord, ChallengeRecord } from "../../../../src/modes/arena/sdk";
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
export function tellResult(battle: BattleRecord, address: string, ppdex: TokenInfo): string {
  const { id, players, winner, stake, status, ratingChange } = battle;
  const won = winner !== null && players[winner] === address;
  const gain =
    stake > 0n
      ? `${won ? "their" : "your"} stake of ${showTokens(stake, ppdex)}`
      : ratingChange > 0 && `${ratingChange} rating points`;
  const how = status === "forfeited" ? " by forfeit" : "";
  return `You ${won ? "won" : "lost"} battle ${id}${how}${gain ? `, and ${gain}` : ""}${won ? "!" : "."}`;
}

function battleNotice(battle: BattleRecord, address: string, ppdex: TokenInfo): Notice {
  const { id, players, winner } = battle;
  const link = { label: "Watch the battle", href: href("battles", id) };
  if (winner !== null) return { id: `result ${id}`, text: tellResult(battle, address, ppdex), link, isOver: true };
  const isLast = players[1] === address;
  const risk = isLast ? " You lose it if nobody settles it in time." : "";
  const text = `You are matched against ${shortHex(players[isLast ? 0 : 1])} in battle ${id}.${risk}`;
  return { id: `match ${id}`, text, link, isOver: false, isAnsweredByVisit: true };
}

function challengeNotices(challenge: ChallengeRecord, address: string, ppdex: TokenInfo, now: number): Notice[] {
  const { id, status, challenger, opponent, stake, expiresAt } = challenge;
  const link = { label: "Go to the arena", href: href("arena") };
  if (opponent === address && status === "open" && now < expiresAt) {
    const terms = stake > 0n ? `for a stake of ${showTokens(stake, ppdex)}` : "with no stake";
    return [{ id: `challenge ${id}`, text: `${shortHex(challenger)} challenges you, ${terms}.`, link, isOver: false }];
  }
  if (challenger !== address || status !== "declined") return [];
  return [{ id: `declined ${id}`, text: `${shortHex(opponent)} has declined your challenge.`, link, isOver: true }];
}

export function useArenaNotices(address: string): Task<Notice[]> {
  const now = useSession().network.link?.head.timestamp ?? 0;
  const tasks = [useRead(historyOf(address)), useRead(challengesOf(address)), useRead(TOKENS)] as const;
  return allOf(tasks, ({ battles }, challenges, { ppdex }) => [
    ...battles.map((battle) => battleNotice(battle, address, ppdex)),
    ...challenges.flatMap((challenge) => challengeNotices(challenge, address, ppdex, now)),
  ]);
}

import type { TokenInfo } from "../../../../src/core/sdk";
import { leaveQueue } from "../../../../src/earlier/arena/ladder";
import { type ArenaDues, claimArenaDues, isDeadChallenge, withdrawChallenge } from "../../../../src/modes/arena/sdk";
import { useSession } from "../../chain/session";
import type { Action } from "../../chain/transactions";
import { useRead } from "../../chain/use-read";
import { allOf, type Task } from "../../lib/use-task";
import type { Claim } from "../../mode";
import { needClaims } from "../../ui/need-claims";
import { TOKENS } from "../pepemon/reads";
import { showTokens } from "../pepemon/tokens";
import { undeliveredClaims } from "../pepemon/undelivered";
import { challengesOf, duesOf, inQueue, needsOf } from "./reads";

export const duesClaims = (dues: ArenaDues, ppdex: TokenInfo) =>
  undeliveredClaims("the arena", dues, ppdex, claimArenaDues);

export const withdraw =
  (id: number): Action =>
  (chain) =>
    withdrawChallenge(chain, id).then(
      ({ waiting }) => `The challenge is withdrawn${waiting ? "" : ", and what you paid is back"}.`,
    );

export const leave: Action = (chain) =>
  leaveQueue(chain).then(({ waiting }) => `You left the queue${waiting ? "" : ", and your fee is back"}.`);

const QUEUE_CLAIM: Claim = {
  id: "leave the queue",
  title: "The ranked queue is closed",
  detail: "It still holds your entry fee.",
  label: "Leave the queue",
  action: leave,
};

export function useArenaClaims(address: string): Task<Claim[]> {
  const now = useSession().network.link?.head.timestamp ?? 0;
  return allOf(
    [
      useRead(needsOf(address)),
      useRead(duesOf(address)),
      useRead(challengesOf(address)),
      useRead(inQueue(address)),
      useRead(TOKENS),
    ],
    (needs, dues, challenges, isWaiting, { ppdex }) => [
      ...needClaims(needs),
      ...duesClaims(dues, ppdex),
      ...(isWaiting ? [QUEUE_CLAIM] : []),
      ...challenges
        .filter((one) => one.status === "open" && one.challenger === address && isDeadChallenge(one, now))
        .map(({ id, stake, expiresAt }) => ({
          id: `challenge ${id}`,
          title: `Challenge ${id} ${now >= expiresAt ? "has expired" : "can no longer be accepted"}`,
          detail: `It still holds your entry fee${stake > 0n ? ` and ${showTokens(stake, ppdex)}` : ""}.`,
          label: "Take it back",
          action: withdraw(id),
        })),
    ],
  );
}

import type { TokenInfo } from "../../../../src/core/sdk";
import { leaveQueue } from "../../../../src/earlier/arena/ladder";
import { type ArenaDues, claimArenaDues, isDeadChallenge, withdrawChallenge } from "../../../../src/modes/arena/sdk";
import { useSession } from "../../chain/session";
import type { Action } from "../../chain/transactions";
import { useRead } from "../../chain/use-read";
import { listOf, showEth } from "../../lib/format";
import { allOf, type Task } from "../../lib/use-task";
import type { Claim } from "../../mode";
import { needClaims } from "../../ui/need-claims";
import { TOKENS } from "../pepemon/reads";
import { showTokens } from "../pepemon/tokens";
import { challengesOf, duesOf, inQueue, needsOf } from "./reads";

const collectTo =
  (to?: string): Action =>
  (chain) =>
    claimArenaDues(chain, to).then(() => `The arena has paid ${to ?? "you"}.`);

/** None, unless a payment to the visitor has failed. */
export function duesClaims({ fees, stakes }: ArenaDues, ppdex: TokenInfo): Claim[] {
  const owed = [...(fees > 0n ? [showEth(fees)] : []), ...(stakes > 0n ? [showTokens(stakes, ppdex)] : [])];
  if (owed.length === 0) return [];
  return [
    {
      id: "collect dues",
      title: "The arena's dues",
      detail: "The arena could not deliver a payment to your account, and keeps it until you collect it.",
      label: `Collect ${listOf(owed)}`,
      action: collectTo(),
      payTo: collectTo,
    },
  ];
}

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
          title: `Challenge ${id} ${now >= expiresAt ? "has run out" : "has a stake on a public deck"}`,
          detail: `It still holds your entry fee${stake > 0n ? ` and ${showTokens(stake, ppdex)}` : ""}.`,
          label: "Take it back",
          action: withdraw(id),
        })),
    ],
  );
}

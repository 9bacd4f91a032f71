import type { TokenInfo } from "../../../../src/core/sdk";
import { type ArenaDues, claimArenaDues, withdrawChallenge } from "../../../../src/modes/arena/sdk";
import { useSession } from "../../chain/session";
import type { Action } from "../../chain/transactions";
import { useRead } from "../../chain/use-read";
import { listOf, showEth } from "../../lib/format";
import { allOf, type Task } from "../../lib/use-task";
import type { Claim } from "../../mode";
import { TOKENS } from "../pepemon/reads";
import { showTokens } from "../pepemon/tokens";
import { challengesOf, duesOf } from "./reads";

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
      ({ waiting }) => `The challenge is withdrawn${waiting ? "" : ", and your fee and stake are back"}.`,
    );

export function useArenaClaims(address: string): Task<Claim[]> {
  const now = useSession().network.link?.head.timestamp ?? 0;
  return allOf(
    [useRead(duesOf(address)), useRead(challengesOf(address)), useRead(TOKENS)],
    (dues, challenges, { ppdex }) => [
      ...duesClaims(dues, ppdex),
      ...challenges
        .filter(({ status, challenger, expiresAt }) => status === "open" && challenger === address && now >= expiresAt)
        .map(({ id, stake }) => ({
          id: `challenge ${id}`,
          title: `Challenge ${id} has run out`,
          detail: `It still holds your entry fee${stake > 0n ? ` and ${showTokens(stake, ppdex)}` : ""}.`,
          label: "Take it back",
          action: withdraw(id),
        })),
    ],
  );
}

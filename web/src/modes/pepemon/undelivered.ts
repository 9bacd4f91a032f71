import type { Connection, TokenInfo } from "../../../../src/core/sdk";
import type { Action } from "../../chain/transactions";
import { listOf, showEth } from "../../lib/format";
import type { Claim } from "../../mode";
import { showTokens } from "./tokens";

/**
 * A claim for the payments that a contract could not deliver to the account, or none if it owes nothing.
 * @param payer Such as "the arena".
 */
export function undeliveredClaims(
  payer: string,
  { fees, stakes }: { fees: bigint; stakes: bigint },
  ppdex: TokenInfo,
  collect: (chain: Connection, to?: string) => Promise<unknown>,
): Claim[] {
  const owed = [...(fees > 0n ? [showEth(fees)] : []), ...(stakes > 0n ? [showTokens(stakes, ppdex)] : [])];
  if (owed.length === 0) return [];
  const payTo =
    (to?: string): Action =>
    (chain) =>
      collect(chain, to).then(() => `The payment from ${payer} was sent to ${to ?? "you"}.`);
  return [
    {
      id: `collect from ${payer}`,
      title: `A payment from ${payer}`,
      detail: "It could not be delivered to your account, and is kept until you collect it.",
      label: `Collect ${listOf(owed)}`,
      action: payTo(),
      payTo,
    },
  ];
}

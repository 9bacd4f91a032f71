import { accountOf, type Connection, send, type Sent, toSent } from "../../../core/sdk";
import type { IPayments } from "../../../core/sdk/generated";

/** A mode that takes fees, and perhaps stakes. */
export type Payer = Pick<IPayments, "owedFees" | "claimFees"> & Partial<Pick<IPayments, "owedStakes" | "claimStakes">>;

/** Payments that the arena, or another mode, could not deliver, and keeps for their receiver. */
export interface ArenaDues {
  /** In wei. */
  fees: bigint;
  /** In PPDEX's smallest unit. */
  stakes: bigint;
}

export async function readDuesOf(payer: Payer, account: string): Promise<ArenaDues> {
  return { fees: await payer.owedFees(account), stakes: (await payer.owedStakes?.(account)) ?? 0n };
}

export async function claimDuesOf(
  connection: Connection,
  payer: Payer,
  to: string | undefined,
  known?: ArenaDues,
): Promise<ArenaDues & { transactions: Sent[] }> {
  const account = await accountOf(connection);
  const dues = known ?? (await readDuesOf(payer, account));
  const receipts = [];
  if (dues.fees > 0n)
    receipts.push(await send(connection, "Claiming fees", payer.claimFees.populateTransaction(to ?? account)));
  if (dues.stakes > 0n && payer.claimStakes)
    receipts.push(await send(connection, "Claiming stakes", payer.claimStakes.populateTransaction(to ?? account)));
  return { ...dues, transactions: receipts.map(toSent) };
}

import { keccak256, type Signer, Transaction, type TransactionReceipt } from "ethers";
import { setTimeout as sleep } from "node:timers/promises";
import { explainError, RpcError, type RpcProvider, TransactionError } from "../sdk";
import { type Fees, firstFees, raisedFees, readGasMarket } from "./fees";

export interface SendingOptions {
  /** The most that a unit of gas may cost, in wei. */
  feeCeiling?: bigint;
  /** The longest pause between two looks at the chain. */
  pollingMs?: number;
  /** How long a transaction may wait before it is offered again, at a higher fee. */
  resendMs?: number;
  signal?: AbortSignal;
}

/** Gets one account's transactions mined through an RPC that loses, refuses and delays them. */
export interface Courier extends SendingOptions {
  provider: RpcProvider;
  signer: Signer;
  chainId: number;
}

export type ReceiptReader = Pick<Courier, "provider" | "pollingMs" | "signal">;

/** One transaction. All its signed versions share a nonce, so the chain takes one of them at most. */
export interface Parcel {
  to: string | null;
  data: string;
  nonce: number;
  gasLimit: bigint;
  /** The versions signed so far, oldest first. `deliver` adds to it. */
  signed: string[];
}

/** Hears of each new version before it leaves this machine. */
type OnSigned = (hash: string, fees: Fees) => Promise<void> | void;

export const RESEND_MS = 45_000;
const POLLING_MS = 1000;
const MAX_ROUNDS = 12;
const RECEIPT_TRIES = 12;
const UNDERPRICED = /underpriced|fee too low|too low to replace|less than block base fee|below minimum|tip too low/i;
const NOT_NEWS = /already (known|imported|exists)|known transaction|nonce (is )?too low|nonce has already been used/i;

export function pause({ pollingMs = POLLING_MS, signal }: SendingOptions): Promise<void> {
  return sleep(pollingMs, undefined, { signal });
}

export async function minedCount({ provider, signer }: Courier): Promise<number> {
  return provider.getTransactionCount(await signer.getAddress(), "latest");
}

/** Signs a version with higher fees than the last, if the ceiling allows one. */
async function signNext(courier: Courier, parcel: Parcel, onSigned: OnSigned): Promise<boolean> {
  const { signed, to, data, nonce, gasLimit } = parcel;
  const market = await readGasMarket(courier.provider);
  const last = signed.length === 0 ? undefined : (Transaction.from(signed[signed.length - 1]) as Fees);
  const fees = last ? raisedFees(last, market, courier.feeCeiling) : firstFees(market, courier.feeCeiling);
  if (fees === undefined) return false;
  const request = { type: 2, chainId: courier.chainId, to, data, nonce, gasLimit, ...fees };
  signed.push(await courier.signer.signTransaction(request));
  await onSigned(keccak256(signed[signed.length - 1]), fees);
  return true;
}

async function offer({ provider }: Courier, { signed }: Parcel): Promise<"offered" | "underpriced"> {
  try {
    await provider.send("eth_sendRawTransaction", [signed[signed.length - 1]]);
  } catch (thrown) {
    // An answer was lost, and the transaction may have arrived all the same.
    if (thrown instanceof RpcError) return "offered";
    const error = explainError(thrown);
    if (UNDERPRICED.test(error.message)) return "underpriced";
    if (!NOT_NEWS.test(error.message)) throw error;
  }
  return "offered";
}

/** Whether the parcel's nonce gets used, by whatever transaction, before it is time to offer it again. */
async function nonceGetsUsed(courier: Courier, { nonce }: Parcel): Promise<boolean> {
  const { pollingMs = POLLING_MS, resendMs = RESEND_MS, signal } = courier;
  const deadline = Date.now() + resendMs;
  for (let waitMs = 5; ; waitMs = Math.min(2 * waitMs, pollingMs)) {
    const count = await minedCount(courier);
    if (count > nonce) return true;
    if (Date.now() >= deadline) {
      if (count < nonce) throw new RpcError("the chain has lost an earlier transaction of this account");
      return false;
    }
    await sleep(waitMs, undefined, { signal });
  }
}

/** One node of an RPC's pool may not have the block yet that another has just shown. */
export async function findReceipt(courier: ReceiptReader, signed: string[]): Promise<TransactionReceipt | undefined> {
  for (let tries = 1; tries <= RECEIPT_TRIES; tries++) {
    for (const version of signed.toReversed()) {
      const receipt = await courier.provider.getTransactionReceipt(keccak256(version));
      if (receipt !== null) return receipt;
    }
    await pause(courier);
  }
  return undefined;
}

/** Offers a parcel until it is mined. Gives nothing if another transaction of the account took its nonce. */
export async function deliver(
  courier: Courier,
  parcel: Parcel,
  onSigned: OnSigned,
): Promise<TransactionReceipt | undefined> {
  if (parcel.signed.length === 0) await signNext(courier, parcel, onSigned);
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const isUnderpriced = (await offer(courier, parcel)) === "underpriced";
    if (isUnderpriced && (await signNext(courier, parcel, onSigned))) continue;
    if (await nonceGetsUsed(courier, parcel)) return findReceipt(courier, parcel.signed);
    if (!(await signNext(courier, parcel, onSigned)) && round > 1) break;
  }
  throw new TransactionError(
    `the transaction with nonce ${parcel.nonce} is not mined at the fees allowed, and may still be`,
  );
}

import { Contract, type TransactionReceipt, ZeroAddress } from "ethers";
import { InputError } from "../engine";
import { formatAmount, roundAmount } from "../formats";
import { accountOf, type Connection, readEtherBalance } from "./connection";
import { ContractError } from "./errors";
import { type Batched, type Call, canSendCalls, inTurn, send, sendInBatches, sendTogether } from "./sending";

// `approve` is declared with no return value, because some tokens give none.
const ERC20 = [
  "function symbol() view returns (string)",
  "function decimals() view returns (uint8)",
  "function balanceOf(address) view returns (uint256)",
  "function allowance(address, address) view returns (uint256)",
  "function approve(address, uint256)",
];

/** What it takes to show amounts of an ERC-20 token. */
export interface TokenInfo {
  address: string;
  symbol: string;
  decimals: number;
}

/** For showing ETH beside tokens. */
export const ETHER: TokenInfo = { address: ZeroAddress, symbol: "ETH", decimals: 18 };

/** Reads an ERC-20 token's symbol and decimals. */
export async function readToken(connection: Connection, address: string): Promise<TokenInfo> {
  const token = new Contract(address, ERC20, connection.runner);
  const [symbol, decimals] = await Promise.all([token.symbol(), token.decimals()]);
  return { address, symbol: String(symbol), decimals: Number(decimals) };
}

/** "15 PPDEX", exactly. */
export function showAmount(amount: bigint, { decimals, symbol }: TokenInfo): string {
  return `${formatAmount(amount, decimals)} ${symbol}`;
}

export async function readTokenBalance(connection: Connection, address: string, holder: string): Promise<bigint> {
  return (await new Contract(address, ERC20, connection.runner).balanceOf(holder)) as bigint;
}

export async function readAllowance(
  connection: Connection,
  address: string,
  holder: string,
  spender: string | null,
): Promise<bigint> {
  return (await new Contract(address, ERC20, connection.runner).allowance(holder, spender)) as bigint;
}

/** Tokens that a call takes from the signer. */
export interface Payment {
  token: string;
  amount: bigint;
  /** What it pays for, such as "Buying a pack". */
  step?: string;
}

/** Refuses a payment that the signer cannot make, with both amounts and what is missing. */
export async function requireTokens(connection: Connection, payment: Payment): Promise<void> {
  const { token: address, amount, step } = payment;
  const balance = await readTokenBalance(connection, address, await accountOf(connection));
  if (balance < amount) {
    const { symbol, decimals } = await readToken(connection, address);
    const shown = [amount, roundAmount(balance, "down", decimals), roundAmount(amount - balance, "up", decimals)];
    const [needed, held, missing] = shown.map((value) => formatAmount(value, decimals));
    const reason = `this needs ${needed} ${symbol}, and the account has ${held}. Get ${missing} more, and try again`;
    throw new InputError(step === undefined ? reason : `${step}: ${reason}`);
  }
}

/** Refuses a payment in ETH that the signer cannot make. */
export async function requireEther(connection: Connection, needed: bigint): Promise<void> {
  const balance = needed === 0n ? 0n : await readEtherBalance(connection, await accountOf(connection));
  if (balance < needed)
    throw new InputError(`this needs ${showAmount(needed, ETHER)}, and the account has ${formatAmount(balance)}`);
}

async function approvalsFor(connection: Connection, payment: Payment, spender: string | null) {
  if (payment.amount === 0n) return [];
  await connection.beforePaying?.(connection, spender);
  await requireTokens(connection, payment);
  return missingApprovals(connection, payment, spender);
}

async function missingApprovals(connection: Connection, { token: address, amount }: Payment, spender: string | null) {
  const token = new Contract(address, ERC20, connection.runner);
  const allowed = await readAllowance(connection, address, await accountOf(connection), spender);
  if (allowed >= amount) return [];
  const approval = async (step: string, value: bigint) => ({
    step,
    call: await token.approve.populateTransaction(spender, value),
  });
  // Some tokens refuse to change one allowance straight into another.
  const clearing = allowed > 0n ? [await approval("Clearing an old approval", 0n)] : [];
  return [...clearing, await approval("Approving the payment", amount)];
}

/**
 * Approves tokens without checking the balance, for tokens that are taken later or arrive in the call that takes them.
 */
export async function approveTokens(connection: Connection, payment: Payment, spender: string): Promise<void> {
  await connection.beforePaying?.(connection, spender);
  for (const { step, call } of await missingApprovals(connection, payment, spender)) await send(connection, step, call);
}

async function approveOrSend(connection: Connection, step: string, call: Call, payment: Payment, fitsOne: boolean) {
  const approvals = await approvalsFor(connection, { ...payment, step }, call.to);
  if (approvals.length > 0 && fitsOne && (await canSendCalls(connection))) {
    return sendTogether(connection, step, [...approvals.map((approval) => approval.call), call]);
  }
  for (const approval of approvals) await send(connection, approval.step, approval.call);
  return undefined;
}

/** Runs an account's payments to one contract one at a time, since each approval replaces the previous one. */
async function payInTurn<T>(connection: Connection, { token, amount }: Payment, { to }: Call, pay: () => Promise<T>) {
  if (amount === 0n) return pay();
  const allowance = [connection.deployment.chainId, await accountOf(connection), token, to].join().toLowerCase();
  return inTurn(allowance, pay, connection.signal);
}

const MAX_APPROVALS = 3;

/**
 * Approves again and retries if another program or tab has used the approval. A reverted payment paid nothing, so this
 * is safe.
 */
async function approvingAgain<T>(connection: Connection, payment: Payment, { to }: Call, pay: () => Promise<T>) {
  for (let tries = 1; ; tries++) {
    try {
      return await pay();
    } catch (error) {
      const mayRepeat = error instanceof ContractError && tries < MAX_APPROVALS;
      const approvals = mayRepeat ? await approvalsFor(connection, payment, to) : [];
      if (approvals.length === 0) throw error;
      for (const approval of approvals) await send(connection, approval.step, approval.call);
    }
  }
}

/** Like `send`, after approving just the payment. Where the wallet can, both go in one prompt. */
export async function sendWithPayment(
  connection: Connection,
  step: string,
  request: Call | Promise<Call>,
  payment: Payment,
): Promise<TransactionReceipt> {
  const call = await request;
  return payInTurn(connection, payment, call, async () => {
    const together = await approveOrSend(connection, step, call, payment, true);
    return together ?? approvingAgain(connection, payment, call, () => send(connection, step, call));
  });
}

/**
 * A payment cannot be estimated before its approval, so both share one wallet prompt only for a batch that surely fits.
 */
const MAX_ITEMS_WITH_APPROVAL = 25;

/** Like `sendInBatches`, after one approval for all of them. The items cost the same. */
export async function sendBatchesWithPayment<Item>(
  connection: Connection,
  items: Item[],
  batched: Batched<Item>,
  payment: Payment,
): Promise<TransactionReceipt[]> {
  const [step, call] = [batched.step(items, 0), await batched.call(items)];
  const priceOf = (count: number) => ({ ...payment, amount: (payment.amount * BigInt(count)) / BigInt(items.length) });
  return payInTurn(connection, payment, call, async () => {
    const together = await approveOrSend(connection, step, call, payment, items.length <= MAX_ITEMS_WITH_APPROVAL);
    if (together) return [together];
    return sendInBatches(connection, items, batched, (sendBatch, itemsLeft) =>
      approvingAgain(connection, priceOf(itemsLeft), call, sendBatch),
    );
  });
}

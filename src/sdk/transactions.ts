import {
  Contract,
  type ContractTransactionResponse,
  type Interface,
  isError,
  type Result,
  type TransactionReceipt,
  type TransactionResponse,
} from "ethers";
import { InputError } from "../engine";
import { formatAmount } from "../formats";
import { accountOf, type Connection } from "./connection";
import { TransactionError } from "./errors";
import { explainError } from "./explain";

const MINING_TIMEOUT_MS = 10 * 60_000;
const WATCH_MS = 1500;

/** A mined transaction. */
export interface Sent {
  hash: string;
  blockNumber: number;
  gasUsed: number;
}

/** ethers looks for the receipt again only at a later block, so it misses one that is mined while it starts to watch. */
async function receiptOf(response: TransactionResponse): Promise<TransactionReceipt> {
  const deadline = Date.now() + MINING_TIMEOUT_MS;
  for (;;) {
    try {
      return (await response.wait(1, WATCH_MS)) as TransactionReceipt;
    } catch (error) {
      if (!isError(error, "TIMEOUT") || Date.now() > deadline) throw error;
    }
  }
}

async function mined(connection: Connection, response: TransactionResponse): Promise<TransactionReceipt> {
  try {
    return await receiptOf(response);
  } catch (cause) {
    if (isError(cause, "TRANSACTION_REPLACED") && !cause.cancelled && cause.receipt.status === 1) return cause.receipt;
    // A receipt holds no reason, but the same call now most likely fails for the same one.
    if (isError(cause, "CALL_EXCEPTION")) {
      await connection.runner.call?.({ to: response.to, data: response.data, value: response.value });
    }
    const reason = isError(cause, "TIMEOUT") ? "it is not mined yet, and may still be" : explainError(cause).message;
    throw new TransactionError(`transaction ${response.hash} is not confirmed: ${reason}`, { cause });
  }
}

/** Sends a transaction and waits for it. `step` says what it does, such as "Minting 3 cards". */
export async function send(
  connection: Connection,
  step: string,
  call: () => Promise<TransactionResponse>,
): Promise<TransactionReceipt> {
  connection.onProgress(step);
  const response = await call();
  connection.onProgress(`${step}: waiting for ${response.hash}`);
  return mined(connection, response);
}

export function toSent({ hash, blockNumber, gasUsed }: TransactionReceipt): Sent {
  return { hash, blockNumber, gasUsed: Number(gasUsed) };
}

/** The arguments of each event of one name that one contract emitted in a transaction. */
export function eventsIn(
  receipt: TransactionReceipt,
  contract: { target: unknown; interface: Interface },
  name: string,
): Result[] {
  return receipt.logs
    .filter(({ address }) => address.toLowerCase() === String(contract.target).toLowerCase())
    .map((log) => contract.interface.parseLog(log))
    .flatMap((event) => (event?.name === name ? [event.args] : []));
}

// `approve` is declared with no return value, because some tokens give none.
const ERC20 = [
  "function symbol() view returns (string)",
  "function decimals() view returns (uint8)",
  "function balanceOf(address) view returns (uint256)",
  "function allowance(address, address) view returns (uint256)",
  "function approve(address, uint256)",
];

export interface TokenInfo {
  address: string;
  symbol: string;
  decimals: number;
}

export async function readToken(connection: Connection, address: string): Promise<TokenInfo> {
  const token = new Contract(address, ERC20, connection.runner);
  const [symbol, decimals] = await Promise.all([token.symbol(), token.decimals()]);
  return { address, symbol: String(symbol), decimals: Number(decimals) };
}

export async function readTokenBalance(connection: Connection, address: string, holder: string): Promise<bigint> {
  return (await new Contract(address, ERC20, connection.runner).balanceOf(holder)) as bigint;
}

/** Makes sure that the signer has `amount` of a token and that `spender` may take it. It approves no more than that. */
export async function ensureAllowance(
  connection: Connection,
  address: string,
  spender: string,
  amount: bigint,
): Promise<void> {
  const token = new Contract(address, ERC20, connection.runner);
  const account = await accountOf(connection);
  const balance = await readTokenBalance(connection, address, account);
  if (balance < amount) {
    const { symbol, decimals } = await readToken(connection, address);
    const [needed, held] = [amount, balance].map((value) => formatAmount(value, decimals));
    throw new InputError(`this needs ${needed} ${symbol}, and the account has ${held}`);
  }

  const allowed = (await token.allowance(account, spender)) as bigint;
  if (allowed >= amount) return;
  const approve = (value: bigint) => () => token.approve(spender, value) as Promise<ContractTransactionResponse>;
  // Some tokens refuse to change one allowance straight into another.
  if (allowed > 0n) await send(connection, "Clearing an old approval", approve(0n));
  await send(connection, "Approving the payment", approve(amount));
}

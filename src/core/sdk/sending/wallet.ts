import { type JsonRpcSigner, type Signer, toQuantity, TransactionReceipt } from "ethers";
import { type Connection, signerOf, walletNodeOf } from "../connection";
import { ContractError, RpcError, TransactionCancelledError, TransactionError, UnconfirmedError } from "../errors";
import { explained, explainError, explainWalletError } from "../explain";
import { pause } from "../pause";
import { type RpcProvider, TIMEOUT_MS } from "../rpc";
import { pollUntilMined, type MiningCheck, checkOnChain } from "./follow";
import { type Call, type PendingTransaction, RESEND_MS } from "./pending";

/** Wallet errors after which the transaction may still have been broadcast. */
const MAYBE_BROADCAST =
  /time[d ]*out|failed to fetch|(fetch|load) failed|network ?error|hang up|econnreset|epipe|(connection|socket|side) (reset|closed)|gateway|\b5[02]\d\b|internal (json-rpc |server )?error|already ?known|nonce too low|same hash/i;

/** What is said while a wallet's prompt is open. */
export const CONFIRM_IN_WALLET = "Confirm in your wallet";

/** By shape, since the caller's ethers may be another copy than ours. */
const isWallet = (signer: Signer): signer is JsonRpcSigner => "sendUncheckedTransaction" in signer;

/**
 * The wallet with a timeout, for requests that need no prompt. A wallet that is asleep or unreachable never answers.
 */
function walletWithTimeout(connection: Connection): Pick<RpcProvider, "send"> | undefined {
  const wallet = walletNodeOf(connection);
  if (wallet === undefined) return undefined;
  return {
    send(method, params) {
      const answered = new AbortController();
      const silence = pause(connection.timeoutMs ?? TIMEOUT_MS, answered.signal).then(() =>
        Promise.reject(new RpcError("the wallet does not answer")),
      );
      return Promise.race([wallet.send(method, params), silence]).finally(() => answered.abort());
    },
  };
}

async function describe(connection: Connection, step: string, call: Call): Promise<PendingTransaction> {
  const { provider, deployment } = connection;
  const from = await signerOf(connection).getAddress();
  const startBlock = Number(await explained(provider.send("eth_blockNumber", [])));
  const lowestNonce = await explained(provider.getTransactionCount(from, "pending"));
  const { to, data, value = 0n } = call;
  return {
    step,
    chainId: deployment.chainId,
    from,
    to,
    data,
    value: String(value),
    lowestNonce,
    hashes: [],
    startBlock,
  };
}

interface CallsStatus {
  status: number | string;
  receipts?: { transactionHash: string; logs?: { address: string; data: string; topics: string[] }[] }[];
}

/** A bundler's transaction also holds the events of strangers, so only those that the wallet names are kept. */
function withOwnLogs(receipt: TransactionReceipt, { logs }: NonNullable<CallsStatus["receipts"]>[0]) {
  const keyOf = ({ address, topics, data }: { address: string; topics: readonly string[]; data: string }) =>
    [address, ...topics, data].join().toLowerCase();
  const own = new Set(logs?.map(keyOf));
  const kept = receipt.logs.filter((log) => own.size === 0 || own.has(keyOf(log)));
  return new TransactionReceipt({ ...receipt, logs: kept }, receipt.provider);
}

/** Only the wallet knows which transaction carries a batch of EIP-5792. */
function checkInWallet(connection: Connection, pending: PendingTransaction, onChange: () => void): MiningCheck {
  const wallet = walletWithTimeout(connection);
  return async () => {
    if (wallet === undefined) return new UnconfirmedError(pending.hashes, "only the wallet that sent it can tell");
    const { status, receipts } = (await wallet.send("wallet_getCallsStatus", [pending.callsId])) as CallsStatus;
    const kind = Math.floor(Number(status) / 100);
    if (kind === 4) return new TransactionCancelledError("the transaction was cancelled: the wallet has given it up");
    if (kind >= 5) return new TransactionError("the wallet reports that the transaction reverted, so it paid only gas");
    const last = receipts?.at(-1);
    if (kind !== 2 || last === undefined) return undefined;
    if (!pending.hashes.includes(last.transactionHash)) {
      pending.hashes.push(last.transactionHash);
      onChange();
    }
    const receipt = await connection.provider.getTransactionReceipt(last.transactionHash);
    return receipt === null ? undefined : withOwnLogs(receipt, last);
  };
}

/** Follows a transaction that only its wallet can resend, through the connection's RPC. */
export function watchPending(connection: Connection, pending: PendingTransaction): Promise<TransactionReceipt> {
  const onChange = () => connection.onTransaction?.(structuredClone(pending));
  const look =
    pending.callsId === undefined
      ? checkOnChain(connection.provider, pending, onChange, walletWithTimeout(connection))
      : checkInWallet(connection, pending, onChange);
  return pollUntilMined(connection, pending, look);
}

function announce(connection: Connection, pending: PendingTransaction): Promise<TransactionReceipt> {
  try {
    connection.onTransaction?.(structuredClone(pending));
    connection.onProgress(`${pending.step}: waiting for ${pending.hashes[0] ?? "the wallet"}`);
  } catch (cause) {
    return Promise.reject(new UnconfirmedError(pending.hashes, explainError(cause).message, { cause }));
  }
  return watchPending(connection, pending);
}

/** Sends through a signer that does its own broadcasting. The receipt may be of a revert. */
export async function sendThroughSigner(connection: Connection, step: string, call: Call): Promise<TransactionReceipt> {
  const signer = signerOf(connection);
  const pending = await describe(connection, step, call);
  // With the chain named, a wallet that is switched during its prompt refuses, and does not pay on another chain.
  const request = { ...call, chainId: pending.chainId };
  if (isWallet(signer)) connection.onProgress(`${step}. ${CONFIRM_IN_WALLET}`);
  try {
    pending.hashes.push(
      isWallet(signer) ? await signer.sendUncheckedTransaction(request) : (await signer.sendTransaction(request)).hash,
    );
  } catch (thrown) {
    const error = isWallet(signer) ? explainWalletError(thrown) : explainError(thrown);
    const mayBeBroadcast = thrown instanceof RpcError || MAYBE_BROADCAST.test(error.message);
    if (!mayBeBroadcast || error instanceof ContractError) throw error;
    // There is no hash to follow, but the same call may turn up under the account's next nonce.
    const miningTimeoutMs = connection.resendMs ?? RESEND_MS;
    return announce({ ...connection, miningTimeoutMs }, pending).catch((cause: unknown) => {
      throw cause instanceof UnconfirmedError
        ? new UnconfirmedError(cause.hashes, error.message, { cause: error })
        : cause;
    });
  }
  return announce(connection, pending);
}

/** Whether the wallet runs several calls as one (EIP-5792). One that would first convert the account does not count. */
export async function canSendCalls(connection: Connection): Promise<boolean> {
  const signer = signerOf(connection);
  const chainId = toQuantity(connection.deployment.chainId);
  if (!isWallet(signer)) return false;
  const answer = await walletWithTimeout(connection)
    ?.send("wallet_getCapabilities", [await signer.getAddress(), [chainId]])
    .catch(() => undefined);
  const byChain = Object.entries((answer ?? {}) as Record<string, { atomic?: { status?: string } } | null>);
  // Chain 0 stands for every chain.
  return byChain.some(
    ([id, able]) => [0, Number(chainId)].includes(Number(id)) && able?.atomic?.status === "supported",
  );
}

/** Sends calls in one prompt, all or none. */
export async function sendCalls(connection: Connection, step: string, calls: Call[]): Promise<TransactionReceipt> {
  const pending = await describe(connection, step, calls[calls.length - 1]);
  const batch = {
    version: "2.0.0",
    from: pending.from,
    chainId: toQuantity(pending.chainId),
    atomicRequired: true,
    calls: calls.map(({ to, data, value = 0n }) => ({ to, data, value: toQuantity(value) })),
  };
  connection.onProgress(`${step}. ${CONFIRM_IN_WALLET}`);
  const answer = await (walletNodeOf(connection) as RpcProvider).send("wallet_sendCalls", [batch]).catch((thrown) => {
    const cause = explainWalletError(thrown);
    throw MAYBE_BROADCAST.test(cause.message) ? new UnconfirmedError([], cause.message, { cause }) : cause;
  });
  return announce(connection, { ...pending, callsId: (answer as { id: string }).id });
}

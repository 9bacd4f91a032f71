import type { TransactionReceipt } from "ethers";
import { accountOf, checkWalletChain, type Connection, signerOf, walletNodeOf } from "../connection";
import { TransactionCancelledError, WrongNetworkError } from "../errors";
import { explained } from "../explain";
import { pause } from "../pause";
import { type Intent, requireEffect } from "./effects";
import { chooseGasLimit } from "./gas";
import { sendSigned } from "./own-key";
import { type Call, type PendingTransaction, POLLING_MS } from "./pending";
import { requireSuccess, toSent } from "./receipts";
import { inTurn } from "./turns";
import { sendCalls, sendThroughSigner, watchPending } from "./wallet";

const MAX_NONCES = 8;
const LAG_TRIES = 30;

async function sendWithOwnKey(connection: Connection, step: string, call: Call & { gasLimit: bigint }) {
  const { provider, deployment, onProgress, onTransaction } = connection;
  const signer = signerOf(connection);
  const sender = { ...connection, signer, chainId: deployment.chainId, relay: walletNodeOf(connection) };
  // A raw request, since a caller's provider may have cached the previous transaction's nonce.
  const count = async (tag: string) =>
    Number(await explained(provider.send("eth_getTransactionCount", [await signer.getAddress(), tag])));
  for (let tries = 1; ; tries++) {
    // A lagging node's pending count may be lower than another node's mined count.
    const nonce = Math.max(await count("latest"), await count("pending"));
    connection.signal?.throwIfAborted();
    let wasAccepted = false;
    try {
      return await sendSigned(
        sender,
        { ...call, step, nonce, signed: [], mayEvict: false },
        {
          onSigned(pending) {
            onTransaction?.(structuredClone(pending));
            onProgress(`${step}: waiting for ${pending.hashes.at(-1)}`);
          },
          onAccepted: () => void (wasAccepted = true),
        },
      );
    } catch (error) {
      // Retries with a new nonce if another program with this key took it. A transaction that a node had accepted was
      // replaced on purpose, so it is not retried.
      if (!(error instanceof TransactionCancelledError) || wasAccepted || tries === MAX_NONCES) throw error;
    }
  }
}

/** Sends a key's transactions one at a time, since two equal payments with the same nonce would be one transaction. */
async function sendInTurn(connection: Connection, step: string, call: Call & { gasLimit: bigint }) {
  const account = `${connection.deployment.chainId} ${await signerOf(connection).getAddress()}`;
  return inTurn(account, () => sendWithOwnKey(connection, step, call));
}

/**
 * Checks a mined transaction. It first waits a while for the RPC to have its block, since the next step depends on it.
 */
async function finish(
  connection: Connection,
  step: string,
  intent: Intent,
  receipt: TransactionReceipt,
): Promise<TransactionReceipt> {
  const { provider, pollingMs = POLLING_MS } = connection;
  const isBehind = async () => Number(await provider.send("eth_blockNumber", [])) < receipt.blockNumber;
  for (let tries = 0; tries < LAG_TRIES && (await isBehind().catch(() => false)); tries++) await pause(pollingMs);
  // The provider of `openRpc` asks this again until a node with the receipt's block answers.
  await provider.getTransactionCount(receipt.from, "latest").catch(() => undefined);
  const own = await requireEffect(connection, await requireSuccess(provider, receipt), intent);
  connection.onMined?.(step, toSent(own));
  return own;
}

/**
 * Sends a transaction and waits until it is mined. Every SDK function that sends uses this. It pays at most once, and
 * treats a sped-up version as the original. Through a smart wallet or a relayer, it succeeds only if the receipt shows
 * that the inner call did.
 * @param step What it does, such as "Minting 3 cards".
 * @throws `UnconfirmedError` if it may have been mined. After any other error, it has paid gas at most.
 * @example
 * await send(connection, "Declining", arenaContract(connection).declineChallenge.populateTransaction(1));
 */
export async function send(
  connection: Connection,
  step: string,
  request: Call | Promise<Call>,
): Promise<TransactionReceipt> {
  const { estimateAs, exactGas, ...call } = await request;
  if (connection.sendInstead) return connection.sendInstead(step, call);
  const signer = signerOf(connection);
  if (BigInt(call.value ?? 0) > 0n) await connection.beforePaying?.(connection, call.to);
  connection.onProgress(step);
  await checkWalletChain(connection);
  const from = await signer.getAddress();
  const gasLimit =
    exactGas ?? (await chooseGasLimit(connection.provider, { ...call, from, data: estimateAs ?? call.data }));
  const limits = await connection.beforeSending?.(step, { ...call, estimateAs });
  connection.signal?.throwIfAborted();
  const sendIt = "signingKey" in signer ? sendInTurn : sendThroughSigner;
  const receipt = await sendIt({ ...connection, ...limits }, step, { ...call, gasLimit });
  return finish(connection, step, { ...call, from }, receipt);
}

/** Like `send`, for calls that go in one prompt of a wallet that `canSendCalls`. */
export async function sendTogether(connection: Connection, step: string, calls: Call[]): Promise<TransactionReceipt> {
  for (const { to, value } of calls) if (BigInt(value ?? 0) > 0n) await connection.beforePaying?.(connection, to);
  connection.onProgress(step);
  await checkWalletChain(connection);
  const intent = { ...calls[calls.length - 1], from: await accountOf(connection) };
  return finish(connection, step, intent, await sendCalls(connection, step, calls));
}

/**
 * Resumes waiting for a transaction that `onTransaction` reported, after a restart or through another RPC. It returns
 * and throws as `send` does, and sends nothing.
 */
export async function followTransaction(
  connection: Connection,
  pending: PendingTransaction,
): Promise<TransactionReceipt> {
  const { chainId } = connection.deployment;
  if (pending.chainId !== chainId) throw new WrongNetworkError("the transaction", pending.chainId, chainId);
  const intent = { ...pending, value: BigInt(pending.value) };
  return finish(connection, pending.step, intent, await watchPending(connection, structuredClone(pending)));
}

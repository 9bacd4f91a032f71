import { type ErrorDescription, type EthersError, Interface, isError } from "ethers";
import { ContractError, OutOfGasError, RpcError, TransactionError, WalletError } from "./errors";
import { CONTRACT_ERRORS } from "./generated/error-list";
import { REVERT_MESSAGES, UNLISTED_ERRORS } from "./revert-messages";
import { meaningOf } from "./rpc";

let knownErrors: Interface | undefined;

/** Any of the contracts may be the one that refused, since they call each other. */
function decodeRevert(data: string): ErrorDescription | null {
  knownErrors ??= new Interface([...CONTRACT_ERRORS, ...UNLISTED_ERRORS]);
  try {
    return knownErrors.parseError(data);
  } catch {
    return null;
  }
}

function explainRevert(data: string | null, cause: unknown): ContractError {
  const decoded = data === null ? null : decodeRevert(data);
  if (decoded === null) return new ContractError("the contract refused, and gave no known reason", "", {}, { cause });

  const entries = decoded.fragment.inputs.map(({ name }, i): [string, unknown] => [name || "value", decoded.args[i]]);
  const values = Object.fromEntries(entries);
  return new ContractError(REVERT_MESSAGES[decoded.name](values), decoded.name, values, { cause });
}

type Answer = { code?: unknown; message?: unknown; data?: { message?: unknown; originalError?: Answer } };
type NodeFailure = EthersError & { data?: unknown; error?: Answer };

/** The error as the node or the wallet gave it, which ethers wraps in its own. */
const answerIn = (error: NodeFailure) => (error.error ?? error.info?.error) as Answer | undefined;

function nodeMessage(error: NodeFailure): string | undefined {
  const answer = answerIn(error);
  // MetaMask says "Internal JSON-RPC error", and has its node's words inside.
  const message = answer?.data?.message ?? answer?.message;
  return typeof message === "string" ? message.slice(0, 200) : undefined;
}

/** EIP-1193's codes, and those that only wallets add. */
const WALLET_MESSAGES: Partial<Record<number, string>> = {
  4001: "the signature was rejected in the wallet",
  4100: "the wallet has not allowed this account here: unlock it, and connect again",
  4200: "the wallet cannot do this",
  4900: "the wallet is not connected to any chain",
  4901: "the wallet is not connected to this chain",
  4902: "the wallet does not know this chain yet",
};
const PROMPT_IS_OPEN = -32_002;

function walletCodeOf(thrown: unknown): number | undefined {
  if (isError(thrown, "ACTION_REJECTED")) return 4001;
  const answer = answerIn((thrown ?? {}) as NodeFailure) ?? (thrown as Answer | undefined);
  const code = answer?.data?.originalError?.code ?? answer?.code;
  return typeof code === "number" ? code : undefined;
}

/** Turns what ethers, a wallet or a node throws into an error whose message is one plain sentence. */
export function explainError(thrown: unknown): Error {
  if (!(thrown instanceof Error)) return new Error(String(thrown), { cause: thrown });
  if (thrown instanceof TransactionError || thrown instanceof ContractError) return thrown;
  const error = thrown as NodeFailure;
  const options = { cause: thrown };
  const code = walletCodeOf(thrown);
  const fromWallet = WALLET_MESSAGES[code ?? 0];
  if (fromWallet !== undefined) return new WalletError(fromWallet, code, options);

  if (typeof error.data === "string" && /^0x./.test(error.data)) return explainRevert(error.data, thrown);
  const fromNode = nodeMessage(error);
  // Hardhat's provider throws its node's error bare.
  const meaning = meaningOf({ message: fromNode ?? (thrown instanceof RpcError ? "" : thrown.message) });
  if (isError(thrown, "INSUFFICIENT_FUNDS") || meaning === "tooLittleEther") {
    return new TransactionError("the account has too little ETH for this transaction and its gas", options);
  }
  if (meaning === "tooMuchGas") {
    return new OutOfGasError(
      `this runs out of gas even at the highest limit that the node allows: ${fromNode ?? thrown.message}`,
      options,
    );
  }
  if (error.data === "0x" && /revert/i.test(thrown.message)) return explainRevert(null, thrown);
  // ethers reports every failed call as a revert, also one that the node merely would not run.
  if (fromNode !== undefined && meaning !== "revert") return new RpcError(`the RPC refused: ${fromNode}`, options);
  if (isError(thrown, "CALL_EXCEPTION")) return explainRevert(null, thrown);
  if (isError(thrown, "BAD_DATA")) {
    const message = "the RPC's answer cannot be read: the RPC is faulty, or the deployment is not on its chain";
    return new RpcError(message, options);
  }
  // The long message of ethers holds whole requests.
  return typeof error.shortMessage === "string" ? new Error(error.shortMessage, options) : thrown;
}

/** Like `explainError`, for a request that went to a wallet, so that the RPC is not blamed. */
export function explainWalletError(thrown: unknown): Error {
  const error = explainError(thrown);
  if (error instanceof TransactionError || error instanceof ContractError) return error;
  const code = walletCodeOf(thrown);
  const failure = (thrown ?? {}) as NodeFailure;
  // The long message of ethers holds the URL of the signer's node.
  const said = nodeMessage(failure) ?? failure.shortMessage ?? failure.message ?? error.message;
  const message =
    code === PROMPT_IS_OPEN
      ? "the wallet has a prompt open already: answer that one first"
      : (WALLET_MESSAGES[code ?? 0] ?? `the wallet refused: ${String(said).slice(0, 200)}`);
  return new WalletError(message, code, { cause: thrown });
}

export function explained<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => Promise.reject(explainError(error)));
}

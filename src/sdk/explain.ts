import { type ErrorDescription, type EthersError, Interface, isError, type JsonFragment } from "ethers";
import { ContractError, RpcError, TransactionError } from "./errors";
import { factories } from "./generated";
import { REVERT_MESSAGES } from "./revert-messages";

let knownErrors: Interface | undefined;

/** Any of the contracts may be the one that refused, since they call each other. */
function decodeRevert(data: string): ErrorDescription | null {
  knownErrors ??= new Interface(
    Object.values(factories)
      .flatMap(({ abi }): readonly JsonFragment[] => abi)
      .filter(({ type }) => type === "error"),
  );
  try {
    return knownErrors.parseError(data);
  } catch {
    return null;
  }
}

/** `ERC20InsufficientBalance` reads "insufficient balance". */
function spellOut(name: string): string {
  return name
    .replace(/^ERC\d+|^Ownable/, "")
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase();
}

function explainRevert(data: string | null, cause: unknown): ContractError {
  const decoded = data === null ? null : decodeRevert(data);
  if (decoded === null) return new ContractError("the contract refused, and gave no known reason", "", {}, { cause });

  const entries = decoded.fragment.inputs.map(({ name }, i): [string, unknown] => [name || "value", decoded.args[i]]);
  const details = entries.map(([name, value]) => `${spellOut(name)} ${String(value)}`).join(", ");
  const values = Object.fromEntries(entries);
  const spelled = `the contract refused: ${spellOut(decoded.name)}${details && ` (${details})`}`;
  return new ContractError(REVERT_MESSAGES[decoded.name]?.(values) ?? spelled, decoded.name, values, { cause });
}

type NodeFailure = EthersError & { data?: unknown; error?: { message?: unknown } };

function nodeMessage(error: NodeFailure): string | undefined {
  const message: unknown = error.error?.message ?? error.info?.error?.message;
  return typeof message === "string" ? message.slice(0, 200) : undefined;
}

/** Turns what ethers, a wallet or a node throws into an error whose message is one plain sentence. */
export function explainError(thrown: unknown): Error {
  if (!(thrown instanceof Error)) return new Error(String(thrown), { cause: thrown });
  const error = thrown as NodeFailure;
  const options = { cause: thrown };
  const fromNode = nodeMessage(error);

  if (isError(thrown, "ACTION_REJECTED"))
    return new TransactionError("the signature was rejected in the wallet", options);
  if (isError(thrown, "INSUFFICIENT_FUNDS") || /insufficient funds|OutOfFunds/i.test(fromNode ?? "")) {
    return new TransactionError("the account has too little ETH for this transaction and its gas", options);
  }
  if (typeof error.data === "string" && error.data.length > 2) return explainRevert(error.data, thrown);
  if (error.data === "0x" && /revert/i.test(thrown.message)) return explainRevert(null, thrown);
  // ethers reports every failed call as a revert, also one that the node merely would not run.
  if (fromNode !== undefined && !/revert/i.test(fromNode)) return new RpcError(`the RPC refused: ${fromNode}`, options);
  if (isError(thrown, "CALL_EXCEPTION")) return explainRevert(null, thrown);
  if (isError(thrown, "BAD_DATA")) {
    const message = "the RPC's answer cannot be read: the RPC is faulty, or the deployment is not on its chain";
    return new RpcError(message, options);
  }
  // The long message of ethers holds whole requests.
  return typeof error.shortMessage === "string" ? new Error(error.shortMessage, options) : thrown;
}

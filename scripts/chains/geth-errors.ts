import { AbiCoder, dataSlice } from "ethers";
import type { RpcFailure } from "./json-rpc";

const ERROR_STRING = "0x08c379a0";

/** What EDR says, and what geth says in its place. */
const WORDINGS: [RegExp, string][] = [
  [/.*ran out of gas.*/s, "out of gas"],
  [/.*invalid opcode.*/s, "invalid opcode: INVALID"],
  [/.*requires at least (\d+) gas but got (\d+).*/s, "intrinsic gas too low: gas $2, minimum needed $1"],
  [/.*nonce too low\D*(\d+) but got (\d+).*/is, "nonce too low: next nonce $1, tx nonce $2"],
  [/^Known transaction.*/s, "already known"],
  [/^Replacement transaction underpriced.*/s, "replacement transaction underpriced"],
  [/.*is too low for the next block.*/s, "transaction underpriced"],
  [/.*exceeds block gas limit.*/s, "exceeds block gas limit"],
  [/.*enough funds\D*(\d+)\D*(\d+).*/s, "insufficient funds for gas * price + value: balance $2, tx cost $1"],
  [/.*invalid chainId.*/s, "invalid sender: invalid chain id for signer"],
  [/^Received invalid block tag.*/s, "header not found"],
];

export const serverError = (message: string): RpcFailure => ({ code: -32000, message });

function revertError(data: string): RpcFailure {
  const [reason] = data.startsWith(ERROR_STRING)
    ? AbiCoder.defaultAbiCoder().decode(["string"], dataSlice(data, 4))
    : [];
  return { code: 3, message: reason === undefined ? "execution reverted" : `execution reverted: ${reason}`, data };
}

/** Words a failure of EDR as geth does. */
export function asGethError({ code, message, data }: RpcFailure): RpcFailure {
  const reverted = (data as { reason?: { Revert?: string } } | null | undefined)?.reason?.Revert;
  if (reverted !== undefined) return revertError(reverted);
  const wording = WORDINGS.find(([pattern]) => pattern.test(message));
  return wording ? serverError(message.replace(...wording)) : { code, message };
}

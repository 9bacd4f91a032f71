import { toQuantity, ZeroAddress } from "ethers";
import { asGethError, serverError } from "./geth-errors";
import type { RpcAnswer, RpcHandler } from "./json-rpc";
import { type Rules, TRANSACTION_GAS_LIMIT } from "./rules";

/** geth's default `--rpc.gascap`. */
export const RPC_GAS_CAP = 50_000_000;
const PUBLIC_METHOD = /^(eth|net|web3)_/;

type Call = Partial<Record<"from" | "gas" | "value" | "gasPrice" | "maxFeePerGas", string>>;

const smallest = (...limits: bigint[]) => limits.reduce((least, limit) => (limit < least ? limit : least));

/** Makes a node answer as geth does with its defaults, and as strictly as a host that takes no state overrides. */
export function gethProxy(node: RpcHandler, rules: Rules): RpcHandler {
  async function forward(method: string, params: unknown[]): Promise<RpcAnswer> {
    const answer = await node(method, params);
    return answer.error ? { error: asGethError(answer.error) } : answer;
  }

  async function execute(method: string, [request, block, overrides]: unknown[]): Promise<RpcAnswer> {
    if (overrides) return { error: { code: -32602, message: "too many arguments, want at most 2" } };
    // Without a sender, EDR would lend its first account, and it would estimate on the next block.
    const call = { ...(request as Call), from: (request as Call).from ?? ZeroAddress };
    const at = block ?? "latest";
    const [value, price] = [BigInt(call.value ?? 0), BigInt(call.maxFeePerGas ?? call.gasPrice ?? 0)];

    const limits = [BigInt(RPC_GAS_CAP), BigInt(call.gas ?? RPC_GAS_CAP)];
    if (method === "eth_estimateGas") limits.push(BigInt(TRANSACTION_GAS_LIMIT[rules]));
    if (value > 0n || price > 0n) {
      const { result, error } = await forward("eth_getBalance", [call.from, at]);
      if (error) return { error };
      const balance = BigInt(result as string);
      const cost = value + (method === "eth_call" ? price * smallest(...limits) : 0n);
      const lack = `insufficient funds for gas * price + value: address ${call.from} have ${balance} want ${cost}`;
      if (balance < cost) return { error: serverError(lack) };
      if (price > 0n) limits.push((balance - value) / price);
    }

    const allowance = smallest(...limits);
    const answer = await forward(method, [{ ...call, gas: toQuantity(allowance) }, at]);
    if (method === "eth_call") return answer;
    if (!answer.error) return { result: toQuantity(smallest(BigInt(answer.result as string), allowance)) };
    const starved = /^(out of gas|intrinsic gas too low)/.test(answer.error.message);
    return starved ? { error: serverError(`gas required exceeds allowance (${allowance})`) } : answer;
  }

  return async (method, params) => {
    if (method === "eth_call" || method === "eth_estimateGas") return execute(method, params);
    if (method === "eth_accounts") return { result: [] };
    if (/^eth_(sendTransaction|sign)/.test(method)) return { error: serverError("unknown account") };
    if (PUBLIC_METHOD.test(method)) return forward(method, params);
    return { error: { code: -32601, message: `the method ${method} does not exist/is not available` } };
  };
}

import { type TransactionReceipt, type TransactionRequest, toQuantity, VoidSigner, ZeroHash } from "ethers";
import { z } from "zod";
import { InputError } from "../../engine";
import { type Connection, withSigner } from "../connection";
import { RpcError } from "../errors";
import { explainError } from "../explain";
import type { RpcProvider } from "../rpc";
import type { Call } from "./pending";

/** A call that an account is to make, and that was rehearsed in its name. */
export interface DraftedCall {
  /** What it does, such as "Accepting pepemon.shop". */
  step: string;
  to: string;
  /** In wei. */
  value: bigint;
  data: string;
  gasUsed: number;
}

type Rehearsed = Pick<TransactionRequest, "from" | "to" | "data" | "value">;

const outcomeSchema = z.object({
  status: z.coerce.number(),
  gasUsed: z.coerce.number(),
  returnData: z.string(),
  error: z.object({ data: z.string().optional() }).nullish(),
  logs: z.array(z.object({ address: z.string(), topics: z.array(z.string()), data: z.string() })).default([]),
});
const answerSchema = z.tuple([z.object({ calls: z.array(outcomeSchema).min(1) })]);

/** Runs the calls one after another on the newest state, and gives what came of the last. */
async function rehearse(provider: RpcProvider, calls: readonly Rehearsed[]) {
  const requests = calls.map(({ from, to, data, value }) => ({ from, to, data, value: toQuantity(value ?? 0) }));
  const answer = await provider
    .send("eth_simulateV1", [{ blockStateCalls: [{ calls: requests }] }, "latest"])
    .catch((cause: unknown) => {
      throw new RpcError(`drafting needs an RPC that has eth_simulateV1: ${explainError(cause).message}`, { cause });
    });
  const outcomes = answerSchema.safeParse(answer).data?.[0].calls;
  if (outcomes?.length !== calls.length) throw new RpcError("the RPC's answer to eth_simulateV1 cannot be read");
  const failed = outcomes.find(({ status }) => status !== 1);
  if (failed === undefined) return outcomes[outcomes.length - 1];
  // geth has a revert's data in the error, and Anvil in the result.
  throw explainError(Object.assign(new Error("execution reverted"), { data: failed.error?.data ?? failed.returnData }));
}

/**
 * Runs `work` as `account`, which may be a multisig, and sends nothing. Each of its transactions is rehearsed on top of
 * the earlier ones, and its reads see them. It needs an RPC that has `eth_simulateV1`.
 * @returns The calls for the account to make, in order.
 * @example
 * const calls = await draftCalls(connection, safe, acceptOwnership);
 */
export async function draftCalls(
  connection: Connection,
  account: string,
  work: (connection: Connection) => Promise<unknown>,
): Promise<DraftedCall[]> {
  const { provider } = connection;
  const calls: DraftedCall[] = [];
  const after = (last: Rehearsed) => rehearse(provider, [...calls.map((call) => ({ ...call, from: account })), last]);

  async function sendInstead(step: string, { to, data = "0x", value }: Call): Promise<TransactionReceipt> {
    if (to === null) throw new InputError("a draft cannot create a contract");
    const { gasUsed, logs } = await after({ from: account, to, data, value });
    calls.push({ step, to, value: BigInt(value ?? 0), data, gasUsed });
    // All that the SDK reads of a receipt.
    return { hash: ZeroHash, blockNumber: 0, gasUsed: BigInt(gasUsed), logs } as unknown as TransactionReceipt;
  }
  const call = async (request: TransactionRequest) =>
    calls.length === 0 ? provider.call(request) : (await after(request)).returnData;
  const rehearsing = new Proxy(provider, {
    get(_, name) {
      const member: unknown = name === "call" ? call : Reflect.get(provider, name);
      return typeof member === "function" ? member.bind(provider) : member;
    },
  });
  await work(withSigner({ ...connection, provider: rehearsing, sendInstead }, new VoidSigner(account)));
  return calls;
}

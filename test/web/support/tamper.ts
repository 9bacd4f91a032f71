import type { Interface } from "ethers";
import { chain } from "./stage";
import type { Visitor } from "./visitor";

type Answer = { result?: unknown; error?: { code: number; message: string } };

/** Stands between the page and the chain. */
export async function tamper(
  { page }: Visitor,
  change: (method: string, params: { data?: string }[], answer: Answer) => void,
): Promise<void> {
  await page.route(chain.url, async (route) => {
    const { id, method, params } = route.request().postDataJSON();
    const answer = { result: await chain.rpc(method, ...params).catch(() => null) };
    change(method, params, answer);
    await route.fulfill({ json: { jsonrpc: "2.0", id, ...answer }, headers: { "access-control-allow-origin": "*" } });
  });
}

/** Answers every request with an HTTP error until `end`, and lists their methods. */
export async function failRpc({ page }: Visitor, status: number): Promise<{ methods: string[]; end(): Promise<void> }> {
  const methods: string[] = [];
  await page.route(chain.url, (route) => {
    methods.push(route.request().postDataJSON().method);
    return route.fulfill({ status, body: "", headers: { "access-control-allow-origin": "*" } });
  });
  return { methods, end: () => page.unroute(chain.url) };
}

/** Makes one view of a contract give another record than the true one. */
export function forge<Record>(
  visitor: Visitor,
  contract: Interface,
  view: string,
  edit: (record: Record) => Record,
): Promise<void> {
  return tamper(visitor, (method, [call], answer) => {
    if (method !== "eth_call" || !call.data?.startsWith(String(contract.getFunction(view)?.selector))) return;
    const [record] = contract.decodeFunctionResult(view, String(answer.result));
    answer.result = contract.encodeFunctionResult(view, [edit(record.toObject())]);
  });
}

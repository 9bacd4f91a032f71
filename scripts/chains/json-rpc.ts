import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface RpcFailure {
  code: number;
  message: string;
  data?: unknown;
}

export type RpcAnswer = { result: unknown; error?: undefined } | { result?: undefined; error: RpcFailure };
export type RpcHandler = (method: string, params: unknown[]) => Promise<RpcAnswer>;

export interface RpcServer {
  url: string;
  close(): void;
}

interface RpcRequest {
  id?: unknown;
  method: string;
  params?: unknown[];
}

const CORS = { "access-control-allow-origin": "*", "access-control-allow-headers": "content-type" };

/** Serves JSON-RPC, single or batched, on loopback only. Port 0 is a free one. */
export async function serveJsonRpc(handle: RpcHandler, port = 0): Promise<RpcServer> {
  async function answer({ id = null, method, params = [] }: RpcRequest): Promise<object> {
    const outcome = await handle(method, params).catch(({ message }) => ({ error: { code: -32603, message } }));
    return { jsonrpc: "2.0", id, ...outcome };
  }

  async function answerBody(body: string): Promise<object> {
    const parsed = JSON.parse(body) as RpcRequest | RpcRequest[];
    return Array.isArray(parsed) ? Promise.all(parsed.map(answer)) : answer(parsed);
  }

  const server = createServer(async (request, response) => {
    if (request.method === "OPTIONS") return void response.writeHead(204, CORS).end();
    const reply = await text(request)
      .then(answerBody)
      .catch(() => ({ jsonrpc: "2.0", id: null, error: { code: -32700, message: "parse error" } }));
    response.writeHead(200, { ...CORS, "content-type": "application/json" }).end(JSON.stringify(reply));
  });
  // A busy client would otherwise reuse a connection just as the server closes it.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

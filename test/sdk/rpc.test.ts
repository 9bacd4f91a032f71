import { expect } from "chai";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { connect, RpcError, withGasMargin, WrongNetworkError } from "../../src/sdk";
import { listenOnLoopback, localRecord, type LoopbackServer } from "../support/chain";

const SECRET = "k3yOfTheOperator";
const deployment = localRecord(`0x${"11".repeat(20)}`, {});
const CHAIN_ID = `0x${deployment.chainId.toString(16)}`;

type Behaviour = (response: ServerResponse, id: number, request: IncomingMessage) => unknown;
const answer =
  (body: object): Behaviour =>
  (response, id) =>
    response.end(JSON.stringify({ jsonrpc: "2.0", id, ...body }));

describe("a connection", () => {
  let server: LoopbackServer;
  afterEach(() => server.close());

  async function connectTo(behaviour: Behaviour, { login = "", timeoutMs = 30_000 } = {}) {
    server = await listenOnLoopback(async (request, response) =>
      behaviour(response, JSON.parse(await text(request)).id, request),
    );
    return connect({
      deployment,
      rpc: `${server.url.replace("//", `//${login}`)}/v2/${SECRET}`,
      timeoutMs,
      retryMs: 1,
    });
  }

  it("outlasts a rate limit", async () => {
    let requests = 0;
    await connectTo((response, id, request) =>
      ++requests <= 4 ? response.writeHead(429).end() : answer({ result: CHAIN_ID })(response, id, request),
    );
    expect(requests).to.equal(5);
  });

  it("sends a URL's login as a header", async () => {
    let header: string | undefined;
    const recordHeader: Behaviour = (response, id, request) => {
      header = request.headers.authorization;
      answer({ result: CHAIN_ID })(response, id, request);
    };
    await connectTo(recordHeader, { login: "user:p%40ß€5%@" });
    expect(header).to.equal(`Basic ${Buffer.from("user:p@ß€5%").toString("base64")}`);
  });

  it("refuses an RPC on another chain", async () => {
    await expect(connectTo(answer({ result: "0x1" }))).to.be.rejectedWith(WrongNetworkError, "on chain 1, but");
  });

  const hangs: Record<string, Behaviour> = {
    "never answers": () => undefined,
    "never ends its answer": (response) => response.write("{"),
  };
  for (const [fault, behaviour] of Object.entries(hangs)) {
    it(`gives up on an RPC that ${fault}`, async () => {
      await expect(connectTo(behaviour, { timeoutMs: 50 })).to.be.rejectedWith(
        RpcError,
        "did not answer within 0.05 s",
      );
    });
  }

  const faults: [Behaviour, string][] = [
    [(response) => response.destroy(), "cannot be reached"],
    [(response) => response.writeHead(429).end(), "rate limit"],
    [(response) => response.writeHead(502).end("<html>"), "answered HTTP 502"],
    [(response) => response.end("<html>"), "not JSON-RPC"],
    [(response) => response.end("null"), "not JSON-RPC"],
    [answer({ id: -1, result: CHAIN_ID }), "not JSON-RPC"],
    [answer({ result: { chain: 1 } }), "gave no chain id"],
    [answer({ error: "no such project" }), "the RPC refused: no such project"],
    [answer({ error: { code: -32000, message: `bad key ${SECRET}` } }), "the RPC refused: bad key ***"],
  ];
  for (const [i, [behaviour, reason]] of faults.entries()) {
    it(`explains faulty RPC ${i + 1}: ${reason}`, async () => {
      await expect(connectTo(behaviour)).to.be.rejectedWith(RpcError, reason);
    });
  }
});

describe("withGasMargin", () => {
  it("adds a quarter, but does not push a transaction over the cap", () => {
    expect([100_000n, 16_000_000n, 20_000_000n].map(withGasMargin)).to.deep.equal([125_000n, 2n ** 24n, 25_000_000n]);
  });
});
